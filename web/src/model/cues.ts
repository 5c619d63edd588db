/** How to show a run that has no scene and no exhibit to say so, such as a few seconds of a demo. */
import type { Run } from '../engine/types.ts';
import type { Cut, Layer, Region } from './state.ts';
import type { Verdict } from './verdict.ts';

export interface Cues {
  title: string;
  verdict: Verdict;
  /** The tic that matters, and the thing; -1 for none. Shots of other things are not traced. */
  hold: number;
  subject: number;
  speed: number;
  region: Region;
  cut?: Cut;
  layers: Partial<Record<Layer, boolean>>;
  /** A tic of the run as the game's own clock shows it. */
  clock(tic: number): string;
}

export const cues = new WeakMap<Run, Cues>();
