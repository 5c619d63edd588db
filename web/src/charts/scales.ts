import type { Axis } from '../model/chart-spec.ts';

const MOST_STEPS = 512;

export function stepsOf({ from, to, step = 1 }: Axis): number[] {
  const length = Math.min(Math.floor((to - from) / step + 1e-9) + 1, MOST_STEPS);
  return Array.from({ length }, (_, i) => Number((from + i * step).toFixed(6)));
}

export const nearestIndex = (steps: readonly number[], value: number): number =>
  steps.reduce((best, step, i) => (Math.abs(step - value) < Math.abs(steps[best] - value) ? i : best), 0);

/** Round numbers from `low` to `high`: at most one more than `room`. */
export function ticks(low: number, high: number, room: number, radix: 2 | 10 = 10): number[] {
  const least = Math.max((high - low) / Math.max(room, 1), 1);
  const power = radix ** Math.floor(Math.log(least) / Math.log(radix));
  const step = ([1, 2, 5].find((base) => base * power >= least) ?? 10) * power;
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** A share that is not 0 or 1 never reads as one. */
export function percent(share: number): string {
  const rounded = Math.round(share * 100);
  return rounded === 0 && share > 0 ? '<1%' : rounded === 100 && share < 1 ? '>99%' : `${rounded}%`;
}
