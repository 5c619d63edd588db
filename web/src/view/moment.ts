/** What there is to see of a run at one time, as the raw numbers that the renderer takes. */
import type { EngineEvent, Run } from '../engine/types.ts';
import { perRun } from '../model/per-run.ts';

export const UNIT = 65536;

/** The layout of `Run.snapshot`. */
const [SECTOR_COUNT, THING_COUNT, HEADER_WORDS, SECTOR_WORDS, THING_WORDS] = [2, 3, 4, 4, 16];
const [FLOOR, CEILING] = [0, 1];
const [STATUS, TYPE, X, Y, ANGLE] = [0, 1, 2, 3, 5];
const REMOVED = 1;
/** Anything that goes further than this in one tic was teleported or placed, and is not slid there. */
export const LONGEST_STEP = 64 * UNIT;

/** As in core/view/snapshot.h. */
const [PUFF, BLOOD, EXPLOSION, FOG] = [0, 1, 2, 3];
const LONGEST_EFFECT_TICS = 72;

const thingsStart = (words: Int32Array) => HEADER_WORDS + words[SECTOR_COUNT] * SECTOR_WORDS;

/** With a fraction of a tic, heights and places lie on a straight line to the next tic's, as source ports draw them. */
export function snapshotAt(run: Run, time: number): Int32Array {
  const now = run.snapshot(time);
  const fraction = time < run.endTic ? time % 1 : 0;
  if (!fraction) return now;
  const [words, next] = [now.slice(), run.snapshot(time + 1)];
  // The difference wraps, so an angle turns the short way.
  const slide = (at: number) => {
    words[at] += ((next[at] - words[at]) | 0) * fraction;
  };
  for (let at = HEADER_WORDS; at < thingsStart(words); at += SECTOR_WORDS) {
    slide(at + FLOOR);
    slide(at + CEILING);
  }
  const count = Math.min(words[THING_COUNT], next[THING_COUNT]);
  for (let id = 0, at = thingsStart(words); id < count; id++, at += THING_WORDS) {
    const step = Math.max(Math.abs(next[at + X] - words[at + X]), Math.abs(next[at + Y] - words[at + Y]));
    if (next[at + STATUS] !== REMOVED && step <= LONGEST_STEP)
      for (let field = X; field <= ANGLE; field++) slide(at + field);
  }
  return words;
}

export interface Effect {
  kind: number;
  type: number;
  tic: number;
  place: number[];
}

type Cause = EngineEvent<'trace-ended' | 'missile-ended' | 'teleported'>;

function kindOf(event: Cause): number | undefined {
  if (event.kind === 'missile-ended') return event.why === 'entered-sky' ? undefined : EXPLOSION;
  if (event.kind === 'teleported') return event.arrived ? FOG : undefined;
  if (event.purpose !== 'shoot') return undefined;
  return { line: PUFF, thing: BLOOD, sky: undefined, nothing: undefined }[event.result];
}

const causes = perRun((run) => run.find(['trace-ended', 'missile-ended', 'teleported']));

/** The puffs, blood, explosions and fog that may still show in a snapshot. */
export function effectsIn(run: Run, words: Int32Array): Effect[] {
  const [tic] = words;
  return causes(run).flatMap((event) => {
    const kind = event.tic <= tic && tic - event.tic < LONGEST_EFFECT_TICS ? kindOf(event) : undefined;
    if (kind === undefined) return [];
    const type = words[thingsStart(words) + event.thing * THING_WORDS + TYPE];
    return { kind, type, tic: event.tic, place: [event.x * UNIT, event.y * UNIT, event.z * UNIT] };
  });
}
