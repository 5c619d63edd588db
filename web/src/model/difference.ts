/** Finds where two compared runs part. */
import { computed } from '@preact/signals';
import type { Run } from '../engine/types.ts';
import { endings } from './per-run.ts';
import { otherRun, run } from './runs.ts';
import { sectorName, thingName } from './words.ts';

export interface Difference {
  tic: number;
  /** What differs, such as `the candle`. */
  what: string;
}

/** Half steps round differently by a few 65536ths, which nobody could see. */
const TOLERANCE = 1 / 256;
const differ = (a: unknown, b: unknown) => a !== b && !(Math.abs(Number(a) - Number(b)) < TOLERANCE);

function firstUnlike<T>(a: readonly (T | undefined)[], b: readonly (T | undefined)[], fields: (keyof T)[]): number {
  for (let i = 0; i < Math.max(a.length, b.length); i++)
    if (a[i] !== b[i] && fields.some((field) => differ(a[i]?.[field], b[i]?.[field]))) return i;
  return -1;
}

export function firstDifference(a: Run, b: Run): Difference | null {
  const traces = (each: Run, tic: number) =>
    endings(each).filter((ending) => ending.kind === 'trace-ended' && ending.tic === tic);
  for (let tic = 0; tic <= Math.max(a.endTic, b.endTic); tic++) {
    const [one, two] = [a.frame(tic), b.frame(tic)];
    const sector = firstUnlike(one.sectors, two.sectors, ['floor', 'ceiling']);
    if (sector >= 0) return { tic, what: sectorName(a, sector) };
    const thing = firstUnlike(one.things, two.things, ['x', 'y', 'z', 'status', 'health']);
    if (thing >= 0) return { tic, what: thingName(one.things[thing] ? a : b, thing) };
    if (firstUnlike(traces(a, tic), traces(b, tic), ['x', 'y', 'line', 'other']) >= 0) return { tic, what: 'the shot' };
  }
  return null;
}

export const difference = computed(() => run.value && otherRun.value && firstDifference(run.value, otherRun.value));
