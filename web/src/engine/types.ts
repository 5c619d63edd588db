/**
 * A compiled scene and its run, as the rest of the page sees them.
 *
 * Lengths, heights and speeds are map units, exact multiples of 1/65536; y points north. Angles are degrees
 * anticlockwise from east. Things, lines and sectors go by number, and -1 means none. Nothing here is ever modified,
 * and nothing needs to be released.
 */
import type { EngineEvent, EventKind } from './events.ts';
import type { Incident } from './incidents.ts';

export type * from './events.ts';
export type * from './incidents.ts';

export interface Engine<Result extends Run = Run> {
  /** Compiles a scene and runs it to its end. Never throws. */
  run(text: string, options?: RunOptions): Outcome<Result>;
  /** Every type of thing, projectiles included. */
  readonly thingTypes: readonly ThingType[];
  /** The names of the rule switches. */
  readonly switches: readonly string[];
  /** Reads rules such as `boom+torque`; undefined if they are not valid. */
  rules(text: string): Rules | undefined;
}

/** Each option replaces what the scene's text says. */
export interface RunOptions {
  /** `let` values, by name. */
  values?: Readonly<Record<string, number | string>>;
  rules?: string;
  shift?: Point;
  /** Holds the map that a `map` statement names. Other scenes ignore it. */
  wad?: Wad;
}

export type Outcome<Result extends Run = Run> =
  { run: Result; error?: undefined } | { run?: undefined; error: SceneError };

export interface SceneError {
  /** Lower case, with no full stop. */
  message: string;
  /** From 1; 0 if no line is at fault. */
  line: number;
  /** Set when the scene runs on a map that was not supplied, or on another version of it. */
  needsMap?: MapIdentity;
}

export interface MapIdentity {
  name: string;
  hash: string;
}

/** A file that the visitor supplied, from `openWad` in wad.ts. */
export interface Wad {
  readonly bytes: Uint8Array;
  /** The loose DEHACKED patches that it was opened with. */
  readonly patches?: readonly Uint8Array[];
  /** Its CRC-32, as a `map` statement gives it. */
  readonly hash: string;
  /** The names of its maps. */
  readonly maps: readonly string[];
}

export interface Run {
  /** What was run. */
  readonly text: string;
  readonly options: RunOptions;

  readonly title: string;
  readonly rules: Rules;
  readonly skill: number;
  readonly fast: boolean;
  readonly values: Readonly<Record<string, number | string>>;
  /** The same scene with no `let`, `if` or expression. */
  readonly flatText: string;
  /** Set if the scene runs on a map from a WAD. */
  readonly map?: MapIdentity;
  /** Set if it is a part of the whole game, and not a scene. */
  readonly game?: GamePart;
  /** Whether the reference engine can replay it; if not, it is modelled from the engine's source. */
  readonly replayable: boolean;

  readonly level: Level;
  readonly blockmap: Blockmap;
  /** Every thing that ever exists, by id. A map thing that does not spawn leaves a gap. */
  readonly things: readonly (Thing | undefined)[];
  /** The player's id. */
  readonly player: number;
  /** The timeline's commands in order, without its waits. */
  readonly actions: readonly Action[];

  /** Frames run from 0 to this. */
  readonly endTic: number;
  /** Set if the scene was too much work to finish, so that `endTic` is earlier than it asked. */
  readonly cutShort: boolean;
  /** The bugs that happened, in order. */
  readonly incidents: readonly Incident[];

  /** The level as loaded, before the actions of tic 0. */
  readonly start: Frame;
  /** The state after that many tics and the actions `at` that tic. The tic is rounded down and clamped. */
  frame(tic: number): Frame;
  /** What led from the previous frame to this one. `detail` adds every box, block, line and thing tested. */
  events(tic: number, detail?: boolean): readonly EngineEvent[];
  /** The events of these kinds, detailed ones included, over the whole run or a span. At most 100,000. */
  find<Kind extends EventKind>(kinds: readonly Kind[], from?: number, to?: number): readonly EngineEvent<Kind>[];
  /** One thing in every frame, by tic; undefined where it does not exist. */
  track(thing: number): readonly (ThingState | undefined)[];
  /** One sector in every frame, by tic. */
  trackSector(sector: number): readonly SectorState[];
  /** `frame(tic)` as raw numbers for the player's view; `buglab_snapshot` in buglab.h gives the layout. */
  snapshot(tic: number): Int32Array;
  /** The sector that the engine finds under a point. Even the void has one. */
  sectorAt(x: number, y: number): number;

  /** The timeline in the reference engine's language. `exportWad` in wad.ts gives the map to run it on. */
  script(): string;
}

/** What the player's view needs to draw the whole game. */
export interface GamePart {
  map: string;
  /** WADs or ZIPs in load order, the IWAD first. Loose patches may be among them. */
  files: readonly Uint8Array[];
  /** Set if Freedoom stands in for the IWAD, in which case the first file has no art. */
  standIn?: 'doom' | 'doom2';
  /** Set if the map was made from a scene, and so needs little art. */
  isScene?: boolean;
  /** A whole frame, as `game_view_words` in core/view/game_view.h gives it. */
  view(tic: number): Int32Array;
}

/** A run of the engine that `loadFullEngine` in full.ts gives. */
export interface TracedRun extends Run {
  /** What `buglab run` prints. */
  trace(): string;
}

export interface Rules {
  /** The shortest text for them: `vanilla`, `boom+torque`. */
  text: string;
  switches: readonly string[];
}

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  west: number;
  east: number;
  south: number;
  north: number;
}

/** Where a part came from in the scene's text. The name is empty, and the line 0, if it has none. */
export interface Source {
  name: string;
  sourceLine: number;
}

export interface Level {
  bounds: Box;
  lines: readonly Line[];
  sectors: readonly Sector[];
}

/** A linedef. Its front is on the right. The pieces of a named line share its name. */
export interface Line extends Source {
  id: number;
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  front: number;
  /** -1 for a one-sided wall. */
  back: number;
  impassable: boolean;
  blocksMonsters: boolean;
  special: number;
  /** Present if the special is Boom's or a later port's, and works in this run. */
  boom?: true;
  tag: number;
}

export interface Sector extends Source {
  id: number;
  /** As loaded. */
  floor: number;
  ceiling: number;
  sky: boolean;
  light: number;
  special: number;
  tag: number;
  bounds: Box;
  /** In columns and rows of the blockmap, inclusive. */
  blockbox: Box;
  /** Closed loops, holes included: fill them with the even-odd rule. */
  readonly outline: readonly (readonly Point[])[];
}

export interface Blockmap {
  /** The origin: the south-west corner of block (0, 0). Blocks are 128 units square. */
  x: number;
  y: number;
  columns: number;
  rows: number;
  shift: Point;
  /** A block's list as stored, with its leading 0 if it has one. Empty off the grid. */
  list(column: number, row: number): readonly number[];
}

export interface ThingType {
  /** As scenes write it. A projectile shares its name with its monster: `imp`. */
  name: string;
  /** 0 for projectiles. */
  editorNumber: number;
  radius: number;
  height: number;
  health: number;
  /** Projectiles only. */
  speed: number;
  fastSpeed: number;
  missile: boolean;
  solid: boolean;
  shootable: boolean;
  pickup: boolean;
  hangs: boolean;
  floats: boolean;
  noBlockmap: boolean;
}

export interface Thing extends Source {
  id: number;
  type: ThingType;
  /** The first frame that can hold it, and the action that made it: -1 for map things and drops during a tic. */
  bornAt: number;
  action: number;
}

export interface Action extends Source {
  tic: number;
  /** The command's first word, and the whole of it as the script has it. */
  command: string;
  text: string;
  /** `skipped` if its thing was gone; `failed` for a refused step, reach or respawn; `pending` if never reached. */
  result: 'done' | 'failed' | 'skipped' | 'pending';
}

/** Parts that did not change keep their identity from one call to the next. */
export interface Frame {
  tic: number;
  sectors: readonly SectorState[];
  /** By id; undefined for things not yet made or gone. An exploded missile stays, where it burst. */
  things: readonly (ThingState | undefined)[];
}

export interface SectorState {
  floor: number;
  ceiling: number;
  /** Whether a mover has it, even one that waits. */
  busy: boolean;
}

export type ThingStatus = 'exploded' | 'removed' | 'gibs' | 'corpse' | 'flying' | 'alive' | 'solid' | 'loose';

export interface ThingState {
  id: number;
  type: ThingType;
  status: ThingStatus;
  x: number;
  y: number;
  z: number;
  radius: number;
  height: number;
  /** Remembered from its last check, so possibly stale. */
  floor: number;
  ceiling: number;
  dx: number;
  dy: number;
  dz: number;
  angle: number;
  health: number;
  /** Under its centre. */
  sector: number;
  solid: boolean;
}
