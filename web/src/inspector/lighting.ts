/** Lights up, on the drawing, whatever a check is about. */
import { highlight } from '../draw/annotations.ts';
import { blocksRect, boxOf } from '../draw/marks.ts';
import { around, ring } from '../draw/painter.ts';
import type { Overlay, Sheet } from '../draw/picture.ts';
import type { Box, EngineEvent } from '../engine/types.ts';
import { formatNumber } from '../model/words.ts';

const insideCheck = [
  'box-tested',
  'block-scanned',
  'thing-tested',
  'line-tested',
  'scan-ended',
  'line-skipped',
  'move-tried',
];

function lightBlocks(sheet: Sheet, blocks: Box): void {
  const { block, scale } = sheet.theme;
  if (sheet.kind === 'plan')
    sheet.painter.shape([ring(blocksRect(sheet, blocks))], {
      fill: block,
      fillAlpha: 0.2,
      stroke: block,
      width: 3 * scale,
    });
}

/** The box being tested, and in the side view the floor found so far. */
function lightBox(sheet: Sheet, box: EngineEvent<'box-tested'>, floor: number): void {
  const { painter, theme } = sheet;
  const thing = sheet.frame.things[box.thing];
  const rect = boxOf(sheet, { ...box, z: thing?.z ?? box.floor, height: thing?.height ?? 0 });
  painter.shape([ring(rect)], { fill: theme.glow, fillAlpha: 0.22, stroke: theme.gap, width: 2.5 * theme.scale });
  sheet.reserve(rect);
  if (sheet.kind === 'plan') return;
  const level = { ...rect, x: rect.x - 10, y: sheet.camera.y(floor), width: rect.width + 20, height: 0 };
  painter.lines([ring(level).slice(0, 4)], { stroke: theme.gap, width: 3 * theme.scale });
  sheet.label({
    text: `floor so far: ${formatNumber(floor)}`,
    beside: level,
    colour: theme.gap,
    priority: 5,
    bold: true,
  });
}

function lightIntercept(sheet: Sheet, trace: EngineEvent<'trace-started'>, fraction: number): void {
  const [x, y] = sheet.project(trace.x + trace.dx * fraction, trace.y + trace.dy * fraction, trace.z);
  sheet.painter.circle(x, y, 8, { stroke: sheet.theme.gap, width: 2.5 });
  sheet.label({
    text: `fraction ${formatNumber(fraction, 3)}`,
    beside: around(x, y, 9),
    colour: sheet.theme.gap,
    priority: 5,
  });
}

export function lighting(events: readonly EngineEvent[], check: number): Overlay {
  const event = events[check];
  const earlier = events.slice(0, check + 1);
  const box = earlier.findLast((each) => each.kind === 'box-tested');
  const heights = earlier.findLast((each) => each.kind === 'box-tested' || each.kind === 'line-tested');
  const trace = earlier.findLast((each) => each.kind === 'trace-started');
  return (sheet) => {
    const colour = event.kind === 'line-skipped' ? sheet.theme.muted : sheet.theme.glow;
    if ('column' in event)
      lightBlocks(sheet, { west: event.column, east: event.column, south: event.row, north: event.row });
    if (event.kind === 'sector-scanned' && !event.byTouchList) lightBlocks(sheet, event);
    if (box && heights && insideCheck.includes(event.kind)) lightBox(sheet, box, heights.floor);
    else if ('thing' in event) highlight(sheet, { kind: 'thing', index: event.thing }, colour);
    else if ('sector' in event) highlight(sheet, { kind: 'sector', index: event.sector }, colour);
    if ('line' in event) highlight(sheet, { kind: 'line', index: event.line }, colour);
    if ('other' in event) highlight(sheet, { kind: 'thing', index: event.other }, colour);
    if ('blocker' in event) highlight(sheet, { kind: 'thing', index: event.blocker }, sheet.theme.bug);
    if (trace && 'fraction' in event) lightIntercept(sheet, trace, event.fraction);
  };
}
