/** The shape of an exhibit's data file. docs/exhibits.md explains it with examples. */
import type { ChartSpec } from './chart-spec.ts';
import type { Expectation } from './expectation.ts';
import type { Condition, Derived } from './facts.ts';
import type { Layer, Region, Variation } from './state.ts';
import type { Concept } from './theme.ts';

export type Amount = Derived<number>;
export type Place = Derived<[x: number, y: number]>;
/** Text with `[words](concept)`, `[words](?glossary-term)`, `` `code` `` and `*stress*`. */
export type Prose = string;
/** Prose that may quote the run. The numbers in what a function returns are rounded for the reader. */
export type Wording = Derived<Prose>;

export interface Chapter {
  order: number;
  title: string;
  /** The title of the Doom Wiki article. */
  article: string;
  /** The letter that its claims' ids begin with. */
  letter: string;
}

export interface Exhibit {
  /** Its place in the chapter. The first is the chapter's main exhibit. */
  order: number;
  /** The scene is `<id>.<revision>.scene`, beside this file. */
  revision: number;
  /** A few words for the navigation. */
  title: string;
  /** States the fact. */
  headline: Prose;
  prose: Wording;
  /** Paragraphs under the controls, for those who read on. */
  more?: Wording[];
  /** The thing and the sector that verdicts and charts are about, by name. */
  subject?: { thing?: string; sector?: string };
  /** The first whose condition holds at the end of the run is shown. Without one, the incidents are put into words. */
  verdicts?: VerdictRule[];
  staging: Staging;
  /** Names and limits of the values that handles and steppers change. */
  ranges?: Record<string, Range>;
  /** Words for the values that only presets change. */
  words?: Record<string, ValueWords>;
  handles?: HandleSpec[];
  controls?: Control[];
  /** Rules that the Rules menu offers first, and the first of which Compare uses: presets or single switches. */
  fixes: string[];
  /** Opens with this beside it. */
  compare?: Variation;
  charts?: ChartSpec[];
  presets?: Preset[];
}

export interface Staging {
  /** West, south, east, north. Values that handles drag count as they were at the start, so that it holds still. */
  camera?: Derived<Region>;
  /** The side view: its cut, and the heights that it must show. */
  side?: {
    from: Place;
    to: Place;
    heights?: Derived<[low: number, high: number]>;
    /** It fills the picture, without the plan. */
    alone?: boolean;
  };
  /** Writes only these labels and marks and the handles' captions, and none that come from the run. */
  ownLabelsOnly?: boolean;
  /** Leaves out the red marks of the run's incidents. */
  withoutIncidents?: boolean;
  layers?: Partial<Record<Layer, boolean>>;
  labels?: LabelSpec[];
  marks?: MarkSpec[];
  /** Shows, in order, what this thing's latest position check met. */
  scan?: string;
  /** The player's-eye camera, if not the player's own. */
  eye?: { at: Place; facing: Amount; z?: Amount };
  /** Playback speed, as a fraction of 35 tics a second. */
  speed?: number;
  /** The tic to open on and hold at, if not that of the first incident. */
  hold?: Amount;
}

export interface LabelSpec {
  text: Wording;
  /** A place, or the name of a thing, line or sector. */
  at: Place | { thing: string } | { line: string } | { sector: string };
  /** The height at which the side view shows a label that is at a place. */
  z?: Amount;
  in?: 'plan' | 'side' | 'both';
  concept?: Concept;
  when?: Condition;
}

export interface MarkSpec {
  /** A `span` is a measured distance, with a bar at each end. */
  kind: 'line' | 'arrow' | 'box' | 'span';
  from: Derived<[x: number, y: number, z?: number]>;
  to: Derived<[x: number, y: number, z?: number]>;
  text?: Wording;
  in?: 'plan' | 'side' | 'both';
  concept?: Concept;
  when?: Condition;
}

export interface Range {
  label: string;
  min: Amount;
  max: Amount;
  step?: number;
  unit?: string;
}

/** `grips` names a thing or a line that the mouse can also drag it by. `offset` is in pixels, right and down. */
export type HandleSpec = { label: string; when?: Condition; grips?: string; offset?: [number, number] } & (
  | { kind: 'point'; x: string; y: string; at?: Place }
  /** The value grows by `scale` for each unit dragged east or north. `z` puts it in a west to east side view. */
  | { kind: 'x' | 'y'; value: string; at: Place; scale?: number; z?: Amount }
  | { kind: 'heading'; value: string; around: Place; distance: Amount }
  /** In the side view, at the value's height unless `z` says otherwise. */
  | { kind: 'height'; value: string; at: Place; z?: Amount }
  /** Rides on the grid crossing nearest to `at`. */
  | { kind: 'grid'; at: Place }
  /** In the side view. The drag is recorded as a plane move. */
  | { kind: 'plane'; sector: string; plane: 'floor' | 'ceiling'; at: Place; speed: number; min: Amount; max: Amount }
  /** The player walks to where it is dragged. `z` puts it in a west to east side view. */
  | { kind: 'walk'; z?: Amount }
);

/** For a value that no control names: what to call each of its settings, or with `{}` for the number, all of them. */
export type ValueWords = string | Record<number | string, string>;

export type Control = { when?: Condition } & (
  | { kind: 'choice'; label: string; value: string; options: [value: number | string, label: string][] }
  | { kind: 'toggle'; label: string; value: string; on?: number | string; off?: number | string }
  | { kind: 'stepper'; value: string }
  /** Steppers for the blockmap origin. */
  | { kind: 'shift' }
  /** Plays the scene again from the start. */
  | { kind: 'replay'; label: string }
  /** Adds commands at the current tic, or from tic 0 in place of the timeline; then plays on for `tics`. */
  | { kind: 'action'; label: string; commands: string[]; tics: number; restart?: boolean }
);

export interface VerdictRule {
  /** Without one, the rule always holds. */
  when?: Condition;
  bug: boolean;
  text: Wording;
  /** Why the bug did not happen, and what would bring it on. */
  why?: Wording;
  /** A bug all the same, but the lesser of two outcomes that are set side by side. It gets a colour of its own. */
  isMild?: boolean;
}

export interface Preset extends Variation {
  /** For a claim, its id in the claims table, such as `F5`. Otherwise a short word. */
  id: string;
  label: string;
  /** These replace the exhibit's own, the staging part by part. */
  subject?: Exhibit['subject'];
  verdicts?: VerdictRule[];
  staging?: Staging;
  claim?: Claim;
  /** Applied on top of the preset. */
  contrast?: Variation & { label: Wording; expect?: Expectation };
  expect?: Expectation;
}

export type ClaimVerdict = 'true' | 'imprecise' | 'incomplete' | 'wrong' | 'unverified' | 'pattern' | 'addition';

export interface Claim {
  /** A short headline of its own, in plain text. */
  title?: string;
  /** One sentence on what its picture shows, in plain text. */
  caption?: string;
  /** The article's claim in our words, or for an `addition` our own finding. */
  statement: Prose;
  verdict: ClaimVerdict;
  note?: Prose;
}

/** An exhibit as the page gets it. */
export interface LoadedExhibit extends Exhibit {
  id: string;
  chapter: string;
  scene: string;
  /** What links mean by each preset's id (docs/links.md). Empty until `make freeze-links` has run. */
  frozenPresets: string;
}
