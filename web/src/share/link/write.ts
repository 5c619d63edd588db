import { defaultView, type LabState, type View } from '../../model/state.ts';
import { type Fields, writeFragment } from './fragment.ts';
import { stateFromFields } from './read.ts';
import { loadRevision, NO_PRESET } from './revisions.ts';

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const pack = async (text: string, base?: string) => (await import('./deflate.ts')).pack(text, base);
const packJson = (value: object | null) => (value ? pack(JSON.stringify(value)) : '');

const changedParts = (view: View) =>
  Object.fromEntries(Object.entries(view).filter(([key, value]) => !same(value, defaultView[key as keyof View])));

/** The fields that turn what `named` stands for into the state. Without `named`, the scene is always among them. */
export async function fieldsFor(state: LabState, base: string, named: Fields | undefined): Promise<Fields> {
  const given = await stateFromFields(named ?? {}, base);
  const fields: Fields = {};
  if (state.mode !== given.mode) fields.M = state.mode.replaceAll('-', '_');
  if (!named || state.scene !== given.scene) fields.Z = await pack(state.scene, base);
  if (!same(state.compare, given.compare)) fields.C = await packJson(state.compare);
  if (!same(changedParts(state.view), changedParts(given.view))) fields.V = await packJson(changedParts(state.view));
  if (!same(state.extra, given.extra)) fields.D = await packJson(state.extra);
  return fields;
}

/** The fragment, without its `#`. With `paused` it opens stopped at the state's moment; otherwise it plays. */
export async function writeLink(state: LabState, paused = false): Promise<string> {
  const { id = '', revision = 0 } = state.exhibit ?? {};
  const preset = state.exhibit?.preset?.toLowerCase() ?? '';
  const { scene, presets } = await loadRevision(id, revision);
  const fields = await fieldsFor(state, scene, preset ? presets.get(preset) : (presets.get(NO_PRESET) ?? {}));
  if (paused) {
    fields.T = String(state.moment.tic);
    if (state.moment.check !== null) fields.S = String(state.moment.check);
  }
  return writeFragment({ id, revision, preset, fields });
}
