/** A demo that has been played to its end: the bugs in it, and any moment of it as a Run. */
import type { DemoSummary } from './demo.ts';
import type { Run } from './types.ts';

/** What a demo says about itself, before any other file is at hand. */
export interface DemoHeader {
  version: number;
  /** 0 if it is a Doom 1.9 demo whose footer names no level. */
  complevel: number;
  skill: number;
  /** 1 in Doom II as well. */
  episode: number;
  map: number;
  /** True if the header or the footer shows that it was made for Doom rather than Doom II. */
  isForDoom1: boolean;
  tics: number;
  /** The names in its footer, without their folders. */
  iwad?: string;
  files: string[];
  patches: string[];
}

/**
 * The checker's names. A snap may go up or down. A lost wall belongs to the barrier's story, and a remote crush to that
 * of the blocked floor.
 */
export type BugKind = 'fireball' | 'barrier' | 'lost-wall' | 'blocked' | 'remote-crush' | 'snap' | 'flicker';

export interface DemoBug {
  kind: BugKind;
  map: string;
  /** The trace's GAMETIC, which runs on through the whole demo. */
  tic: number;
  /** Tics since the level began: the game's own clock. */
  levelTic: number;
  /** What the thing is, such as "mancubus fireball". */
  thing: string;
  x: number;
  y: number;
  z: number;
  line: number;
  sector: number;
  /** How far a snap or flicker moved it: negative for downwards. */
  rise: number;
  /** A fireball came out beyond the wall. */
  emerged: boolean;
  /** It was on a player's screen, and near enough to see. */
  inView: boolean;
  /** Health that a player lost by it. */
  damage: number;
  /** 2 if it hurt or hindered a player, 1 if a player could have noticed it, and otherwise 0. */
  weight: number;
  /** One whole sentence. */
  text: string;
  /** Its place in `Review.groups`. */
  group: number;
}

/** Repeats of one bug in one place. */
export interface BugGroup {
  /** Places in `Review.bugs`, by time. Of those of one thing on one tic, only one is here. */
  bugs: number[];
  /** The one of them that mattered most. */
  chief: number;
}

/** One stay in a level. A death and a restart begin another. */
export interface LevelVisit {
  map: string;
  firstTic: number;
  /** Pauses included. */
  tics: number;
  pauses: { tic: number; tics: number }[];
  end: 'exit' | 'restart' | 'demo-ended';
}

/** Why the playback is probably not what was recorded. */
export interface Doubt {
  /** Up to here an exit vouches for it. Bugs from this tic on may never have happened. */
  tic: number;
  /** One whole sentence each. */
  sign: string;
  causes: string[];
}

/** One loss of a player's health. */
export interface Hit {
  tic: number;
  damage: number;
  /** One whole sentence, such as "A mancubus fireball came through a wall and took 40 health." */
  text: string;
  /** Its place in `Review.bugs`, or -1. */
  bug: number;
}

export interface Review {
  readonly summary: DemoSummary;
  readonly levels: readonly LevelVisit[];
  /** By time. */
  readonly bugs: readonly DemoBug[];
  /** What mattered comes first. */
  readonly groups: readonly BugGroup[];
  readonly doubt?: Doubt;
  /** Why the game could not go on, if it stopped before the demo's end. */
  readonly fault?: string;

  /** What hurt the player in those tics, both included. */
  hits(from: number, to: number): Hit[];
  /**
   * Up to `tics` tics from `tic`, within one level; a tic between levels goes to the start of the next. With `rules`,
   * the same keys are pressed from there under another engine's rules, and the result is modelled.
   */
  clip(tic: number, tics: number, rules?: 'vanilla' | 'boom' | 'mbf'): Clip;
  /** The bug as a scene that needs no file. Throws an Error that says why if it does not happen there. */
  cutOut(bug: number): string;
}

/** Its `text` is empty, and it has no actions. */
export interface Clip extends Run {
  /** Frame N is the state after the demo's tic `firstTic + N - 1`, so a bug of tic T shows in frame T - firstTic + 1. */
  readonly firstTic: number;
  /** What `buglab demo --dump` prints, for the tic that led to a frame. */
  dump(frame: number): string;
}

export interface ReviewProgress {
  played: number;
  tics: number;
  map: string;
}
