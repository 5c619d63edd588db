import type { EngineEvent, Run } from '../engine/types.ts';

/** Works something out once for each run. */
export function perRun<T>(compute: (run: Run) => T): (run: Run) => T {
  const known = new WeakMap<Run, T>();
  return (run) => {
    if (!known.has(run)) known.set(run, compute(run));
    return known.get(run) as T;
  };
}

/** Each search runs the scene again, so what every drawing needs is found in one. */
const outcomes = perRun((run) => run.find(['plane-moved', 'missile-ended', 'trace-ended']));

export const planeMoves = perRun((run) => outcomes(run).filter((event) => event.kind === 'plane-moved'));
export const movingSectors = perRun((run) => [...new Set(planeMoves(run).map(({ sector }) => sector))]);
/** Where projectiles burst and traces stopped. */
export const endings = perRun((run) => outcomes(run).filter((event) => event.kind !== 'plane-moved'));

/** Whether overflow moved the line. Rounding alone moves it by far less than a 64th of the range. */
export const isMisplaced = (event: EngineEvent<'intercept'>): boolean =>
  (event.numerator !== event.trueNumerator || event.denominator !== event.trueDenominator) &&
  Math.abs(event.fraction - event.trueFraction) > 1 / 64;
