/** Opens the visitor's files, and writes scenes as WADs. Errors are lower case, with no full stop. */
import { asBytes, type FileBytes } from './bytes.ts';
import { Core } from './core.ts';
import { takeFile } from './file.ts';
import { fullModule } from './full.ts';
import { hostOn, openRun, wadHosts } from './host.ts';
import { patchedHostOn } from './patched-host.ts';
import type { Run, Wad } from './types.ts';

/** Opens a WAD, ZIP or PK3, to be given to `engine.run`. Leave the bytes unchanged afterwards. */
export const openWad = (file: FileBytes): Promise<Wad> => openPatchedWad(file);

/** The same with loose DEHACKED patches. `openWad` keeps its one parameter, since programs pass it to `map`. */
export async function openPatchedWad(file: FileBytes, patches?: Uint8Array[]): Promise<Wad> {
  const bytes = asBytes(file);
  const host = patchedHostOn(new Core(await fullModule()), bytes, patches);
  const wad: Wad = {
    ...host.core.json<Omit<Wad, 'bytes'>>('buglab_wad_describe', host.wad()),
    bytes,
    ...(patches && { patches }),
  };
  wadHosts.set(wad, host);
  return wad;
}

/** Any file's CRC-32, written as a Wad's is. */
export async function hashOf(bytes: Uint8Array): Promise<string> {
  const sum = new Core(await fullModule()).call('crc32_z', 0, bytes, bytes.length);
  return (sum >>> 0).toString(16).padStart(8, '0');
}

export interface ExportedWad {
  /** One map with all ten lumps. `run.script()` replays the scene on it. */
  wad: Uint8Array<ArrayBuffer>;
  /** The scene's `at` statements that someone who plays the map cannot do. */
  leftOut: string[];
}

export async function exportWad({ text, options }: Pick<Run, 'text' | 'options'>): Promise<ExportedWad> {
  const host = (options.wad && wadHosts.get(options.wad)) || hostOn(new Core(await fullModule()));
  const { core } = host;
  const run = core.runOf(Symbol(), () => openRun(host, text, options, 1));
  const wad = takeFile(core, 'buglab_export', run);
  return { wad, leftOut: core.text('buglab_left_out', run).split('\n').filter(Boolean) };
}
