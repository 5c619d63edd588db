/** The exhibit's own labels, the selection, and the plan's scale. */
import type { LabelSpec, MarkSpec, Place } from '../model/exhibit.ts';
import { evaluate, holds, named, thingId } from '../model/facts.ts';
import { plainText } from '../model/prose.ts';
import type { Selection } from '../model/state.ts';
import { formatNumber, numberInMap, plural, sectorName, spaced, thingLabel } from '../model/words.ts';
import { letterSize } from './labels.ts';
import { boundsOf, boxOf, isLarge, ringsOf, segment, visible } from './marks.ts';
import { around, grow, overlap, type Rect, ring } from './painter.ts';
import type { Sheet } from './picture.ts';

/** The plan labels what lies beyond its edge at that edge. A close-up leaves it to the plan. */
const partInSight = (sheet: Sheet, rect: Rect) =>
  sheet.isCloseUp && !overlap(grow(rect, 1), sheet.camera.rect) ? undefined : visible(sheet, rect);

const isPlace = (at: LabelSpec['at']): at is Place => Array.isArray(at) || typeof at === 'function';

function anchorOf(sheet: Sheet, { at, z = 0 }: LabelSpec): Rect | undefined {
  const { run, tic, camera, frame } = sheet;
  if (isPlace(at)) return around(...sheet.project(...evaluate(at, run, tic), evaluate(z, run, tic)), 0);
  if ('thing' in at) {
    const thing = frame.things[thingId(run, at.thing)];
    return thing && grow(boxOf(sheet, thing), Math.max(0, 9 - thing.radius * camera.scale));
  }
  if ('line' in at) {
    const line = named(run.level.lines, at.line);
    if (!line) return undefined;
    const floor = frame.sectors[line.front].floor + 24;
    const ends = [...sheet.project(line.x1, line.y1, floor), ...sheet.project(line.x2, line.y2, floor)];
    const part = partInSight(sheet, boundsOf(ends));
    return part && around(part.x + part.width / 2, part.y + part.height / 2, 2);
  }
  const sector = named(run.level.sectors, at.sector);
  if (!sector) return undefined;
  const { west, south, east, north } = sector.bounds;
  const { floor } = frame.sectors[sector.id];
  return partInSight(
    sheet,
    boundsOf([...sheet.project(west, south, floor), ...sheet.project(east, north, floor + 32)]),
  );
}

/** A scene that is no exhibit is labelled with its own names. */
function ownNames({ run }: Sheet): LabelSpec[] {
  if (isLarge(run)) return [];
  const things = run.things.flatMap((thing) => (thing?.name && !thing.type.missile ? thing : []));
  return [
    ...things.map(
      ({ id, name }): LabelSpec => ({
        text: thingLabel(run, id),
        at: { thing: name },
        concept: name === 'player' ? 'player' : 'thing',
      }),
    ),
    ...run.level.sectors.slice(1).map(
      ({ id, name }): LabelSpec => ({
        text: numberInMap({ name }) ? sectorName(run, id) : spaced(name),
        at: { sector: name },
      }),
    ),
  ];
}

export function isDue({ kind, run, tic }: Sheet, { in: where = 'plan', when }: LabelSpec | MarkSpec): boolean {
  return (where === 'both' || where === kind) && holds(when, run, tic);
}

export function annotate(sheet: Sheet): void {
  const { run, tic, theme } = sheet;
  for (const spec of sheet.staging.labels ?? ownNames(sheet)) {
    const beside = isDue(sheet, spec) && anchorOf(sheet, spec);
    if (!beside) continue;
    const colour = theme[spec.concept ?? 'muted'];
    const text = plainText(spec.text, run, tic);
    const name = spec.concept && sheet.kind === 'plan' && 'line' in spec.at && spec.at.line;
    for (const line of name ? run.level.lines : [])
      if (line.name === name)
        sheet.painter.lines([segment(sheet.camera, line)], { stroke: colour, width: 3.5 * theme.scale });
    sheet.label({ text, beside, colour, inside: isPlace(spec.at) || 'sector' in spec.at, priority: 2 });
  }
}

/** Outlines a thing, line or sector. */
export function highlight(sheet: Sheet, { kind, index }: Selection, colour: string): void {
  const { painter, camera, run, theme } = sheet;
  const ink = { stroke: colour, width: 2.5 * theme.scale };
  const [thing, line, sector] = [sheet.frame.things[index], run.level.lines[index], run.level.sectors[index]];
  if (kind === 'thing' && thing)
    painter.shape([ring(grow(boxOf(sheet, thing), Math.max(3, 12 - thing.radius * camera.scale)))], ink);
  if (sheet.kind === 'side') return;
  if (kind === 'sector' && sector) painter.shape(ringsOf(camera, sector), { ...ink, fill: colour, fillAlpha: 0.1 });
  if (kind === 'line' && line) {
    painter.lines([segment(camera, line)], { ...ink, width: 11 * theme.scale, alpha: 0.3 });
    painter.lines([segment(camera, line)], ink);
  }
}

/** Gives a selected thing's position beside it, for when the inspector is out of sight. */
export function drawSelection(sheet: Sheet, selection: Selection): void {
  const { theme, frame } = sheet;
  const thing = selection.kind === 'thing' && frame.things[selection.index];
  highlight(sheet, selection, theme.text);
  if (!thing || sheet.kind === 'side') return;
  const text = [thing.x, thing.y, thing.z]
    .map((value, i) => `${['x', 'y', 'height'][i]} ${formatNumber(value, 1)}`)
    .join(', ');
  sheet.label({ text, beside: grow(boxOf(sheet, thing), 3), colour: theme.text, priority: 3 });
}

/** Writes in a corner of the view, after a scale bar of `bar` pixels: the top left, unless that would hide something. */
export function drawCaption(sheet: Sheet, isFree: (rect: Rect) => boolean, text: string, bar = 0): void {
  const { painter, theme, camera } = sheet;
  const { rect } = camera;
  const lettering = { fill: theme.muted, size: letterSize(theme, rect) * 0.88 };
  const indent = bar && bar + 6;
  const [width, height] = [indent + painter.measure(text, lettering) + 18, 20 * theme.scale];
  const [left, right] = [rect.x - 1, rect.x + rect.width - width + 1];
  const [top, bottom] = [rect.y - 1, rect.y + rect.height - height + 1];
  const corners = [top, bottom].flatMap((y) => [left, right].map((x) => ({ x, y, width, height })));
  const tab = corners.find(isFree);
  if (!tab) return;
  const [x, y] = [tab.x + 9, tab.y + height / 2];
  painter.shape([ring(tab)], { fill: theme.panel, stroke: theme.border });
  if (bar) painter.lines([[x, y - 3, x, y + 3, x + bar, y + 3, x + bar, y - 3]], { stroke: theme.muted });
  painter.text(text, x + indent, y, lettering);
  sheet.reserve(grow(tab, 2));
}

/** A round distance that suits a scale bar, in words and in pixels. */
export function scaleBar({ theme, camera }: Sheet): [text: string, bar: number] {
  const units = 2 ** Math.floor(Math.log2((48 * theme.scale) / camera.scale));
  return [plural(units, 'unit'), units * camera.scale];
}
