import type { Run } from '../engine/types.ts';
import type { Pair, Selection } from '../model/state.ts';
import { clamp } from './painter.ts';

/** What is at a point of the plan: the smallest thing, else the nearest line within `reach`, else the sector. */
export function pick(run: Run, tic: number, [x, y]: Pair, reach: number): Selection | null {
  const [thing] = run
    .frame(tic)
    .things.flatMap((each) =>
      each && Math.max(Math.abs(each.x - x), Math.abs(each.y - y)) <= Math.max(each.radius, reach) ? each : [],
    )
    .sort((a, b) => a.radius - b.radius);
  if (thing) return { kind: 'thing', index: thing.id };

  let nearest = { index: -1, distance: reach };
  let isInside = false;
  for (const { id, x1, y1, x2, y2, back } of run.level.lines) {
    const [dx, dy] = [x2 - x1, y2 - y1];
    const part = clamp(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy), 0, 1);
    const distance = Math.hypot(x1 + part * dx - x, y1 + part * dy - y);
    if (distance < nearest.distance) nearest = { index: id, distance };
    if (back < 0 && y1 > y !== y2 > y && x < x1 + (dx * (y - y1)) / dy) isInside = !isInside;
  }
  if (nearest.index >= 0) return { kind: 'line', index: nearest.index };
  return isInside ? { kind: 'sector', index: run.sectorAt(x, y) } : null;
}
