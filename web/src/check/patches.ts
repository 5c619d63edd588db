/** DEHACKED patches that come as files of their own, beside the WAD. */
import { signal } from '@preact/signals';
import type { Patch } from '../engine/checker.ts';
import { openPatchedWad } from '../engine/wad.ts';
import type { MapFile } from './session.ts';
import { listed } from './summary.ts';

export const isPatchFile = ({ name }: File): boolean => /\.(deh|bex)$/i.test(name);
export const namesOf = (patches: Patch[]): string => listed(patches.map(({ name }) => name));

/** Those that were given before any WAD. */
export const waitingPatches = signal<Patch[]>([]);

/** A patch takes the place of an earlier one of its name. */
export const joinPatches = (earlier: Patch[], later: Patch[]): Patch[] => [
  ...new Map([...earlier, ...later].map((patch) => [patch.name, patch])).values(),
];

export const havePatchesAlike = ({ patches: a = [] }: MapFile, { patches: b = [] }: MapFile): boolean =>
  a.length === b.length &&
  a.every(({ bytes }, i) => bytes.length === b[i].bytes.length && bytes.every((byte, at) => byte === b[i].bytes[at]));

/** The same file, whose replays follow these patches and no others. */
export const withPatches = async (file: MapFile, patches: Patch[]): Promise<MapFile> => ({
  ...file,
  patches,
  wad: await openPatchedWad(
    file.wad.bytes,
    patches.map(({ bytes }) => bytes),
  ),
});
