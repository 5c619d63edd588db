/** What an exhibit says to get a chart. docs/exhibits.md describes each kind. */

/** A `let` value of the scene, swept in steps from `from` to `to`. */
export type Axis = { value: string; label: string; from: number; to: number; step?: number };

/** Wherever an option is a string and not a title, it names something in the scene. */
interface ChartOptions {
  /** The chance of passing a wall. A click sets the values, and moves `distance` to where the shot does pass. */
  headings: { heading: string; missile?: string; distance?: Axis; wall?: 'east-west' | 'north-south' };
  /** What happens for every value, or pair of values: distance and wall thickness, say. */
  values: { x: Axis; y?: Axis };
  /** Ghost walls and lost walls. `heading`, `x` and `y` are the values that aim and place the shooter. */
  ghosts: { shooter?: string; heading?: string; x?: string; y?: string };
  /** What happens for each of the 128 × 128 blockmap origins. */
  origins: { x?: string; y?: string };
  /** The height of a thing over time, among the floors of `sectors` and some ceilings. */
  heights: { thing?: string | number; sectors?: string[]; ceilings?: string[] };
}

export type ChartKind = keyof ChartOptions;
export type ChartSpec<Kind extends ChartKind = ChartKind> = {
  [Each in Kind]: { kind: Each; title?: string } & ChartOptions[Each];
}[Kind];
