/** Findings and fixes on the plan. */
import { computed, signal } from '@preact/signals';
import type { PlanPointer, Tool } from '../components/stage-props.ts';
import { highlight } from '../draw/annotations.ts';
import { drawArrow, segment } from '../draw/marks.ts';
import { around, between, overlap, ring } from '../draw/painter.ts';
import type { Overlay, Sheet } from '../draw/picture.ts';
import type { Finding, Fix, MapReport, Severity } from '../engine/checker-types.ts';
import { formatNumber } from '../model/words.ts';
import { distance, nearest } from '../sandbox/geometry.ts';
import { reachOf } from '../sandbox/tools/tool.ts';
import { listedIn } from './filter.ts';
import { shownFinding, shownMap } from './session.ts';
import { showFinding } from './showing.ts';
import { thingOf } from './staging.ts';

/** Each severity has a shape as well as a colour. The paths are centred in a box of 20. */
export const severityMarks = {
  error: { colour: 'bug', path: 'M-4-9h8l5 5v8l-5 5h-8l-5-5v-8z', sign: 'M-3.3-3.3l6.6 6.6M3.3-3.3l-6.6 6.6' },
  warning: { colour: 'gap', path: 'M0-9.5l10 18h-20z', sign: 'M0-3v5.5M0 4v2.2' },
  note: { colour: 'block', path: 'M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0', sign: '' },
} as const satisfies Record<Severity, unknown>;

const MOST_CAPTIONS = 12;

/** The finding under the pointer, in the list or on the plan. */
export const pointedAt = signal<Finding | undefined>(undefined);
export const previewedFix = signal<Fix | undefined>(undefined);

const marked = computed(() => {
  const cause = shownFinding.value?.cause;
  return shownMap.value ? listedIn(shownMap.value).filter((each) => each.cause !== cause) : [];
});

function drawMark(sheet: Sheet, finding: Finding, isCaptioned: boolean): void {
  const { painter, theme, camera } = sheet;
  const [x, y] = sheet.project(finding.x, finding.y);
  const isPointedAt = finding === pointedAt.value;
  const beside = around(x, y, 10 * theme.scale);
  if (!overlap(beside, camera.rect)) return;
  const { path, sign, colour: name } = severityMarks[finding.severity];
  const [colour, scale] = [theme[name], theme.scale * (isPointedAt ? 1.3 : 1)];
  const ink = finding.latent ? { fill: theme.void, stroke: colour } : { fill: colour, stroke: theme.void };
  if (isPointedAt) painter.circle(x, y, 20 * theme.scale, { fill: colour, fillAlpha: 0.2, stroke: colour });
  painter.glyph(path, x, y, scale, 0, { ...ink, width: 2 });
  if (sign) painter.glyph(sign, x, y, scale, 0, { stroke: theme.void, width: 2.2 });
  sheet.reserve(beside);
  // A title that begins with its cost is too long for the plan, and the cost alone says most.
  const text = finding.impact ? finding.title.replace(/( until | because | without |:).*/, '') : finding.title;
  if (isCaptioned || isPointedAt) sheet.label({ text, beside, colour, bold: true, priority: isPointedAt ? 9 : 1 });
}

function drawSplit(sheet: Sheet, index: number, pieces: number): void {
  const { painter, theme, camera, run } = sheet;
  const [x1, y1, x2, y2] = segment(camera, run.level.lines[index]);
  highlight(sheet, { kind: 'line', index }, theme.fixed);
  for (let i = 1; i < pieces; i++)
    painter.circle(x1 + ((x2 - x1) * i) / pieces, y1 + ((y2 - y1) * i) / pieces, 6, { fill: theme.fixed });
}

function drawFix(sheet: Sheet, fix: Fix): void {
  const { painter, theme, camera, run } = sheet;
  const ink = { stroke: theme.fixed, width: 2 * theme.scale };
  const caption = (text: string, x: number, y: number, radius = 6) =>
    sheet.label({ text, beside: around(...sheet.project(x, y), radius), colour: theme.fixed, bold: true, priority: 8 });
  if (fix.kind === 'nudge') {
    const thing = run.start.things[fix.thing] ?? run.frame(0).things[thingOf(run, fix)];
    const [to, radius] = [sheet.project(fix.x, fix.y), (thing?.radius ?? 16) * camera.scale];
    painter.shape([ring(around(...to, radius))], { ...ink, dash: [5, 3] });
    if (thing) drawArrow(sheet, sheet.project(thing.x, thing.y), to, ink);
    caption(`move to ${fix.x}, ${fix.y}`, fix.x, fix.y, radius);
  } else if (fix.kind === 'flag') {
    for (const index of fix.lines) {
      const { x1, y1, x2, y2 } = run.level.lines[index];
      highlight(sheet, { kind: 'line', index }, theme.fixed);
      caption(`line ${index}`, (x1 + x2) / 2, (y1 + y2) / 2);
    }
  } else if (fix.kind === 'split') {
    for (const index of fix.lines) drawSplit(sheet, index, fix.pieces);
  } else if (fix.kind === 'ceiling') highlight(sheet, { kind: 'sector', index: fix.sector }, theme.fixed);
  else if (fix.kind === 'retype' || fix.kind === 'delete')
    highlight(sheet, { kind: 'thing', index: fix.thing }, theme.fixed);
}

/** Between a thing that was left behind and its floor. */
function drawGap(sheet: Sheet, finding: Finding): void {
  const { theme, frame } = sheet;
  const thing = frame.things[thingOf(sheet.run, finding)];
  const floor = thing && frame.sectors[thing.sector].floor;
  if (!thing || floor === undefined || floor === thing.z) return;
  const [from, to] = [floor, thing.z].map((z) => sheet.project(thing.x, thing.y, z));
  const text = `${formatNumber(Math.abs(thing.z - floor), 0)} ${thing.z > floor ? 'in the air' : 'under the floor'}`;
  drawArrow(sheet, from, to, { stroke: theme.bug, width: 2 * theme.scale });
  sheet.label({ text, beside: between(...from, ...to), colour: theme.bug, bold: true, priority: 4 });
}

export const drawFindings: Overlay = (sheet) => {
  if (sheet.kind === 'side' && shownFinding.value?.kind === 'left-hanging') drawGap(sheet, shownFinding.value);
  if (sheet.kind !== 'plan') return;
  const isOverview = !shownFinding.value;
  // The worst are drawn last, so that they lie on top.
  for (const [rank, finding] of [...marked.value.entries()].reverse())
    drawMark(sheet, finding, isOverview && rank < MOST_CAPTIONS && finding.severity !== 'note');
  if (previewedFix.value) drawFix(sheet, previewedFix.value);
};

const markAt = (pointer: PlanPointer) =>
  nearest(marked.peek(), 1.4 * reachOf(pointer), ({ x, y }) => distance([x, y], pointer.at));

/** The same tool, except that a tap on a mark opens its finding. It reads signals. */
export const withMarks = (tool: Tool): Tool => ({
  ...tool,
  cursor: pointedAt.value ? 'pointer' : tool.cursor,
  move(pointer, dragging) {
    pointedAt.value = markAt(pointer);
    tool.move?.(pointer, dragging);
  },
  tap(pointer) {
    const finding = markAt(pointer);
    pointedAt.value = undefined;
    if (finding) showFinding(shownMap.peek() as MapReport, finding);
    else tool.tap?.(pointer);
  },
});
