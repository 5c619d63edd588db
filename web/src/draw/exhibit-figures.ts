/** The drawing that only some exhibits ask for: `marks` and `scan`. */
import type { MarkSpec } from '../model/exhibit.ts';
import { evaluate } from '../model/facts.ts';
import { plainText } from '../model/prose.ts';
import { isDue } from './annotations.ts';
import { drawArrow, visible } from './marks.ts';
import { around, between, grow, overlap, ring } from './painter.ts';
import type { Sheet } from './picture.ts';
import { drawScan } from './scan.ts';

/** In pixels. Labels keep off a mark this thin, as they do off a wall. */
const LINE_LIKE = 16;

function drawMark(sheet: Sheet, { kind, from, to, text, concept }: MarkSpec): void {
  const { painter, run, tic, theme } = sheet;
  const [[x1, y1], [x2, y2]] = [from, to].map((place) => {
    const [x, y, z] = evaluate(place, run, tic);
    return sheet.project(x, y, z);
  });
  if (!Number.isFinite(x1 + y1 + x2 + y2)) return;
  const colour = theme[concept ?? 'muted'];
  const ink = { stroke: colour, width: 1.5 * theme.scale };
  const bounds = between(x1, y1, x2, y2);
  if (kind === 'arrow') drawArrow(sheet, [x1, y1], [x2, y2], ink);
  else if (kind === 'box') painter.shape([ring(bounds)], { ...ink, fill: colour, fillAlpha: 0.12, dash: [5, 4] });
  else painter.lines([[x1, y1, x2, y2]], { ...ink, dash: kind === 'line' ? [6, 4] : [] });
  if (kind === 'span') {
    const angle = Math.atan2(y2 - y1, x2 - x1);
    const bar = (x: number, y: number) => [5, -5].flatMap((by) => [x - by * Math.sin(angle), y + by * Math.cos(angle)]);
    painter.lines([bar(x1, y1), bar(x2, y2)], ink);
  }
  if (sheet.isCloseUp && !overlap(grow(bounds, 1), sheet.camera.rect)) return;
  const { x, y, width, height } = visible(sheet, bounds);
  if (Math.min(width, height) <= LINE_LIKE) sheet.reserve(grow(bounds, 1), true);
  const beside = kind === 'box' ? { x, y, width, height } : around(x + width / 2, y + height / 2, 1);
  if (text) sheet.label({ text: plainText(text, run, tic), beside, colour, inside: kind === 'box', priority: 3 });
}

export function drawFigures(sheet: Sheet, isInsideTic: boolean): void {
  for (const mark of sheet.staging.marks ?? []) if (isDue(sheet, mark)) drawMark(sheet, mark);
  if (sheet.kind === 'plan' && !isInsideTic) drawScan(sheet);
}
