/** What the names in an expression stand for. */
import type { EventKind, Run } from '../engine/types.ts';
import { perRun } from './per-run.ts';

export type Value = number | string;

export const named = <Part extends { name: string }>(parts: readonly (Part | undefined)[], name?: string) =>
  name ? parts.find((part) => part?.name === name) : undefined;

export const thingId = (run: Run, name?: string): number =>
  named(run.things, name)?.id ?? (name === 'player' ? run.player : -1);

const recordsByKind = perRun(() => new Map<string, readonly { tic: number }[]>());

/** The incidents, or else the events, of one kind up to a tic. */
function records(run: Run, tic: number, name: string) {
  const kind = name.replaceAll('_', '-');
  let found = recordsByKind(run).get(kind);
  if (!found) {
    found = run.incidents.filter((incident) => incident.kind === kind);
    if (found.length === 0) found = run.find([kind as EventKind]);
    recordsByKind(run).set(kind, found);
  }
  return found.filter((record) => record.tic <= tic);
}

export const countOf = (run: Run, tic: number, kind: string): number => records(run, tic, kind).length;

/** Everything that has this name, as records of fields. */
function* bearers(run: Run, tic: number, name: string): Generator<object | undefined> {
  const id = thingId(run, name);
  if (id >= 0) {
    const state = run.frame(tic).things[id];
    yield { status: 'removed', ...state, id, exists: Boolean(state), speed: run.things[id]?.type.speed };
  }
  const sector = named(run.level.sectors, name);
  if (sector) yield { ...sector.bounds, ...run.frame(tic).sectors[sector.id], id: sector.id };
  const line = named(run.level.lines, name);
  if (line) yield { ...line, length: Math.hypot(line.x2 - line.x1, line.y2 - line.y1) };
  yield name.startsWith('first_') ? records(run, tic, name.slice('first_'.length))[0] : records(run, tic, name).at(-1);
}

export function lookUp(run: Run, tic: number, path: string): Value {
  const [name, field] = path.split('.');
  if (!field) {
    const { x, y } = run.blockmap.shift;
    const builtIn: Record<string, Value> = { tic, end: run.endTic, shift_x: x, shift_y: y, rules: run.rules.text };
    if (name === 'bugs') return run.incidents.filter((incident) => incident.tic <= tic).length;
    return run.values[name] ?? builtIn[name] ?? Number.NaN;
  }
  for (const bearer of bearers(run, tic, name)) {
    const value = (bearer as Record<string, unknown> | undefined)?.[field];
    if (value !== undefined) return typeof value === 'string' ? value : Number(value);
  }
  return Number.NaN;
}
