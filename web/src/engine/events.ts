/** What the engine decided, and why: core/sim/events.h in map units, with words for its enumerations. */

export type Contact = 'clear' | 'crossed' | 'ignored' | 'solid' | 'struck' | 'wall' | 'impassable' | 'blocks-monsters';
export type MoveResult =
  'ok' | 'hit-thing' | 'hit-line' | 'too-tight' | 'ceiling-too-low' | 'step-too-high' | 'drop-too-deep';
export type MissileEnd = 'blocked' | 'hit-floor' | 'hit-ceiling' | 'entered-sky';
export type TracePurpose = 'shoot' | 'aim' | 'use';
export type TraceEnd = 'nothing' | 'line' | 'thing' | 'sky';
export type Squeeze = 'gibbed' | 'removed' | 'ignored' | 'blocks' | 'hurt';
export type PlaneResult = 'ok' | 'blocked' | 'arrived';

export type Numbers<Name extends string> = Record<Name, number>;
export type Flags<Name extends string> = Record<Name, boolean>;

interface EventValues {
  'move-planned': Numbers<'thing' | 'x' | 'y' | 'dx' | 'dy' | 'steps'>;
  'box-tested': Numbers<'thing' | 'x' | 'y' | 'radius' | 'sector' | 'floor' | 'ceiling'>;
  'block-scanned': Numbers<'thing' | 'column' | 'row'>;
  'thing-tested': Numbers<'thing' | 'other'> & { result: Contact };
  'line-tested': Numbers<'thing' | 'line' | 'floor' | 'ceiling'> & { result: Contact };
  'scan-ended': Numbers<'thing' | 'other' | 'line' | 'floor' | 'ceiling'>;
  'line-skipped': Numbers<'thing' | 'line' | 'floor' | 'ceiling'>;
  'move-tried': Numbers<'thing' | 'fromX' | 'fromY' | 'x' | 'y' | 'z' | 'other' | 'line'> & { result: MoveResult };
  slid: Numbers<'thing' | 'line' | 'dx' | 'dy'>;
  fell: Numbers<'thing' | 'fromZ' | 'z' | 'floor'>;
  tipped: Numbers<'thing' | 'line' | 'dx' | 'dy'>;
  teleported: Numbers<'thing' | 'line' | 'fromX' | 'fromY' | 'x' | 'y' | 'z'> & Flags<'arrived'>;
  'missile-launched': Numbers<'thing' | 'source' | 'fromX' | 'fromY' | 'x' | 'y' | 'z' | 'dx' | 'dy'>;
  'missile-ended': Numbers<'thing' | 'x' | 'y' | 'z' | 'other' | 'line'> & { why: MissileEnd };
  'trace-started': Numbers<'thing' | 'x' | 'y' | 'z' | 'dx' | 'dy' | 'slope' | 'range'> & { purpose: TracePurpose };
  'trace-block': Numbers<'column' | 'row'>;
  /** The products are raw integers: as wrapped to 32 bits, and as they should have been. */
  intercept: Numbers<'line' | 'other' | 'fraction' | 'trueFraction'> &
    Numbers<'numerator' | 'trueNumerator' | 'denominator' | 'trueDenominator'> &
    Flags<'leading'>;
  'trace-passed': Numbers<'line' | 'other' | 'fraction'>;
  'trace-ended': Numbers<'thing' | 'line' | 'other' | 'x' | 'y' | 'z' | 'fraction' | 'slope'> & {
    purpose: TracePurpose;
    result: TraceEnd;
  };
  'line-triggered': Numbers<'thing' | 'line' | 'special'> & Flags<'started'>;
  'plane-tried': Numbers<'sector' | 'from' | 'to' | 'target' | 'direction'> & Flags<'isCeiling' | 'isSnap' | 'crushes'>;
  'sector-scanned': Numbers<'sector' | 'west' | 'east' | 'south' | 'north'> & Flags<'byTouchList' | 'isUndo'>;
  'thing-clipped': Numbers<'thing' | 'sector' | 'fromZ' | 'z' | 'fromFloor' | 'floor' | 'ceiling'> &
    Flags<'wasGrounded' | 'endedEarly'>;
  'thing-squeezed': Numbers<'thing' | 'sector' | 'gap' | 'height'> & { result: Squeeze };
  'plane-undone': Numbers<'sector' | 'from' | 'to' | 'blocker'> & Flags<'isCeiling'>;
  'plane-moved': Numbers<'sector' | 'from' | 'to' | 'target' | 'blocker'> &
    Flags<'isCeiling' | 'wasUndone'> & { result: PlaneResult };
  damaged: Numbers<'thing' | 'source' | 'damage' | 'health'>;
  killed: Numbers<'thing' | 'drop'>;
  reloaded: Numbers<'thing' | 'z' | 'fromFloor' | 'floor'>;
  'reach-tested': Numbers<'thing' | 'other' | 'rise'> & Flags<'overlaps' | 'reached'>;
  'respawn-tried': Numbers<'thing' | 'x' | 'y' | 'other' | 'line' | 'born'>;
}

export type EventKind = keyof EventValues;

export type EngineEvent<Kind extends EventKind = EventKind> = {
  [Each in Kind]: EventValues[Each] & {
    kind: Each;
    /** The engine function that this corresponds to. */
    function: string;
    /** The frame that it led to. */
    tic: number;
    /** In `Run.actions`, or -1 if it happened while the tic ran. */
    action: number;
  };
}[Kind];
