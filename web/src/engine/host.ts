/** Where a scene runs: an instance of the core, and any WAD that is open in it. */
import { type Core, EngineError } from './core.ts';
import type { Level, RunOptions, ThingType, Wad } from './types.ts';

export interface Catalogue {
  thingTypes: ThingType[];
  switches: string[];
}

export interface Host {
  core: Core;
  catalogue: Catalogue;
  /** A BuglabWad, or 0. */
  wad(): number;
  /** The last level described. Most edits leave it as it was. */
  level?: { key: string; value: Level };
  /** The last scene run. A sweep runs one text hundreds of times. */
  scene?: { text: string; bytes: Uint8Array };
}

/** Each WAD has an instance of its own, which is collected along with it. */
export const wadHosts = new WeakMap<Wad, Host>();

export function hostOn(core: Core, wadBytes?: Uint8Array): Host {
  let generation = 0;
  let pointer = 0;
  const wad = () => {
    if (wadBytes && generation !== core.generation) {
      pointer = core.pointer('buglab_wad_open', core.copy(wadBytes), wadBytes.length);
      generation = core.generation;
    }
    return pointer;
  };
  return { core, catalogue: core.json('buglab_catalogue'), wad };
}

export function valuesText(values: RunOptions['values'] = {}): string {
  const entries = Object.entries(values).map(([name, value]) => {
    const entry = `${name}=${typeof value === 'number' ? Number(value.toFixed(6)) : value}`;
    if (/\s/.test(entry)) throw new EngineError(`the value ${name} must be one word or number`);
    return entry;
  });
  return entries.join(' ');
}

/** A BuglabRun, which the caller closes. */
export function openRun(host: Host, text: string, { values, rules, shift }: RunOptions, maxTics = 0): number {
  if (shift && !(shift.x >= 0 && shift.y >= 0 && shift.x < 128 && shift.y < 128))
    throw new EngineError("the blockmap's shift must be from 0 to 127");
  if (host.scene?.text !== text) host.scene = { text, bytes: new TextEncoder().encode(text) };
  const { core, wad } = host;
  const { bytes } = host.scene;
  return core.pointer(
    'run_with',
    bytes,
    bytes.length,
    valuesText(values),
    rules,
    shift?.x ?? -1,
    shift?.y,
    wad(),
    maxTics,
  );
}
