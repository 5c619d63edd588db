/** The larger module, which adds traces, WAD files and sweeps. */
import { Core } from './core.ts';
import { engineOn } from './engine.ts';
import { once, readBytes } from './load.ts';

export const fullAddress = (): URL => new URL('./generated/full.wasm', import.meta.url);
/** Whichever of the page and the sweeps' worker fetches it first leaves it here for the other. */
export const fullDownload: { bytes?: BufferSource } = {};
export const fullModule = once(async () => {
  fullDownload.bytes ??= await readBytes(fullAddress());
  return WebAssembly.compile(fullDownload.bytes);
});
export const loadFullEngine = once(async () => engineOn(new Core(await fullModule())));
