import type { Core } from './core.ts';

/** Calls a function that gives a BuglabFile. */
export const takeFile = (core: Core, name: string, handle: number) =>
  core.take(core.pointer(name, handle), (file) => {
    const size = core.view(file, 1);
    return new Uint8Array(size.buffer, file + size.byteLength, size[0]).slice() as Uint8Array<ArrayBuffer>;
  });
