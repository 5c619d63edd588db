/** The larger module, which adds WAD files and sweeps. */
import { once, readBytes } from './load.ts';

export const fullBytes = once(() => readBytes(new URL('./generated/full.wasm', import.meta.url)));
export const fullModule = once(async () => WebAssembly.compile(await fullBytes()));
