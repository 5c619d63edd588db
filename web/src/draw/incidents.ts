/** Marks each bug where it happened, from its tic on. */
import type { Incident, ThingState } from '../engine/types.ts';
import { subjectThing } from '../model/staging.ts';
import { formatNumber } from '../model/words.ts';
import { boxOf, drawArrow, segment } from './marks.ts';
import { around, between, clamp, grow, ring } from './painter.ts';
import type { Sheet } from './picture.ts';
import type { Section } from './section.ts';
import { isInSection } from './things.ts';

const MOST_MARKS = 24;

function drawJump(sheet: Sheet, thing: ThingState, { from, to }: Incident<'snap' | 'flicker'>): void {
  const { painter, theme } = sheet;
  const text = `z ${formatNumber(from)} → ${formatNumber(to)}`;
  if (sheet.kind === 'plan') {
    const halo = grow(boxOf(sheet, thing), 4);
    painter.shape([ring(halo)], { stroke: theme.bug, width: 1.5 * theme.scale, dash: [4, 3] });
    return;
  }
  const [before, after] = [from, to].map((z) => boxOf(sheet, { ...thing, z }));
  painter.shape([ring(before)], { stroke: theme.thing, dash: [4, 3], alpha: 0.8, width: theme.scale });
  const x = before.x + before.width / 2;
  const [start, end] =
    to > from ? [before.y - 3, after.y + after.height + 3] : [before.y + before.height + 3, after.y - 3];
  if ((start - end) * (to - from) > 0)
    drawArrow(sheet, [x, start], [x, end], { stroke: theme.bug, width: 2 * theme.scale });
  sheet.reserve(before, true);
  sheet.label({
    text,
    beside: between(before.x, start, before.x + before.width, end),
    colour: theme.bug,
    priority: 4,
    bold: true,
  });
}

/** Joins a moving sector to the thing that it should never have noticed. */
function drawReach(sheet: Sheet, thing: ThingState, incident: Incident<'wrong-block' | 'remote-crush'>): void {
  const { theme, run, camera } = sheet;
  const box = boxOf(sheet, thing);
  if (sheet.kind === 'side') {
    const room = incident.gap > 0 ? `in a gap of ${formatNumber(incident.gap)}` : 'with no gap at all';
    const text = `${formatNumber(incident.height)} tall ${room}`;
    sheet.label({ text, beside: box, colour: theme.bug, priority: 4, bold: true });
    return;
  }
  const { west, south, east, north } = run.level.sectors[incident.sector].bounds;
  const [x, y] = [camera.x(clamp(thing.x, west, east)), camera.y(clamp(thing.y, south, north))];
  const near = [clamp(x, box.x, box.x + box.width), clamp(y, box.y, box.y + box.height)];
  const blocks = incident.kind === 'wrong-block';
  const ends: [number, number][] = [
    [near[0], near[1]],
    [x, y],
  ];
  if (Math.hypot(near[0] - x, near[1] - y) > 12) {
    drawArrow(sheet, ends[blocks ? 0 : 1], ends[blocks ? 1 : 0], {
      stroke: theme.bug,
      width: 2 * theme.scale,
      dash: [5, 4],
    });
    sheet.reserve(grow(between(x, y, near[0], near[1]), 2), true);
  }
  const beside = around((x + near[0]) / 2, (y + near[1]) / 2, 6);
  sheet.label({ text: blocks ? 'blocks' : 'crushes', beside, colour: theme.bug, priority: 4, bold: true });
}

function drawIncident(sheet: Sheet, incident: Incident): void {
  const { painter, theme, camera, run } = sheet;
  const thing = sheet.frame.things[incident.thing];
  const mark = (text: string, beside = around(...sheet.project(incident.x, incident.y, incident.z), 8)) =>
    sheet.label({ text, beside, colour: theme.bug, priority: 4, bold: true });
  if (incident.kind === 'wall-crossed' || incident.kind === 'lost-wall') {
    if (sheet.kind === 'side') return;
    const radius = Math.max(16, 14 * camera.scale);
    painter.clip(
      around(...sheet.project(incident.x, incident.y), incident.kind === 'lost-wall' ? 24 : 1.6 * radius),
      () =>
        painter.lines([segment(camera, run.level.lines[incident.line])], { stroke: theme.bug, width: 4 * theme.scale }),
    );
    if (incident.kind === 'lost-wall') mark('wall missed');
  } else if (!thing || incident.kind === 'ghost-hit') return;
  else if (incident.kind === 'snap' || incident.kind === 'flicker') drawJump(sheet, thing, incident);
  else if (incident.kind === 'left-hanging') mark('left behind', boxOf(sheet, thing));
  else drawReach(sheet, thing, incident);
}

/** A block that has let go, or a jump that the thing has since fallen from. */
function isOver({ run, tic }: Sheet, incident: Incident): boolean {
  if (incident.kind === 'snap') return run.frame(tic).things[incident.thing]?.z !== incident.to;
  return incident.kind === 'wrong-block' && !incident.isSnap && incident.lastTic < tic - 1;
}

export function drawIncidents(sheet: Sheet, section?: Section): void {
  const latest = new Map<string, Incident>();
  for (const incident of sheet.run.incidents)
    if (incident.tic <= sheet.tic && incident.kind !== 'flicker')
      latest.set(`${incident.kind} ${incident.thing}`, incident);
  const subject = subjectThing(sheet.run, sheet.state, sheet.exhibit);
  const said = new Set<string>();
  const label: Sheet['label'] = (each) => said.has(each.text) || (said.add(each.text) && sheet.label(each));
  const marks = [...latest.values()].sort((a, b) => Number(b.thing === subject) - Number(a.thing === subject));
  for (const incident of marks.slice(0, MOST_MARKS)) {
    const thing = sheet.frame.things[incident.thing];
    const isInView = !section || (thing && isInSection(section, thing, subject));
    if (isInView && !isOver(sheet, incident)) drawIncident({ ...sheet, label }, incident);
  }
}
