/** The way in. WAD files (wad.ts) and sweeps (sweeps.ts) need a larger module, so import those on demand. */
import { Core } from './core.ts';
import { engineOn } from './engine.ts';
import { once, readBytes } from './load.ts';
import type { Engine } from './types.ts';

export type * from './types.ts';

export const loadEngine = once(async (): Promise<Engine> => {
  const bytes = await readBytes(new URL('./generated/core.wasm', import.meta.url));
  return engineOn(new Core(await WebAssembly.compile(bytes)));
});
