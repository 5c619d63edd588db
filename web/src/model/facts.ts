/** What an exhibit's functions can ask about a run. docs/exhibits.md has examples. */
import type {
  Box,
  EngineEvent,
  EventKind,
  Incident,
  IncidentKind,
  Line,
  Point,
  Run,
  SectorState,
  ThingState,
} from '../engine/types.ts';
import { perRun } from './per-run.ts';
import type { Values } from './state.ts';

type Kind = IncidentKind | EventKind;
type RecordOf<Wanted extends Kind> = Extract<Incident | EngineEvent, { kind: Wanted }>;

interface RunFacts {
  tic: number;
  /** The last tic. */
  end: number;
  /** How far the blockmap's origin has been moved west and south. */
  shift: Point;
  /** How many incidents there have been. */
  bugs: number;
  /** A `let` value that is a word. */
  word(name: string): string;
  thing(name: string): ThingState & { exists: boolean; speed: number };
  sector(name: string): SectorState & Box & { id: number };
  line(name: string): Line & { length: number };
  /** Of the incidents or events of one kind so far. */
  count(kind: Kind): number;
  first<Wanted extends Kind>(kind: Wanted): RecordOf<Wanted>;
  last<Wanted extends Kind>(kind: Wanted): RecordOf<Wanted>;
  /** Whether a switch is on. */
  rule(name: string): boolean;
  at(tic: number): Facts;
}

/** Any other name is a `let` value. Whatever the run lacks is NaN, since a link may bring a scene of its own. */
export type Facts = RunFacts & Record<string, number>;

/** Written out, or worked out from the run. */
export type Derived<Value> = Value | ((facts: Facts) => Value);
export type Condition = (facts: Facts) => boolean | number;

export const named = <Part extends { name: string }>(parts: readonly (Part | undefined)[], name?: string) =>
  name ? parts.find((part) => part?.name === name) : undefined;

export const thingId = (run: Run, name?: string): number =>
  named(run.things, name)?.id ?? (name === 'player' ? run.player : -1);

const recordsByKind = perRun(() => new Map<Kind, readonly { tic: number }[]>());

/** The incidents, or else the events, of one kind up to a tic. */
function records(run: Run, tic: number, kind: Kind) {
  let found = recordsByKind(run).get(kind);
  if (!found) {
    found = run.incidents.filter((incident) => incident.kind === kind);
    if (found.length === 0) found = run.find([kind as EventKind]);
    recordsByKind(run).set(kind, found);
  }
  return found.filter((record) => record.tic <= tic);
}

const orNaN = <Whole>(fields: object = {}) =>
  new Proxy(fields, { get: (_, name) => Reflect.get(fields, name) ?? Number.NaN }) as Whole;

/** `values` stand in for the scene's own. */
export function factsOf(run: Run, tic = run.endTic, values?: Values): Facts {
  const lets = orNaN<Values>({ ...run.values, ...values });
  const facts: RunFacts = {
    tic,
    end: run.endTic,
    shift: run.blockmap.shift,
    bugs: run.incidents.filter((incident) => incident.tic <= tic).length,
    word: (name) => String(lets[name]),
    thing(name) {
      const id = thingId(run, name);
      const state = run.frame(tic).things[id];
      const speed = run.things[id]?.type.speed;
      return orNaN(id < 0 ? {} : { status: 'removed', ...state, id, exists: Boolean(state), speed });
    },
    sector(name) {
      const sector = named(run.level.sectors, name);
      return orNaN(sector && { ...sector.bounds, ...run.frame(tic).sectors[sector.id], id: sector.id });
    },
    line(name) {
      const line = named(run.level.lines, name);
      return orNaN(line && { ...line, length: Math.hypot(line.x2 - line.x1, line.y2 - line.y1) });
    },
    count: (kind) => records(run, tic, kind).length,
    first: (kind) => orNaN(records(run, tic, kind)[0]),
    last: (kind) => orNaN(records(run, tic, kind).at(-1)),
    rule: (name) => run.rules.switches.includes(name),
    at: (other) => factsOf(run, other, values),
  };
  return new Proxy(facts, { get: (_, name: string) => Reflect.get(facts, name) ?? Number(lets[name]) }) as Facts;
}

export const evaluate = <Value extends number | unknown[] | undefined>(
  derived: Derived<Value>,
  run: Run,
  tic?: number,
  values?: Values,
): Value => (typeof derived === 'function' ? derived(factsOf(run, tic, values)) : derived);

/** No condition always holds. */
export const holds = (condition: Condition | undefined, run: Run, tic?: number): boolean =>
  !condition || Boolean(condition(factsOf(run, tic)));
