/** How a run is played: slowly, with a hold on the tic that matters, and never as a strobe. */
import type { Run } from '../engine/types.ts';
import { cues } from './cues.ts';
import type { LoadedExhibit } from './exhibit.ts';
import { evaluate } from './facts.ts';
import { endings, perRun } from './per-run.ts';
import { type Focus, incidentsOf, stagingOf, subjectThing } from './staging.ts';

export const TICS_PER_SECOND = 35;
export const HOLD_SECONDS = 1.8;
/** The rest at the end, before the loop starts again. */
export const REST_SECONDS = 0.8;
/** A flash is two jumps, so this keeps under three flashes a second. */
export const SECONDS_BETWEEN_JUMPS = 0.2;

export interface Pacing {
  hold: number;
  end: number;
  /** As a fraction of 35 tics a second. */
  speed: number;
}

export function pacingOf(run: Run, state: Focus, exhibit: LoadedExhibit | null): Pacing {
  const { hold, speed = 0.25 } = cues.get(run) ?? stagingOf(state, exhibit);
  const staged = hold === undefined ? Number.NaN : Math.round(evaluate(hold, run));
  const [first] = run.map ? incidentsOf(run, subjectThing(run, state, exhibit)) : run.incidents;
  const tic = staged >= 0 ? staged : ((first ?? endings(run)[0])?.tic ?? run.endTic);
  return { hold: Math.min(tic, run.endTic), end: run.endTic, speed };
}

const flickerTics = perRun(({ incidents }) => {
  const flickering = new Set(incidents.filter(({ kind }) => kind === 'flicker').map(({ thing }) => thing));
  return incidents.filter(({ kind, thing }) => kind === 'snap' && flickering.has(thing)).map(({ tic }) => tic);
});

/** The speed, slowed between jumps that would come too close together. */
export function speedAt(run: Run, time: number, speed: number): number {
  const tics = flickerTics(run);
  const next = tics.findIndex((tic) => tic > time);
  return next < 1 ? speed : Math.min(speed, (tics[next] - tics[next - 1]) / SECONDS_BETWEEN_JUMPS / TICS_PER_SECOND);
}
