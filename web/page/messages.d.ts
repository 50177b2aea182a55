// What the page and its workers say to each other.

/** A file and its place in the program's file system. A relative path is among the inputs. */
export interface PlacedFile {
  path: string;
  file: Blob;
}

/** One run of the program. Whatever it leaves in `outputFolder` comes back. */
export interface Job {
  args: string[];
  files: PlacedFile[];
  outputFolder: string;
}

export interface Outcome {
  status: number;
  stdout: string;
  stderr: string;
  /** In name order, with paths from the output folder. */
  files: { path: string; bytes: Uint8Array<ArrayBuffer> }[];
}

export type ProgramReply = { progress: string } | { outcome: Outcome };

export interface StageSettings {
  width: number;
  height: number;
  count: number;
  paused: boolean;
}

export type StageRequest =
  | { canvas: OffscreenCanvas }
  | { pack: Uint8Array }
  | { settings: StageSettings };

/** While paused, `framesPerSecond` is 0. */
export type StageReply =
  | { drawMs: number; framesPerSecond: number; vectorTarget: string }
  | { error: string };
