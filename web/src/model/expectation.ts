/** What a preset's run must show. Only tests read it; docs/exhibits.md explains it with examples. */
import type { IncidentKind } from '../engine/types.ts';
import type { Condition, Facts } from './facts.ts';

/** A number matches to as many decimals as are written. */
export type Reading = number | string;

/** One reading is the last. A list is every different one in order, where `...` stands for any number of them. */
export type Readings = Reading | Reading[];

export interface Outcome {
  /** Read from the printed trace. The keys are like `candle.z`, `lift.floor@3`, `hit.x` and `results`. */
  trace?: Record<string, Readings>;
  /** Every kind of incident in the run. */
  bugs?: IncidentKind[];
  /** Questions and their answers at the end of the run, for reasons that a trace does not print. */
  facts?: [question: (facts: Facts) => Reading | boolean, answer: Reading | boolean][];
  sweeps?: Sweep[];
}

/** Runs the scene once for each step of a value. */
export interface Sweep {
  /** A `let` value, `shift_x` or `shift_y`. */
  value: string;
  from: number;
  to: number;
  step?: number;
  /** By default, that some bug happened. */
  when?: Condition;
  /** The first and last value of each stretch in which the condition holds. */
  holds: [first: number, last: number][];
}

export interface Expectation extends Outcome {
  /** The same scene under other rules. `same` asks for this `trace` and these `bugs` again. */
  under?: Record<string, Outcome | 'same'>;
  /** For a contrast whose very point is that the change makes no difference. */
  unchanged?: true;
}
