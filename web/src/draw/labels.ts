/** Places labels beside what they name, so that none covers another, a thing or a handle. */

import type { Theme } from '../model/theme.ts';
import { clamp, grow, overlap, type Painter, type Rect } from './painter.ts';
import type { Label } from './picture.ts';

const MARGIN = 4;
const NEAR = 7;
const FAR = 24;
/** Standing off on a leader is worse than covering one line, but better than covering two. */
const FAR_COST = 1.5;
const MOST_LABELS = 80;
/** East, west, north, south, then the corners. */
const directions = [1, 0, -1, 0, 0, -1, 0, 1, 1, -1, -1, -1, 1, 1, -1, 1];

export const letterSize = (theme: Theme): number => 13 * theme.scale;

/** Dims whatever lies behind some text. */
function drawPlate(painter: Painter, { x, y, width, height }: Rect, fill: string): void {
  const [right, bottom] = [x + width, y + height];
  const side = (edge: number, out: number) => [
    edge + out,
    y - 1,
    edge + 2 * out,
    y + 1,
    edge + 2 * out,
    bottom - 1,
    edge + out,
    bottom + 1,
  ];
  const [east, west] = [side(right, 2), side(x, -2)];
  painter.shape([[...east, ...[6, 4, 2, 0].flatMap((i) => west.slice(i, i + 2))]], { fill, alpha: 0.78 });
}

type Spot = Rect & { far?: boolean };

function* placesFor({ beside, inside }: Label, width: number, height: number): Generator<Spot> {
  const [x, y] = [beside.x + (beside.width - width) / 2, beside.y + (beside.height - height) / 2];
  const [reachX, reachY] = [(beside.width + width) / 2, (beside.height + height) / 2];
  const distances = inside && beside.width > width && beside.height > height ? [0, NEAR, FAR] : [NEAR, FAR];
  if (distances[0] === 0 || (inside && beside.width === 0)) yield { x, y, width, height };
  for (const distance of distances) {
    const [dx, dy] = distance
      ? [reachX + distance, reachY + distance]
      : [reachX - width - NEAR, reachY - height - NEAR];
    for (let i = 0; i < directions.length; i += 2)
      yield { x: x + directions[i] * dx, y: y + directions[i + 1] * dy, width, height, far: distance === FAR };
  }
}

function countMet(rects: Rect[], spot: Spot): number {
  let count = 0;
  for (const rect of rects) if (overlap(rect, spot)) count++;
  return count;
}

export function labelBoard(painter: Painter, bounds: Rect, theme: Theme) {
  const labels: Label[] = [];
  const taken: Rect[] = [];
  const busy: Rect[] = [];

  function place(label: Label): void {
    const lettering = { fill: label.colour, size: letterSize(theme), bold: label.bold };
    const [width, height] = [painter.measure(label.text, lettering), lettering.size + 2];
    let spot: Spot | undefined;
    let lowest = Infinity;
    for (const each of placesFor(label, width, height)) {
      each.x = clamp(each.x, bounds.x + MARGIN, bounds.x + bounds.width - width - MARGIN);
      each.y = clamp(each.y, bounds.y + MARGIN, bounds.y + bounds.height - height - MARGIN);
      const cost = countMet(taken, each) ? Infinity : countMet(busy, each) + (each.far ? FAR_COST : 0);
      if (cost < lowest) [spot, lowest] = [each, cost];
      if (lowest === 0) break;
    }
    if (!spot) return;
    taken.push({ ...spot, x: spot.x - 8, width: width + 16 });
    if (spot.far) drawLeader(label, spot);
    drawPlate(painter, spot, theme.floor);
    painter.text(label.text, spot.x, spot.y + height / 2, lettering);
  }

  function drawLeader({ beside, colour }: Label, spot: Rect): void {
    const nearest = (rect: Rect, [x, y]: number[]) => [
      clamp(x, rect.x, rect.x + rect.width),
      clamp(y, rect.y, rect.y + rect.height),
    ];
    const end = nearest(grow(spot, 2), [beside.x + beside.width / 2, beside.y + beside.height / 2]);
    painter.lines([[...nearest(beside, end), ...end]], { stroke: colour, alpha: 0.6 });
  }

  return {
    label(label: Label): void {
      if (overlap(grow(label.beside, 1), bounds)) labels.push(label);
    },
    reserve(rect: Rect, soft = false): void {
      (soft ? busy : taken).push(rect);
    },
    draw(): void {
      labels.sort((a, b) => (b.priority ?? 0) - (a.priority ?? 0));
      labels.slice(0, MOST_LABELS).forEach(place);
    },
  };
}
