/** The larger module, which adds traces, WAD files and sweeps. */
import { Core } from './core.ts';
import { engineOn } from './engine.ts';
import { once, readBytes } from './load.ts';

export const fullAddress = (): URL => new URL('./generated/full.wasm', import.meta.url);
export const fullModule = once(async () => WebAssembly.compile(await readBytes(fullAddress())));
export const loadFullEngine = once(async () => engineOn(new Core(await fullModule())));
