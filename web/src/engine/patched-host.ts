/** A host whose WAD comes with loose DEHACKED patches. It is apart from host.ts, which is in the first download. */
import type { Core } from './core.ts';
import { type Host, hostOn } from './host.ts';

export function patchedHostOn(core: Core, bytes: Uint8Array, patches: readonly Uint8Array[] = []): Host {
  const host = hostOn(core, bytes);
  let generation = 0;
  function wad(): number {
    const pointer = host.wad();
    if (generation !== core.generation)
      for (const patch of patches) core.call('buglab_wad_patch', pointer, core.copy(patch), patch.length);
    generation = core.generation;
    return pointer;
  }
  return { ...host, wad };
}
