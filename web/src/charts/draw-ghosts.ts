/** Ghost walls, lost walls, a fan of shots and the places affected: on the chart's own plan, and over the stage's. */
import { signal } from '@preact/signals';
import type { Camera } from '../draw/camera.ts';
import { type Painter, type Points, ring } from '../draw/painter.ts';
import type { Overlay } from '../draw/picture.ts';
import { outcomeBits, type PlaceGrid, type Shot } from '../engine/sweep-jobs.ts';
import type { Line, Point } from '../engine/types.ts';
import { run } from '../model/runs.ts';
import type { Theme } from '../model/theme.ts';

interface Survey {
  lines: readonly Line[];
  from: Point;
  fan: Shot[];
  grid?: PlaceGrid;
  places: Shot[][];
}

export interface Ghosts extends Survey {
  walls: [Point, Point][];
  /** The real lines that cast ghosts, and those that bullets pass. */
  ghostedLines: Line[];
  lostLines: Line[];
}

/** What the chart last worked out, for the stage to draw too. */
export const ghostsOnPlan = signal<Ghosts | null>(null);

export const faultColour = (outcome: number) =>
  outcome & outcomeBits['ghost-hit'] ? 'ghost' : outcome & outcomeBits['lost-wall'] ? 'bug' : undefined;

const RAYS_DRAWN = 120;
const pixel = (camera: Camera, { x, y }: Point) => [camera.x(x), camera.y(y)];

function placeCells(camera: Camera, { grid, places }: Ghosts, colour: string): Points[] {
  if (!grid) return [];
  const edge = (start: number, index: number) => start + (index - 0.5) * grid.spacing;
  return places.flatMap((shots, row) => {
    const cells: Points[] = [];
    for (let column = 0, first = 0; column < shots.length; column++) {
      if (faultColour(shots[column].outcome) !== colour) first = column + 1;
      else if (faultColour(shots[column + 1]?.outcome) !== colour)
        cells.push(
          ring(camera.box(edge(grid.x, first), edge(grid.y, row), edge(grid.x, column + 1), edge(grid.y, row + 1))),
        );
    }
    return cells;
  });
}

/** Puffs that lie at one distance from their line are on one ghost, which runs parallel to it between the furthest. */
function ghostWalls(lines: readonly Line[], shots: Shot[]): [Point, Point][] {
  const walls: { line: number; offset: number; ends: [number, Point][] }[] = [];
  for (const shot of shots) {
    const line = lines[shot.ghost ?? -1];
    if (!line) continue;
    const [dx, dy] = [line.x2 - line.x1, line.y2 - line.y1];
    const length = Math.hypot(dx, dy);
    const offset = ((shot.x - line.x1) * dy - (shot.y - line.y1) * dx) / length;
    const end: [number, Point] = [shot.x * dx + shot.y * dy, shot];
    const wall = walls.find((each) => each.line === line.id && Math.abs(each.offset - offset) < 16);
    // Only a line that is short enough has ghosts that stay put; a longer one's depend on where the shooter stands.
    if (length > 4096) continue;
    if (!wall) walls.push({ line: line.id, offset, ends: [end, end] });
    else wall.ends = [end[0] < wall.ends[0][0] ? end : wall.ends[0], end[0] > wall.ends[1][0] ? end : wall.ends[1]];
  }
  return walls.map(({ ends }) => [ends[0][1], ends[1][1]]);
}

export function ghostsOf(survey: Survey): Ghosts {
  const shots = [survey.fan, ...survey.places].flatMap((row) => row.filter(({ outcome }) => faultColour(outcome)));
  const linesAmong = (ids: (number | undefined)[]) => [...new Set(ids)].flatMap((id) => survey.lines[id ?? -1] ?? []);
  return {
    ...survey,
    walls: ghostWalls(survey.lines, shots),
    ghostedLines: linesAmong(shots.map(({ ghost }) => ghost)),
    lostLines: linesAmong(shots.map(({ lost }) => lost?.line)),
  };
}

function drawFan(painter: Painter, camera: Camera, theme: Theme, { from, fan }: Ghosts): void {
  const start = pixel(camera, from);
  const drawn = fan.filter((_, i) => i % Math.ceil(fan.length / RAYS_DRAWN) === 0);
  const rays = (shots: Shot[]) => shots.map((shot) => [...start, ...pixel(camera, shot)]);
  painter.lines(rays(drawn.filter(({ outcome }) => !outcome)), { stroke: theme.muted, width: 0.5, alpha: 0.3 });
  for (const colour of ['bug', 'ghost'] as const) {
    const isFaulty = (shot: Shot) => faultColour(shot.outcome) === colour;
    const outline = fan.flatMap((shot) => (isFaulty(shot) ? pixel(camera, shot) : start));
    if (fan.some(isFaulty)) painter.shape([outline], { fill: theme[colour], alpha: 0.28 });
    painter.lines(rays(drawn.filter(isFaulty)), { stroke: theme[colour], width: 0.75, alpha: 0.8 });
  }
  const puffs = fan.flatMap((shot, i) => {
    const next = fan[(i + 1) % fan.length];
    const isJoined =
      shot.ghost !== undefined && shot.ghost === next.ghost && Math.hypot(shot.x - next.x, shot.y - next.y) < 128;
    return isJoined ? [[...pixel(camera, shot), ...pixel(camera, next)]] : [];
  });
  painter.lines(puffs, { stroke: theme.ghost, width: 2.5 * theme.scale });
}

export function drawGhosts(painter: Painter, camera: Camera, theme: Theme, ghosts: Ghosts): void {
  for (const colour of ['bug', 'ghost'] as const)
    painter.shape(placeCells(camera, ghosts, colour), { fill: theme[colour], alpha: 0.17 });
  drawFan(painter, camera, theme, ghosts);
  const dashed = { width: 2 * theme.scale, dash: [5, 3] };
  painter.lines(
    ghosts.walls.map((ends) => ends.flatMap((end) => pixel(camera, end))),
    { ...dashed, stroke: theme.ghost },
  );
  const segments = (lines: Line[]) =>
    lines.map(({ x1, y1, x2, y2 }) => [camera.x(x1), camera.y(y1), camera.x(x2), camera.y(y2)]);
  painter.lines(segments(ghosts.ghostedLines), { width: 3 * theme.scale, stroke: theme.ghost });
  painter.lines(segments(ghosts.lostLines), { ...dashed, width: 3 * theme.scale, stroke: theme.bug });
}

const overlay: Overlay = ({ kind, painter, camera, theme, run: drawn }) => {
  const ghosts = ghostsOnPlan.value;
  if (ghosts && kind === 'plan' && drawn === run.value) drawGhosts(painter, camera, theme, ghosts);
};
export default overlay;
