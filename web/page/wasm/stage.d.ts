// web/stage/exports.cpp, as Emscripten wraps it. Addresses come back signed.

export interface StageModule {
  HEAPU8: Uint8Array<ArrayBuffer>;
  UTF8ToString(address: number): string;
  _stage_reserve(size: number): number;
  _stage_open(): number;
  _stage_draw(width: number, height: number, count: number, timeMs: number): number;
  _stage_vector_target(): number;
}

export default function createStage(): Promise<StageModule>;
