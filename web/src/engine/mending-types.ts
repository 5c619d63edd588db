/** Making fixes in a map, and what came of them. A map's part is as in `buglab fix --json`. */
import type { Fix, Severity } from './checker-types.ts';

/** One kind of fix, or whatever `buglab fix` would do. */
export type FixChoice = Fix['kind'] | 'usual';

export interface MendRequest {
  /** Each with the key of its finding. */
  choices: [string, FixChoice][];
  /** The keys of findings that must stay as they are. */
  dismissed: string[];
}

/** What became of one thing or line. The key, title and severity are its worst finding's. */
export interface CauseFate {
  key: string;
  title: string;
  severity: Severity;
  /** It showed only once something else was fixed. */
  uncovered: boolean;
  /** `cured` is by another's fix. */
  fate: 'fixed' | 'cured' | 'unfixed' | 'relied-on' | 'dismissed' | 'not-chosen';
  /** Those that were made. */
  fixes: Fix[];
  /** Why it is unfixed, in sentences. */
  reason: string;
}

export interface ChangedLump {
  map: number;
  lump: number;
  bytes: Uint8Array;
}

export interface MendedMap {
  name: string;
  source: string;
  /** Whether the changed map was checked to the end. */
  complete: boolean;
  /** Every error and warning, and the notes that were chosen or cured. */
  causes: CauseFate[];
  lumps: ChangedLump[];
}
