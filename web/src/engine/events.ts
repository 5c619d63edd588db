/** What the engine decided, and why: core/sim/event_schema.h in map units, with words for its enumerations. */
import type { EventValues } from './generated/events.ts';

export type {
  Contact,
  MissileEnd,
  MoveResult,
  PlaneResult,
  Squeeze,
  TraceEnd,
  TracePurpose,
} from './generated/events.ts';

export type Numbers<Name extends string> = Record<Name, number>;
export type Flags<Name extends string> = Record<Name, boolean>;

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
