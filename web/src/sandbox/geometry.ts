/** Plane geometry for drawing, in whole map units. */
import { clamp } from '../draw/painter.ts';
import type { Line } from '../engine/types.ts';
import type { Pair } from '../model/state.ts';

export type Edge = [from: Pair, to: Pair];

export const plus = (a: Pair, b: Pair): Pair => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Pair, b: Pair): Pair => [a[0] - b[0], a[1] - b[1]];
export const distance = (a: Pair, b: Pair): number => Math.hypot(...minus(a, b));
export const samePlace = (a: Pair, b: Pair): boolean => a[0] === b[0] && a[1] === b[1];
export const snapTo = (step: number, [x, y]: Pair): Pair => [Math.round(x / step) * step, Math.round(y / step) * step];

export function middleOf(points: Pair[]): Pair {
  const [x, y] = points.reduce(plus);
  return [x / points.length, y / points.length];
}

/** In degrees, to a hundredth. */
export function headingOf(from: Pair, to: Pair): number {
  const [dx, dy] = minus(to, from);
  return ((Math.round((Math.atan2(dy, dx) * 18000) / Math.PI) + 36000) % 36000) / 100;
}

const COMPASS_PULL_DEGREES = 2;

/** Due south and the like matter to the engine, and are hard to point at. */
export function alignWithCompass(from: Pair, to: Pair): Pair {
  const heading = headingOf(from, to);
  const eighths = Math.round(heading / 45);
  if (Math.abs(heading - 45 * eighths) > COMPASS_PULL_DEGREES) return to;
  const length = Math.round(Math.max(...minus(to, from).map(Math.abs)));
  const [east, north] = snapTo(1, [Math.cos((eighths * Math.PI) / 4), Math.sin((eighths * Math.PI) / 4)]);
  return plus(from, [east * length, north * length]);
}

export const edgeOf = ({ x1, y1, x2, y2 }: Line): Edge => [
  [x1, y1],
  [x2, y2],
];

export const edgesOf = (corners: Pair[]): Edge[] => corners.map((from, i) => [from, corners[(i + 1) % corners.length]]);

export const rectCorners = ([x1, y1]: Pair, [x2, y2]: Pair): Pair[] => [
  [x1, y1],
  [x1, y2],
  [x2, y2],
  [x2, y1],
];

/** How far along the edge its nearest point is, from 0 to 1. */
function partAlong([from, to]: Edge, point: Pair): number {
  const [[dx, dy], [x, y]] = [minus(to, from), minus(point, from)];
  return clamp((x * dx + y * dy) / (dx * dx + dy * dy || 1), 0, 1);
}

export function nearestOnEdge(edge: Edge, point: Pair): Pair {
  const [part, [dx, dy]] = [partAlong(edge, point), minus(edge[1], edge[0])];
  return plus(edge[0], [dx * part, dy * part]);
}

export const distanceToEdge = (edge: Edge, point: Pair): number => distance(point, nearestOnEdge(edge, point));

export const liesOn = (edge: Edge, point: Pair): boolean => distanceToEdge(edge, point) < 1e-6;

const commonDivisor = (a: number, b: number): number => (b ? commonDivisor(b, a % b) : Math.abs(a));

/** The nearest whole point that is exactly on the edge. On an awkward slant that is one of its ends. */
export function wholePointOn(edge: Edge, near: Pair): Pair {
  const [dx, dy] = minus(edge[1], edge[0]);
  const steps = commonDivisor(dx, dy) || 1;
  const step = Math.round(partAlong(edge, near) * steps);
  return plus(edge[0], [(dx / steps) * step, (dy / steps) * step]);
}

export const encloses = (corners: Pair[], [x, y]: Pair): boolean =>
  edgesOf(corners).filter(([[x1, y1], [x2, y2]]) => y1 > y !== y2 > y && x < x1 + ((x2 - x1) * (y - y1)) / (y2 - y1))
    .length %
    2 ===
  1;

/** The item nearest by some measure, if any is within reach. */
export function nearest<T>(items: readonly T[], reach: number, measure: (item: T) => number): T | undefined {
  let [best, least]: [T | undefined, number] = [undefined, reach];
  for (const item of items) {
    const away = measure(item);
    if (away <= least) [best, least] = [item, away];
  }
  return best;
}
