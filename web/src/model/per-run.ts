import type { EngineEvent, Run } from '../engine/types.ts';

/** Works something out once for each run. */
export function perRun<T>(compute: (run: Run) => T): (run: Run) => T {
  const known = new WeakMap<Run, T>();
  return (run) => {
    if (!known.has(run)) known.set(run, compute(run));
    return known.get(run) as T;
  };
}

export const planeMoves = perRun((run) => run.find(['plane-moved']));
export const movingSectors = perRun((run) => [...new Set(planeMoves(run).map(({ sector }) => sector))]);
/** Where projectiles burst and traces stopped. */
export const endings = perRun((run) => run.find(['missile-ended', 'trace-ended']));

/** Whether overflow moved the line. Rounding alone moves it by far less than a 64th of the range. */
export const isMisplaced = (event: EngineEvent<'intercept'>): boolean =>
  (event.numerator !== event.trueNumerator || event.denominator !== event.trueDenominator) &&
  Math.abs(event.fraction - event.trueFraction) > 1 / 64;
