/** What an exhibit says to get a chart, and what a chart needs from the page. docs/charts.md describes each kind. */
import type { Point, Run } from '../engine/types.ts';

/** A `let` value of the scene, swept over whole steps from `from` to `to`. */
export interface Axis {
  value: string;
  label: string;
  from: number;
  to: number;
  step?: number;
}

export type ChartSpec = { title?: string } & (
  | {
      /** The chance of passing the scene's wall, by heading. Each field names the value that a click sets. */
      kind: 'headings';
      heading: string;
      missile?: string;
    }
  /** What happens for every value, or pair of values: distance and wall thickness, say. */
  | { kind: 'values'; x: Axis; y?: Axis }
  /** Ghost walls and lost walls on the plan. `heading`, `x` and `y` name the values that aim and place the shooter. */
  | { kind: 'ghosts'; shooter: string; heading?: string; x?: string; y?: string }
  /** What happens for each of the 128 × 128 blockmap origins. `x` and `y` name the values that hold the shift, if any. */
  | { kind: 'origins'; x?: string; y?: string }
  /** The height of a thing over time, with the planes of any sectors named. */
  | { kind: 'heights'; thing: string; sectors?: readonly string[] }
);

/** A case that the visitor chose. The page applies it as one edit. */
export interface ChartCase {
  values?: Record<string, number | string>;
  rules?: string;
  shift?: Point;
  tic?: number;
}

export interface ChartProps {
  spec: ChartSpec;
  run: Run;
  /** The moment on show. */
  tic: number;
  onPick(chosen: ChartCase): void;
}
