/** The boxes at which the engine tested a projectile, and the ground between them that it never saw. */
import type { EngineEvent } from '../engine/types.ts';
import { cues } from '../model/cues.ts';
import { perRun } from '../model/per-run.ts';
import { formatNumber, plural } from '../model/words.ts';
import { boxOf } from './marks.ts';
import { between, overlap, type Points, type Rect, ring } from './painter.ts';
import type { Sheet } from './picture.ts';

type Test = EngineEvent<'move-tried'>;

const MOST_FLIGHTS = 12;
const TRACED_TICS = 8;
const SMALLEST_LABELLED_BOX = 8;

/** Each projectile's tests, up to the one that stopped it. */
export const flightsOf = perRun((run) => {
  const flights = new Map<number, Test[]>();
  if (!run.things.some((thing) => thing?.type.missile)) return [];
  const { subject, hold = 0 } = cues.get(run) ?? {};
  // A whole level's moves are too many to list.
  for (const test of subject
    ? run.find(['move-tried'], hold - TRACED_TICS, hold + TRACED_TICS)
    : run.find(['move-tried'])) {
    if (!run.things[test.thing]?.type.missile || (subject ?? test.thing) !== test.thing) continue;
    const tests = flights.get(test.thing) ?? [];
    if ((tests.at(-1)?.result ?? 'ok') === 'ok') tests.push(test);
    flights.set(test.thing, tests);
  }
  return [...flights.values()];
});

/** What a box sweeps on its way to another that it does not overlap, less the two boxes. */
function sweptGap(a: Rect, b: Rect): Points {
  const [right, down] = [b.x > a.x, b.y > a.y];
  const corner = ({ x, y, width }: Rect, east: boolean, south: boolean) => [
    x + (east ? width : 0),
    y + (south ? width : 0),
  ];
  return [
    ...corner(a, right, !down),
    ...corner(a, right, down),
    ...corner(a, !right, down),
    ...corner(b, !right, down),
    ...corner(b, !right, !down),
    ...corner(b, right, !down),
  ];
}

function labelTest(sheet: Sheet, test: Test, before: Test | undefined, boxAt: (test: Test) => Rect, radius: number) {
  const { theme } = sheet;
  const axis = Math.abs(test.x - (before?.x ?? test.fromX)) > Math.abs(test.y - (before?.y ?? test.fromY)) ? 'x' : 'y';
  const span = (each: Test) =>
    sheet.layers.numbers
      ? `: ${axis} ${formatNumber(each[axis] - radius, 1)} to ${formatNumber(each[axis] + radius, 1)}`
      : '';
  const refused = test.result !== 'ok';
  const text = `${refused ? 'stopped' : 'checked'} here${span(test)}`;
  sheet.label({ text, beside: boxAt(test), colour: refused ? theme.fixed : theme.text, priority: 3, pointed: true });
  if (!before) return;
  const gap = Math.abs(test[axis] - before[axis]) - 2 * radius;
  const [a, b] = [boxAt(before), boxAt(test)];
  if (gap >= 0.05 && !refused) {
    const [x, y, half] = [(a.x + b.x + a.width) / 2, (a.y + b.y + a.width) / 2, a.width / 2];
    const beside = axis === 'y' ? between(x - half, y, x + half, y) : between(x, y - half, x, y + half);
    sheet.label({
      text: `${plural(Number(gap.toFixed(1)), 'unit')} never checked`,
      pointed: true,
      beside,
      colour: theme.gap,
      priority: 4,
    });
  }
  const when = before.tic === test.tic ? 'checked halfway' : 'the check before';
  sheet.label({ text: when + span(before), beside: a, colour: theme.muted, priority: 2, pointed: true });
}

function drawFlight(sheet: Sheet, tests: Test[], labelled: boolean): void {
  const { painter, theme, camera, run, tic } = sheet;
  const radius = run.things[tests[0].thing]?.type.radius ?? 0;
  const boxAt = (test: Test) => boxOf(sheet, { ...test, radius, height: 0 });
  const latest = tests.findLastIndex((test) => test.tic <= tic);
  for (const [i, test] of tests.entries()) {
    const box = boxAt(test);
    if (!overlap(box, camera.rect) || (sheet.withoutPreview && i > latest)) continue;
    const [isPast, isNow] = [i <= latest, i === latest];
    const previous = i > 0 ? boxAt(tests[i - 1]) : box;
    if (isPast && !overlap(previous, box))
      painter.shape([sweptGap(previous, box)], {
        fill: theme.glow,
        alpha: isNow || sheet.staging.ownLabelsOnly ? 0.65 : 0.22,
      });
    const colour = test.result === 'ok' ? theme.thing : theme.fixed;
    painter.shape([ring(box)], {
      stroke: colour,
      fill: isPast ? colour : undefined,
      fillAlpha: isNow ? 0.14 : 0.07,
      width: (isNow ? 2 : 1.25) * theme.scale,
      alpha: isNow ? 1 : isPast ? 0.7 : 0.25,
      dash: test.result === 'ok' ? [] : [5, 3],
    });
    sheet.reserve(box, i !== latest && i !== latest - 1);
  }
  const isSteady = sheet.time === tic;
  if (labelled && isSteady && latest >= 0 && 2 * radius * camera.scale >= SMALLEST_LABELLED_BOX)
    labelTest(sheet, tests[latest], tests[latest - 1], boxAt, radius);
}

export function drawMissiles(sheet: Sheet): void {
  const all = flightsOf(sheet.run);
  const begun = all.filter(([first]) => first.tic <= sheet.tic);
  const flights = (begun.length > 0 ? begun : all.slice(0, 1)).slice(-MOST_FLIGHTS);
  for (const tests of flights) drawFlight(sheet, tests, flights.length <= 2);
}
