/** A Run: asks the core for each part when it is first wanted, and remembers the answer. */
import {
  HEADER_SIZE,
  type ReadFrame,
  readFrame,
  readSector,
  readThing,
  SECTOR_SIZE,
  snapshotSize,
  THING_SIZE,
  UNIT,
} from './frames.ts';
import { type Catalogue, type Host, openRun } from './host.ts';
import { memory } from './memory.ts';
import { addOutlines } from './outlines.ts';
import type { EngineEvent, Level, Run, RunOptions, Thing, TracedRun } from './types.ts';

/** BuglabPart */
const parts = { summary: 0, level: 1, things: 2, actions: 3, incidents: 4, flatScene: 5, script: 6 };
const START = -1;

/** Throws an EngineError if the scene is at fault. */
export function makeRun(host: Host, text: string, options: RunOptions): TracedRun {
  const owner = Symbol();
  let maxTics = 0;
  const run = readRun(host, text, options, () => host.core.runOf(owner, () => openRun(host, text, options, maxTics)));
  maxTics = run.endTic;
  return run;
}

/** `handle` gives the BuglabRun, and opens it again if need be. */
export function readRun(host: Host, text: string, options: RunOptions, handle: () => number): TracedRun {
  const { core } = host;
  const describe = (part: number) => core.text('buglab_describe', handle(), part);
  const { thingTypes = host.catalogue.thingTypes, ...summary }: Run & Partial<Catalogue> = JSON.parse(
    describe(parts.summary),
  );
  const { endTic, blockmap } = summary;

  const [kept, frames, lists, tracks] = [memory(Infinity), memory(16), memory(64), memory(8)];
  const part = <T>(number: number): T => kept(number, () => JSON.parse(describe(number)));
  const clampTic = (tic: number) => Math.max(Math.min(Math.floor(tic), endTic), 0) || 0;

  let latest: ReadFrame | undefined;
  const snapshot = (tic: number) =>
    core.take(core.pointer('buglab_snapshot', handle(), tic), (at) =>
      core.view(at, snapshotSize(core.view(at, HEADER_SIZE))).slice(),
    );
  const frame = (tic: number) =>
    frames(tic, () => {
      latest = readFrame(snapshot(tic), thingTypes, latest);
      return latest.frame;
    });

  const events = <Event>(kinds: string, from: number, to: number) =>
    lists(`${kinds} ${from} ${to}`, (): Event[] => {
      try {
        return core.json('buglab_events', handle(), from, to, kinds);
      } catch {
        return []; // Listing every check can be too much work even where running them was not.
      }
    });

  const track = <T>(name: string, id: number, size: number, read: (raw: Int32Array, at: number) => T) =>
    tracks(name + id, () =>
      core.take(core.pointer(name, handle(), id), (pointer) => {
        const raw = core.view(pointer, (endTic + 1) * size);
        return Array.from({ length: endTic + 1 }, (_, tic) => read(raw, tic * size));
      }),
    );

  function readLevel(): Level {
    const key = summary.map ? JSON.stringify([summary.map, summary.rules, blockmap]) : describe(parts.level);
    if (host.level?.key !== key)
      host.level = { key, value: addOutlines(JSON.parse(summary.map ? describe(parts.level) : key)) };
    return host.level.value;
  }

  function readThings(): Run['things'] {
    const things: Thing[] = [];
    for (const thing of JSON.parse(describe(parts.things)))
      things[thing.id] = { ...thing, type: thingTypes[thing.type] };
    return Array.from(things);
  }

  return {
    ...summary,
    text,
    options,
    blockmap: { ...blockmap, list: (column, row) => core.json('buglab_block', handle(), column, row) },
    get flatText() {
      return describe(parts.flatScene);
    },
    get level() {
      return kept(parts.level, readLevel);
    },
    get things() {
      return kept(parts.things, readThings);
    },
    get actions() {
      return part<Run['actions']>(parts.actions);
    },
    get incidents() {
      return part<Run['incidents']>(parts.incidents);
    },
    get start() {
      return kept(START, () => frame(START));
    },
    frame: (tic) => frame(clampTic(tic)),
    snapshot: (tic) => snapshot(clampTic(tic)),
    events: (tic, detail) => events<EngineEvent>(detail ? 'main detail' : 'main', clampTic(tic), clampTic(tic)),
    find: (kinds, from = 0, to = endTic) =>
      from > endTic || to < 0 ? [] : events(kinds.join(' '), clampTic(from), clampTic(to)),
    track: (id) => track('buglab_track_thing', id, THING_SIZE, (raw, at) => readThing(raw, at, id, thingTypes)),
    trackSector: (id) => track('buglab_track_sector', id, SECTOR_SIZE, readSector),
    sectorAt: (x, y) => core.call('buglab_sector_at', handle(), x * UNIT, y * UNIT),
    script: () => describe(parts.script),
    trace: () => core.text('buglab_trace', handle()),
  };
}
