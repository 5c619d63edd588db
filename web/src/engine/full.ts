/** The larger module, which adds traces, WAD files and sweeps. */
import { Core } from './core.ts';
import { engineOn } from './engine.ts';
import { once, readBytes } from './load.ts';

export const fullBytes = once(() => readBytes(new URL('./generated/full.wasm', import.meta.url)));
export const fullModule = once(async () => WebAssembly.compile(await fullBytes()));
export const loadFullEngine = once(async () => engineOn(new Core(await fullModule())));
