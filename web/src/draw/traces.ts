/** Hitscans: where each went, and where the engine believed the lines to be. */
import type { EngineEvent } from '../engine/types.ts';
import { cues } from '../model/cues.ts';
import { endings, isMisplaced, perRun } from '../model/per-run.ts';
import { formatNumber, wallName } from '../model/words.ts';
import { drawIcon, icons } from './icons.ts';
import { boundsOf, reserveLine, segment, visible } from './marks.ts';
import { around, clamp, type Points, type Rect } from './painter.ts';
import type { Sheet } from './picture.ts';

interface Trace {
  start: EngineEvent<'trace-started'>;
  /** Lines that overflow put somewhere ahead. */
  ghosts: EngineEvent<'intercept'>[];
  end?: EngineEvent<'trace-ended'>;
}

const MOST_TRACES = 32;

const tracesOf = perRun((run) => {
  const traces: Trace[] = [];
  if (!endings(run).some(({ kind }) => kind === 'trace-ended')) return traces;
  const { hold, subject } = cues.get(run) ?? {};
  for (const event of run.find(['trace-started', 'intercept', 'trace-ended'], hold, hold)) {
    const trace = traces.at(-1);
    if (event.kind === 'trace-started') traces.push({ start: event, ghosts: [] });
    else if (!trace || trace.end) continue;
    else if (event.kind === 'trace-ended') trace.end = event;
    else if (event.line >= 0 && event.fraction > 0 && isMisplaced(event)) trace.ghosts.push(event);
  }
  return traces.filter(({ start }) => start.thing === (subject ?? start.thing));
});

/** The place on a segment's line that has this x (axis 0) or y (axis 1). */
function pointOn([x1, y1, x2, y2]: Points, axis: 0 | 1, value: number): Rect {
  const part = (axis ? (value - y1) / (y2 - y1) : (value - x1) / (x2 - x1)) || 0;
  return around(x1 + (x2 - x1) * part, y1 + (y2 - y1) * part, 4);
}

/** The real line's shadow through the shooter, at the distance that the engine worked out. */
function drawGhost(sheet: Sheet, { x, y }: Trace['start'], intercept: EngineEvent<'intercept'>, isHit: boolean): void {
  const { painter, camera, theme, run } = sheet;
  const line = run.level.lines[intercept.line];
  const ratio = intercept.fraction / intercept.trueFraction;
  if (!Number.isFinite(ratio)) return;
  const [x1, x2] = [line.x1, line.x2].map((end) => x + (end - x) * ratio);
  const [y1, y2] = [line.y1, line.y2].map((end) => y + (end - y) * ratio);
  const [real, ghost] = [segment(camera, line), segment(camera, { x1, y1, x2, y2 })];
  const shooter = sheet.project(x, y);
  for (const ends of [real, ghost])
    painter.shape([[...shooter, ...ends]], { fill: theme.ghost, alpha: isHit ? 0.09 : 0.04 });
  painter.lines([real], { stroke: theme.ghost, width: 4 * theme.scale });
  if (isHit) painter.lines([ghost], { stroke: theme.ghost, width: 12 * theme.scale, alpha: 0.2 });
  painter.lines([ghost], { stroke: theme.ghost, width: 3 * theme.scale, dash: [6, 4], alpha: isHit ? 1 : 0.5 });
  reserveLine(sheet, ghost, 4);
  const text = intercept.fraction > 1 ? 'ghost, too far to hit' : `ghost of ${wallName(run, line.id)}`;
  const shown = visible(sheet, boundsOf(ghost));
  const isUpright = shown.height > shown.width;
  const beside = isUpright
    ? pointOn(ghost, 1, shown.y + Math.min(shown.height / 4, 20))
    : pointOn(ghost, 0, shown.x + shown.width * 0.8);
  sheet.label({ text, beside, colour: theme.ghost, priority: 4, bold: isHit });
}

function drawTrace(sheet: Sheet, { start, ghosts, end }: Trace, isLatest: boolean, labelled: boolean): void {
  const { painter, theme } = sheet;
  const at = (part: number) =>
    sheet.project(start.x + start.dx * part, start.y + start.dy * part, start.z + start.slope * start.range * part);
  const stopped = end && end.result !== 'nothing' ? end : undefined;
  const reach = stopped?.fraction ?? 1;
  const progress = clamp(sheet.time - start.tic + 1, 0, 1);
  const colour = start.purpose === 'shoot' ? theme.gap : theme.player;
  const alpha = isLatest ? 1 : 0.35;
  painter.lines([[...at(0), ...at(1)]], { stroke: colour, dash: [2, 4], alpha: 0.6 * alpha });
  if (progress > 0)
    painter.lines([[...at(0), ...at(reach * progress)]], { stroke: colour, width: 2 * theme.scale, alpha });
  reserveLine(sheet, [...at(0), ...at(reach)], 2);
  if (sheet.kind === 'plan' && labelled)
    for (const ghost of ghosts) drawGhost(sheet, start, ghost, stopped?.line === ghost.line);
  if (progress < 1) return;
  const [x, y] = at(reach);
  const size = (labelled ? 9 : 5) * theme.scale;
  if (stopped && stopped.result !== 'sky') drawIcon(painter, theme, icons.burst, [x, y], size, colour);
  if (!labelled) return;
  const axis = Math.abs(start.dx) > Math.abs(start.dy) ? 'x' : 'y';
  const what = `${start.purpose === 'shoot' ? 'bullet ' : ''}${stopped?.result === 'thing' ? 'hits' : 'stops'} here`;
  const place = stopped && sheet.layers.numbers ? `: ${axis} ${formatNumber(stopped[axis], 0)}` : '';
  const text = stopped ? what + place : 'as far as it reaches';
  sheet.reserve(around(x, y, size));
  sheet.label({ text, beside: around(x, y, size), colour, priority: 3 });
}

export function drawTraces(sheet: Sheet): void {
  const all = tracesOf(sheet.run);
  const due = sheet.withoutPreview ? sheet.tic : Math.max(Math.ceil(sheet.time), all[0]?.start.tic ?? 0);
  const traces = all.filter(({ start }) => start.tic <= due).slice(-MOST_TRACES);
  const latestTic = traces.at(-1)?.start.tic;
  const latest = traces.filter(({ start }) => start.tic === latestTic);
  for (const trace of traces)
    drawTrace(sheet, trace, latest.includes(trace), latest.length <= 2 ? latest.includes(trace) : trace === latest[0]);
}
