/** How a finding is put on the stage: where the side view cuts the map, and what it is compared with. */
import type { EngineName, Finding } from '../engine/checker-types.ts';
import type { Incident, Line, Run } from '../engine/types.ts';
import type { Cut, Pair, Variation } from '../model/state.ts';
import { distanceToEdge, edgeOf, middleOf, minus, nearestOnEdge } from '../sandbox/geometry.ts';

/** How far the side view reaches to either side of a thing, and beyond the ends of a shot. */
const CUT_REACH = 128;

const incidentKinds: Partial<Record<Finding['kind'], Incident['kind']>> = {
  blocked: 'wrong-block',
  snap: 'snap',
  flicker: 'flicker',
  barrier: 'ghost-hit',
  'lost-wall': 'lost-wall',
  fireball: 'wall-crossed',
};

export const isShot = ({ kind }: Finding): boolean => ['barrier', 'lost-wall', 'fireball'].includes(kind);

/** A map as it loads, with nothing set off. */
export const mapScene = (name: string, hash: string, rules = 'vanilla'): string =>
  `scene 1\ntitle ${name}\nmap ${name} ${hash}\nrules ${rules}\nend 35\n`;

/** A multiplayer thing is absent from the map, so its replay spawns one in its place. */
export function thingOf(run: Run, { thing }: Pick<Finding, 'thing'>): number {
  if (thing === null) return -1;
  return run.things[thing] ? thing : run.things.findIndex((each) => each && each.action >= 0);
}

/**
 * A thing that catches on a rim or cannot step is no incident, because the engine did nothing wrong. This is the first
 * tic at which it is where it ends and furthest from the sector's floor.
 */
function widestGap(run: Run, thing: number, sector: number | null): Incident<'left-hanging'> | undefined {
  const track = run.track(thing);
  const last = track.findLast(Boolean);
  if (!last || sector === null) return undefined;
  const floors = run.trackSector(sector).map(({ floor }) => floor);
  const gaps = floors.map((floor, tic) => {
    const now = track[tic];
    return now && now.x === last.x && now.y === last.y ? Math.abs(now.z - floor) : -1;
  });
  const tic = gaps.indexOf(Math.max(...gaps));
  const { x, y, z, type } = track[tic] ?? last;
  const flags = { isCeiling: false, noBlockmap: type.noBlockmap };
  return {
    kind: 'left-hanging',
    tic,
    lastTic: tic,
    thing,
    x,
    y,
    z,
    sector,
    from: floors[0],
    to: floors[tic],
    ...flags,
  };
}

/** The moment of a replay that the finding is about. */
export function incidentOf(run: Run, finding: Finding): Incident | undefined {
  const subject = thingOf(run, finding);
  if (!incidentKinds[finding.kind]) return widestGap(run, subject, finding.sector);
  return run.incidents.find(
    ({ kind, thing }) => kind === incidentKinds[finding.kind] && (isShot(finding) || thing === subject),
  );
}

/** Across the step or lintel that the thing overlaps; failing that, towards the moving sector. */
function headingOfInterest(run: Run, incident: Incident, at: Pair): Pair {
  const { lines, sectors } = run.level;
  const { sectors: heights, things } = run.frame(incident.tic);
  const reach = (things[incident.thing]?.radius ?? 0) * Math.SQRT2;
  const gapTo = (line: Line) => distanceToEdge(edgeOf(line), at);
  const isStep = ({ front, back }: Line) =>
    back >= 0 && (heights[front].floor !== heights[back].floor || heights[front].ceiling !== heights[back].ceiling);
  const named = 'line' in incident ? lines[incident.line] : undefined;
  const edge =
    named ?? lines.filter((line) => isStep(line) && gapTo(line) < reach).sort((a, b) => gapTo(a) - gapTo(b))[0];
  if (edge) {
    const [dx, dy] = minus(...edgeOf(edge));
    return gapTo(edge) > 1 ? minus(nearestOnEdge(edgeOf(edge), at), at) : [-dy, dx];
  }
  const mover = 'sector' in incident ? sectors[incident.sector]?.outline[0] : undefined;
  return mover ? minus(middleOf(mover.map(({ x, y }): Pair => [x, y])), at) : [1, 0];
}

export function cutFor(run: Run, finding: Finding): Cut | null {
  const incident = incidentOf(run, finding);
  return incident ? cutThrough(run, incident) : null;
}

export function cutThrough(run: Run, incident: Incident): Cut | null {
  const at: Pair = [incident.x, incident.y];
  const from: Pair = 'fromX' in incident ? [incident.fromX, incident.fromY] : at;
  const [dx, dy] = from === at ? headingOfInterest(run, incident, at) : minus(at, from);
  // It reads from west to east, like the plan above it.
  const scale = (CUT_REACH / (Math.hypot(dx, dy) || 1)) * (dx < 0 ? -1 : 1);
  const [start, end] = dx < 0 ? [at, from] : [from, at];
  const ends = [start[0] - dx * scale, start[1] - dy * scale, end[0] + dx * scale, end[1] + dy * scale];
  return dx || dy ? (ends.map(Math.round) as Cut) : null;
}

/** The nearest setting in which the bug does not happen, or else another engine in which it does. */
export function contrastFor(finding: Finding, rules: string): Variation {
  if (finding.latentBecause !== 'order' && finding.exposedBy?.startsWith('blockmap shift')) return { shift: [0, 0] };
  const engines: EngineName[] = ['vanilla', 'boom', 'mbf'];
  if (finding.kind === 'barrier' || finding.kind === 'lost-wall') engines.push('mbf21');
  const spared = engines.find((name) => !finding.rules.includes(name));
  if (spared) return { rules: spared };
  return { rules: finding.kind === 'fireball' ? `${rules}+zdoom-steps` : rules === 'vanilla' ? 'mbf' : 'vanilla' };
}
