/** Sweeps as generators: each does a few milliseconds' work between yields, and yields its result so far. */
import { EngineError } from './core.ts';
import { type Host, openRun } from './host.ts';
import type { IncidentKind, Point, RunOptions } from './types.ts';

/** An outcome has one of these bits for each bug that happened; 0 means none did. */
export const outcomeBits: Record<IncidentKind | 'invalid' | 'emerged' | 'unknown', number> = {
  'wall-crossed': 1 << 0,
  'ghost-hit': 1 << 1,
  'lost-wall': 1 << 2,
  'wrong-block': 1 << 3,
  'remote-crush': 1 << 4,
  snap: 1 << 5,
  'left-hanging': 1 << 6,
  flicker: 1 << 7,
  /** The scene does not compile with these values. */
  invalid: 1 << 13,
  emerged: 1 << 14,
  unknown: 1 << 15,
};

export const SHIFTS = 128;

export interface Shot extends Point {
  outcome: number;
  heading: number;
  /** The line whose ghost stopped it. */
  ghost?: number;
  lost?: Point & { line: number };
}

/** Whole units. Place (column, row) is at (x + column × spacing, y + row × spacing). */
export interface PlaceGrid extends Point {
  spacing: number;
  columns: number;
  rows: number;
}

export interface SweptScene {
  text: string;
  options: Omit<RunOptions, 'wad'>;
}

interface Gunman extends SweptScene {
  shooter: number;
  frame: number;
}

export interface Sweeps {
  /** The chance of passing a wall, for headings evenly spaced from east. */
  headings: {
    job: { rules: string; missile: string; fast: boolean; wallRunsNorth: boolean; headings: number; samples: number };
    result: Float32Array;
  };
  /** Several of those, to be drawn together. */
  roses: { job: { cases: Sweeps['headings']['job'][] }; result: Float32Array[] };
  /** One outcome for each pair of values, `x` varying fastest. */
  values: { job: SweptScene & { axes: { value: string; steps: number[] }[] }; result: Uint16Array };
  /** One outcome for each shift, by y × 128 + x. */
  origins: { job: SweptScene; result: Uint16Array };
  fan: { job: Gunman & { count: number }; result: Shot[] };
  /** By row and column; a shot that goes wrong from there, if one was found. Outside the map it is `unknown`. */
  places: { job: Gunman & { grid: PlaceGrid }; result: Shot[][] };
}

export type SweepKind = keyof Sweeps;
export type SweepJob<Kind extends SweepKind = SweepKind> = {
  [Each in Kind]: { kind: Each } & Sweeps[Each]['job'];
}[Kind];
export type SweepResult<Kind extends SweepKind = SweepKind> = Sweeps[Kind]['result'];

const ORIGIN_RUNS_AT_ONCE = 16;

/** Only the first tics are played, so a long scene costs nothing to open. */
function opener(host: Host, { text, options }: SweptScene, tics: number): () => number {
  const owner = Symbol();
  return () => host.core.runOf(owner, () => openRun(host, text, options, Math.max(tics, 1)));
}

function outcomeOf(host: Host, text: string, options: SweptScene['options']): number {
  const { core } = host;
  const { generation } = core;
  try {
    const run = openRun(host, text, options);
    const outcome = core.call('buglab_outcome', run);
    core.call('buglab_run_close', run);
    return outcome;
  } catch (error) {
    if (core.generation !== generation || (error instanceof EngineError && error.needsMap)) throw error;
    return outcomeBits.invalid;
  }
}

const sweepers: { [Kind in SweepKind]: (host: Host, job: Sweeps[Kind]['job']) => Generator<SweepResult<Kind>> } = {
  *headings({ core }, { rules, missile, fast, wallRunsNorth, headings, samples }) {
    const flags = Number(fast) + 2 * Number(wallRunsNorth);
    const chances = core.pointer('buglab_sweep_headings', rules, missile, flags, headings, samples);
    yield core.take(chances, (at) => new Float32Array(core.view(at, headings).slice().buffer));
  },

  *roses(host, { cases }) {
    const roses: Float32Array[] = [];
    for (const job of cases) {
      roses.push(...sweepers.headings(host, job));
      yield roses;
    }
  },

  *values(host, { text, options, axes }) {
    const outcomes = new Uint16Array(axes.reduce((count, { steps }) => count * steps.length, 1)).fill(
      outcomeBits.unknown,
    );
    for (let index = 0; index < outcomes.length; index++) {
      const values = { ...options.values };
      let rest = index;
      for (const { value, steps } of axes) {
        values[value] = steps[rest % steps.length];
        rest = Math.floor(rest / steps.length);
      }
      outcomes[index] = outcomeOf(host, text, { ...options, values });
      yield outcomes;
    }
  },

  *origins(host, source) {
    const { core } = host;
    const run = opener(host, source, 1);
    const outcomes = new Uint16Array(SHIFTS * SHIFTS).fill(outcomeBits.unknown);
    const words = new Int32Array(outcomes.buffer);
    for (let runs = ORIGIN_RUNS_AT_ONCE; runs === ORIGIN_RUNS_AT_ONCE; yield outcomes) {
      const handle = run();
      core.take(core.copy(new Uint8Array(outcomes.buffer)), (at) => {
        runs = core.call('buglab_sweep_origins', handle, at, ORIGIN_RUNS_AT_ONCE);
        words.set(core.view(at, words.length));
      });
    }
  },

  *fan(host, job) {
    yield host.core.json('buglab_sweep_fan', opener(host, job, job.frame)(), job.frame, job.shooter, job.count);
  },

  *places(host, job) {
    const run = opener(host, job, job.frame);
    const { x, y, spacing, columns, rows } = job.grid;
    const shots: Shot[][] = [];
    for (let row = 0; row < rows; row++) {
      shots.push(
        host.core.json('buglab_sweep_places', run(), job.frame, job.shooter, x, y + row * spacing, spacing, columns),
      );
      yield shots;
    }
  },
};

export function sweepSteps<Kind extends SweepKind>(
  host: Host,
  job: { kind: Kind } & Sweeps[Kind]['job'],
): Generator<SweepResult<Kind>> {
  return sweepers[job.kind](host, job);
}
