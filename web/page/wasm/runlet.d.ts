// The program, as Emscripten wraps it.

export interface FileSystem {
  chdir(path: string): void;
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  stat(path: string): { mode: number };
  writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
}

export default function createProgram(settings: {
  instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void): void;
  print(line: string): void;
  stderr(byte: number): void;
}): Promise<{ FS: FileSystem; callMain(args: string[]): number }>;
