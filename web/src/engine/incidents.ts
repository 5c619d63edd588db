/** A bug that happened, as core/analysis/incidents.h detects it. */
import type { Flags, Numbers, TracePurpose } from './events.ts';

/** A trace from (fromX, fromY), and how far along it the engine put the line, and geometry does. */
type Misplaced = Numbers<'line' | 'fromX' | 'fromY' | 'distance' | 'trueDistance'> &
  Flags<'leading' | 'numeratorWrapped' | 'denominatorWrapped'> & { purpose: TracePurpose };

/** `from` and `to` are the thing's z. The scan may have been ended early by `other`; `line` is the ledge, if any. */
type Jump = Numbers<'sector' | 'from' | 'to' | 'other' | 'line'> & Flags<'isCeiling' | 'remote' | 'endedEarly'>;

interface IncidentValues {
  /**
   * A projectile stepped from (fromX, fromY) to (x, y), clean over a line that would have stopped it. It
   * `emerged` if it also came out of the wall's far side.
   */
  'wall-crossed': Numbers<'line' | 'fromX' | 'fromY'> & Flags<'twoSided' | 'emerged'>;
  /** A trace ended at (x, y) on a line that is `gap` away. */
  'ghost-hit': Misplaced & Numbers<'gap'>;
  /** A trace went on through a wall at (x, y). */
  'lost-wall': Misplaced;
  /**
   * A plane's step from `from` to `to` was undone for a thing `height` tall in a space of `gap`, although the plane was
   * opening, or the thing was remote from the sector, or it was stuck between other planes.
   */
  'wrong-block': Numbers<'sector' | 'from' | 'to' | 'gap' | 'height'> &
    Flags<'isCeiling' | 'opening' | 'remote' | 'stuckElsewhere' | 'isSnap'>;
  /** A sector hurt, gibbed or destroyed a thing that it does not touch. */
  'remote-crush': Numbers<'sector' | 'gap' | 'height'> & Flags<'isCeiling'>;
  /** A plane's move changed a thing's height without carrying it. */
  snap: Jump;
  /** A plane moved from `from` to `to` and left behind a thing that rested on it or hung from it. */
  'left-hanging': Numbers<'sector' | 'from' | 'to'> & Flags<'isCeiling' | 'noBlockmap'>;
  /** Follows a snap that reversed the same thing's last one. */
  flicker: Jump;
}

export type IncidentKind = keyof IncidentValues;

export type Incident<Kind extends IncidentKind = IncidentKind> = {
  [Each in Kind]: IncidentValues[Each] & {
    kind: Each;
    /** The frame that first shows it. A block or crush that goes on is one incident, which lasts until `lastTic`. */
    tic: number;
    lastTic: number;
    /** The projectile, the shooter, or the thing that blocked or was moved. */
    thing: number;
    x: number;
    y: number;
    z: number;
  };
}[Kind];
