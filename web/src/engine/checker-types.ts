/** What the map checker reports: the JSON of `buglab check --json`, which docs/checker.md describes. */

export type FindingKind =
  'blocked' | 'snap' | 'left-hanging' | 'flicker' | 'barrier' | 'lost-wall' | 'fireball' | 'stuck' | 'stuck-on-ledge';
export type Severity = 'error' | 'warning' | 'note';
/** What a finding costs the player, the worst first. */
export type Impact = 'exit' | 'key' | 'secret' | 'kills' | 'items';
export type EngineName = 'vanilla' | 'boom' | 'mbf' | 'mbf21';

export interface FileReport {
  version: 1;
  /** The file's CRC-32, as a scene's `map` statement names it. */
  hash: string;
  maps: MapReport[];
  /** Each archive inside the file that could not be opened, as "path: reason". Absent if there is none. */
  leftOut?: string[];
}

export interface MapReport {
  name: string;
  /** The path of its WAD inside an archive, or ''. */
  source: string;
  /** Why the map was not examined, or null. A skipped map has no findings, and is not clean. */
  skipped: string | null;
  /** Null if the map was skipped. */
  target: Target | null;
  /** False if a limit on work cut the check short. `notes` says so too. */
  complete: boolean;
  /** What loading repaired or built, and whatever else qualifies the result. Lower case, with no full stop. */
  notes: string[];
  /** Whether the file's DEHACKED patch changed things. A replay must apply it too. */
  dehacked: boolean;
  /** Trigger lines and timed doors that were tried. */
  tried: number;
  /** Those that were not, and whatever else was left out. A map with any is not clean. */
  untried: Untried[];
  /** Of types that nothing defines, which `notes` names. A patch may be missing, so a map with any is not clean. */
  unknownThings?: number;
  /** Ranked by harm. Those with one cause follow the finding that leads them. */
  findings: Finding[];
}

export interface Target {
  rules: EngineName;
  /** Such as "the COMPLVL lump" or "line 12 has Boom's type 242". */
  reason: string;
}

export interface Untried {
  reason: string;
  count: number;
  /** The first few. */
  lines: number[];
}

export interface Finding extends Replay {
  /** Made of the map's name, the kind and coordinates, so it survives renumbering and rebuilding. */
  key: string;
  /** The key of the worst finding with the same cause. It is `key` for those that lead; count and list only these. */
  cause: string;
  kind: FindingKind;
  /** For the target engine. */
  severity: Severity;
  /** The worst that it costs the player, which its title then begins with. */
  impact: Impact | null;
  impactEstimated: boolean;
  /** It does not happen in a single-player game of this build. */
  latent: boolean;
  latentBecause: 'origin' | 'order' | 'multiplayer' | null;
  /** For a latent finding, a scene statement under which its script reproduces it, such as `blockmap shift 17 0`. */
  exposedBy: string | null;
  /** It depends on something that the reference engine cannot replay. */
  modelled: boolean;
  /** The item can be reached only because of the bug. */
  reliedOn: boolean;
  /** A few words: "Medikit jumps 64 up". */
  title: string;
  /** Whole sentences. */
  message: string;
  thing: number | null;
  /** The scripts have to spawn a multiplayer thing, which gives it this id in them and in their traces. */
  spawnedAs?: number;
  /** Every engine in which it happens. The script is for the first. */
  rules: EngineName[];
  /** How to reproduce it in each of them. */
  cases: Case[];
  /** Every line that was seen to set it off; for a fireball note, every wall that was crossed. */
  lines: number[];
  /** Where to put its mark. */
  x: number;
  y: number;
  /** A camera that frames it: west, south, east, north. */
  view: [number, number, number, number];
  /** Each was re-run, seen to end this finding and seen to add none. The smallest is first. */
  fixes: Fix[];
  /** Whether `moreFixes` has a whole-map search to try. */
  moreFixes: boolean;
}

export interface Replay {
  /** The sector that moves. */
  sector: number | null;
  /** The trigger, or for a bullet or fireball the wall. Null for a timed door. */
  line: number | null;
  /** The script is for the first. */
  skills: number[];
  script: string;
}

export interface Case extends Replay {
  rules: EngineName;
}

export type Fix = {
  message: string;
  /** How much it changes, where moving a thing by one unit is 1; and the same as a sentence of the message. */
  size: number;
  extent: string;
  /** Why it can be made only in a map editor. Absent if it can be written into the file. */
  byHand?: string;
  /** The first few other things that block the same sector. It moves only once they are mended too. */
  alongWith?: number[];
} & (
  | { kind: 'nudge'; thing: number; x: number; y: number }
  | { kind: 'flag'; lines: number[]; flag: 'blocks-monsters' | 'impassable'; blocksPlayer: boolean }
  | { kind: 'ceiling'; sector: number; height: number }
  | { kind: 'retype'; thing: number; type: number }
  | { kind: 'delete'; thing: number }
  | { kind: 'split'; line: number; lines: number[]; pieces: number }
  | { kind: 'origin'; x: number; y: number; shift: [number, number] }
);

export interface CheckOptions {
  /** The target engine, in place of the one worked out for each map. */
  rules?: EngineName;
  /** Only this skill, 1 to 5. */
  skill?: number;
  /** Only the maps of this name. */
  map?: string;
  /** Also reports fireballs that cross walls only on Nightmare. */
  nightmare?: boolean;
  /** DEHACKED patches, which are applied after the file's own. */
  patches?: Patch[];
}

export interface Patch {
  name: string;
  bytes: Uint8Array;
}

export interface Progress {
  /** A map that is being checked, and how many of the `maps` are finished. */
  map: string;
  index: number;
  maps: number;
  /** Of the whole file, from 0 to 1. */
  fraction: number;
}

/** A stand-alone scene that was run and seen to reproduce the finding, or why there is none. */
export type CutOut = { scene: string; reason?: undefined } | { scene?: undefined; reason: string };
