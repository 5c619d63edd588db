import { inflateSync, strFromU8, strToU8 } from 'fflate';

const AS_BYTES = true;

/** Stands for a module's address in a single-file page; see web/single-file.config.ts. */
export function packedWasmUrl(base64: string): URL {
  const bytes = inflateSync(strToU8(atob(base64), AS_BYTES));
  return new URL(`data:application/wasm;base64,${btoa(strFromU8(bytes, AS_BYTES))}`);
}
