/** Everything that a link must hold. It is immutable and survives JSON. */
export interface LabState {
  /** `bugs`, or the id of a feature's mode. */
  mode: string;
  /** Where the scene came from, if from an exhibit. */
  exhibit: ExhibitRef | null;
  /** The scene's text, with the rules and every edit and action in it. */
  scene: string;
  /** What the second stage changes, when there is one. */
  compare: Variation | null;
  moment: Moment;
  view: View;
  /** State of a feature's own, under its id. */
  extra: Record<string, Json>;
}

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export interface ExhibitRef {
  id: string;
  revision: number;
  /** The id of the preset or claim that was last chosen. */
  preset: string | null;
}

/** `let` values by name: numbers, or words. */
export type Values = Record<string, number | string>;

/** A change to a scene. */
export interface Variation {
  values?: Values;
  rules?: string;
  /** The blockmap origin's shift. */
  shift?: Pair;
}

export interface Moment {
  /** How many tics have run. */
  tic: number;
  /** An index into that tic's checks, or null for the end of the tic. */
  check: number | null;
}

export type Pair = [number, number];
/** West, south, east and north, in map units. */
export type Region = [number, number, number, number];
/** The side view's cut: x1, y1, x2, y2 in map units. */
export type Cut = [number, number, number, number];

export interface Selection {
  kind: 'thing' | 'line' | 'sector';
  index: number;
}

export type Layer = 'boxes' | 'traces' | 'grid' | 'blockbox' | 'heights' | 'labels' | 'numbers';

/** What is left unset here falls to the exhibit, then to the defaults. */
export interface View {
  /** The part of the map that the plan must show. */
  camera: Region | null;
  cut: Cut | null;
  layers: Partial<Record<Layer, boolean>>;
  selection: Selection | null;
  /** Ids of the open stage panels. */
  panels: string[];
  /** Draw whole tics only, without interpolation. */
  raw: boolean;
}

export const defaultView: View = { camera: null, cut: null, layers: {}, selection: null, panels: [], raw: false };

export const emptyState: LabState = {
  mode: 'bugs',
  exhibit: null,
  scene: '',
  compare: null,
  moment: { tic: 0, check: null },
  view: defaultView,
  extra: {},
};
