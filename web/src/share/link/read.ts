import { defaultView, emptyState, type LabState } from '../../model/state.ts';
import { type Fields, LinkError, readFragment } from './fragment.ts';
import { unpack } from './packing.ts';
import { loadRevision, NO_PRESET } from './revisions.ts';
import { isExtra, isVariation, isView, type Test } from './shapes.ts';

export interface Link {
  state: LabState;
  /** Whether it opens stopped at the state's moment. Otherwise it plays, and the moment is not part of it. */
  paused: boolean;
}

async function readJson(digits: string | undefined, isValid: Test) {
  if (!digits) return null;
  const value = JSON.parse(await unpack(digits));
  // It passed the check value, so an unknown shape is not damage.
  if (!isValid(value)) throw new LinkError('newer');
  return value;
}

function readCount(digits: string): number {
  if (!/^\d{1,9}$/.test(digits)) throw new LinkError('damaged');
  return Number(digits);
}

/** `base` is the scene of the link's exhibit, if it has one. */
export async function stateFromFields({ M, Z, C, T = '0', S, V, D }: Fields, base: string): Promise<LabState> {
  try {
    return {
      mode: M?.replaceAll('_', '-') ?? emptyState.mode,
      exhibit: null,
      scene: Z ? await unpack(Z, base) : base,
      compare: await readJson(C, isVariation),
      moment: { tic: readCount(T), check: S ? readCount(S) : null },
      view: { ...defaultView, ...(await readJson(V, isView)) },
      extra: (await readJson(D, isExtra)) ?? {},
    };
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError('damaged');
  }
}

/** Takes an address or a bare fragment. A LinkError says what is wrong with it. */
export async function readLink(text: string): Promise<Link> {
  const { id, revision, preset, fields } = readFragment(text);
  const { scene, presets, presetIds } = await loadRevision(id, revision);
  const named = presets.get(preset || NO_PRESET);
  if (preset && !named && !('Z' in fields)) throw new LinkError('newer');
  const all = { ...named, ...fields };
  const state = await stateFromFields(all, scene);
  const spelled = presetIds.find((known) => known.toLowerCase() === preset) ?? (preset || null);
  return { state: { ...state, exhibit: id ? { id, revision, preset: spelled } : null }, paused: 'T' in all };
}
