import type { Core } from './core.ts';

/** Calls a function that gives a BuglabFile. */
export const takeFile = (core: Core, name: string, ...values: (number | Uint8Array)[]) =>
  core.take(core.pointer(name, ...values), (file) => {
    const size = core.view(file, 1);
    return new Uint8Array(size.buffer, file + size.byteLength, size[0]).slice() as Uint8Array<ArrayBuffer>;
  });
