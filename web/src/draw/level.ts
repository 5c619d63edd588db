/** The map from above: floors, lines and the blockmap. */
import type { Frame, Line, Run } from '../engine/types.ts';
import { named } from '../model/facts.ts';
import { movingSectors } from '../model/per-run.ts';
import { BLOCK_SIZE } from '../model/scene-text.ts';
import { subjectOf } from '../model/staging.ts';
import { mix, type Theme } from '../model/theme.ts';
import { sectorName } from '../model/words.ts';
import type { Camera } from './camera.ts';
import { blocksRect, boundsOf, drawVoid, inSight, isLarge, ringsOf, segment } from './marks.ts';
import { around, clamp, grow, type Ink, overlap, type Painter, type Points, ring } from './painter.ts';
import type { Sheet } from './picture.ts';

const SHADOW = 4;
const LINES_PER_PATH = 32;
const SMALLEST_BLOCK = 6;

function drawFloors(painter: Painter, camera: Camera, theme: Theme, run: Run, frame: Frame): void {
  const ground = run.start.things[run.player]?.z ?? 0;
  const span = isLarge(run) ? 400 : 110;
  const sectors = run.level.sectors.filter(({ bounds }) => inSight(camera, bounds));
  for (const sector of sectors.sort((a, b) => frame.sectors[a.id].floor - frame.sectors[b.id].floor)) {
    const { floor, ceiling } = frame.sectors[sector.id];
    const rise = ceiling <= floor ? 1 : clamp((floor - ground) / span, -1, 1);
    if (!isLarge(run)) painter.shape(ringsOf(camera, sector, SHADOW), { fill: '#000000', alpha: 0.16 });
    const shade = Math.abs(rise) ** 0.7;
    painter.shape(ringsOf(camera, sector), { fill: mix(theme.floor, rise > 0 ? theme.high : theme.low, shade) });
  }
}

const lineStyles = ['flat', 'lintel', 'step', 'monsters', 'impassable', 'wall', 'special'] as const;

function styleOf(line: Line, { sectors }: Frame): (typeof lineStyles)[number] {
  if (line.special) return 'special';
  if (line.back < 0) return 'wall';
  if (line.impassable) return 'impassable';
  if (line.blocksMonsters) return 'monsters';
  const [front, back] = [sectors[line.front], sectors[line.back]];
  if (front.floor !== back.floor) return 'step';
  return front.ceiling === back.ceiling ? 'flat' : 'lintel';
}

function drawLines(painter: Painter, camera: Camera, theme: Theme, run: Run, frame: Frame): void {
  const weight = theme.scale * (isLarge(run) ? clamp(camera.scale * 2, 0.4, 1) : 1);
  const inks: Record<string, Ink> = {
    flat: { stroke: theme.ledge, alpha: 0.35 },
    lintel: { stroke: theme.ledge, width: 1.25 * weight, dash: weight < 1 ? [] : [5, 4], alpha: 0.8 },
    step: { stroke: theme.ledge, width: 1.25 * weight },
    monsters: { stroke: theme.wall, width: 2.5 * weight, dash: [2, 4] },
    impassable: { stroke: theme.wall, width: 2.5 * weight, dash: [9, 3] },
    wall: { stroke: theme.wall, width: 2 * weight },
    special: { stroke: theme.mover, width: 4 * weight },
  };
  const [west, south, east, north] = camera.region;
  const groups = Object.fromEntries(lineStyles.map((style) => [style, [] as Points[]]));
  for (const line of run.level.lines) {
    const { x1, y1, x2, y2 } = line;
    if (Math.max(x1, x2) < west || Math.min(x1, x2) > east || Math.max(y1, y2) < south || Math.min(y1, y2) > north)
      continue;
    groups[styleOf(line, frame)].push(segment(camera, line));
  }
  // Filling one huge path takes far longer than filling it in parts.
  for (const style of lineStyles)
    for (let i = 0; i < groups[style].length; i += LINES_PER_PATH)
      painter.lines(groups[style].slice(i, i + LINES_PER_PATH), inks[style]);
}

function drawGrid({ painter, camera, theme, run: { blockmap } }: Sheet): void {
  if (BLOCK_SIZE * camera.scale < SMALLEST_BLOCK) return;
  const [west, south, east, north] = camera.region;
  const ink = { stroke: theme.block, alpha: 0.3 };
  const first = (edge: number, origin: number) => origin + Math.ceil((edge - origin) / BLOCK_SIZE) * BLOCK_SIZE;
  for (let x = first(west, blockmap.x); x < east; x += BLOCK_SIZE)
    painter.lines([segment(camera, { x1: x, y1: south, x2: x, y2: north })], ink);
  for (let y = first(south, blockmap.y); y < north; y += BLOCK_SIZE)
    painter.lines([segment(camera, { x1: west, y1: y, x2: east, y2: y })], ink);
}

/** The sectors that move in the run, and the one that the exhibit is about. */
export function moversOf({ run, state, exhibit }: Sheet): number[] {
  const subject = named(run.level.sectors, subjectOf(state, exhibit).sector);
  return [...new Set([...(subject ? [subject.id] : []), ...movingSectors(run)])];
}

function drawBlockbox(sheet: Sheet, id: number): void {
  const { painter, theme, run } = sheet;
  const rect = blocksRect(sheet, run.level.sectors[id].blockbox);
  const unused = run.rules.switches.includes('touch-lists');
  const ink = unused ? { dash: [3, 5], alpha: 0.7 } : { fill: theme.block, fillAlpha: 0.13, width: 1.75 * theme.scale };
  painter.shape([ring(rect)], { stroke: theme.block, ...ink });
  const text = unused ? 'blockbox, no longer used' : `${sectorName(run, id)}’s blockbox`;
  const top = Math.max(rect.y, sheet.camera.rect.y);
  for (const y of [rect.y, rect.y + rect.height]) sheet.reserve({ ...rect, y, height: 1 }, true);
  for (const x of [rect.x, rect.x + rect.width]) sheet.reserve({ ...rect, x, width: 1 }, true);
  sheet.label({
    text,
    beside: { ...rect, y: top, height: 30 * theme.scale },
    inside: true,
    colour: theme.block,
    priority: 1,
  });
}

/** Each line's number, on a tick that points to its front. */
function drawNumbers(sheet: Sheet): void {
  const { painter, camera, theme, run } = sheet;
  for (const line of run.level.lines) {
    const [x1, y1, x2, y2] = segment(camera, line);
    const [x, y, length] = [(x1 + x2) / 2, (y1 + y2) / 2, Math.hypot(x2 - x1, y2 - y1)];
    if (length < 24 || !overlap(around(x, y, 1), camera.rect)) continue;
    const tip = [x - (7 * (y2 - y1)) / length, y + (7 * (x2 - x1)) / length];
    painter.lines([[x, y, ...tip]], { stroke: theme.ledge, width: 1.5 });
    sheet.label({ text: String(line.id), beside: around(tip[0], tip[1], 0), colour: theme.ledge, priority: -1 });
  }
  for (const { id, bounds } of run.level.sectors) {
    const beside = camera.box(bounds.west, bounds.south, bounds.east, bounds.north);
    if (Math.min(beside.width, beside.height) > 48)
      sheet.label({ text: `s${id}`, beside, inside: true, colour: theme.muted, priority: -2 });
  }
}

export function drawLevel(sheet: Sheet): void {
  const { painter, camera, theme, run, frame, layers } = sheet;
  if (isLarge(run)) {
    const still = (target: Painter, view: Camera) => {
      drawVoid(target, view.rect, theme, true);
      drawFloors(target, view, theme, run, run.start);
      drawLines(target, view, theme, run, run.start);
    };
    if (sheet.backdrop) sheet.backdrop(sheet, still);
    else still(painter, camera);
  } else {
    drawVoid(painter, camera.rect, theme);
    drawFloors(painter, camera, theme, run, frame);
  }
  if (layers.grid) drawGrid(sheet);
  const movers = moversOf(sheet);
  if (layers.blockbox) for (const id of movers) drawBlockbox(sheet, id);
  if (!isLarge(run)) {
    drawLines(painter, camera, theme, run, frame);
    for (const line of run.level.lines)
      if (line.x1 === line.x2 || line.y1 === line.y2) sheet.reserve(grow(boundsOf(segment(camera, line)), 1), true);
  }
  for (const id of movers) {
    const ink = { fill: theme.mover, fillAlpha: 0.2, stroke: theme.mover, width: 1.75 * theme.scale };
    painter.shape(ringsOf(camera, run.level.sectors[id]), ink);
  }
  if (layers.numbers) drawNumbers(sheet);
}
