/** Converts between map units and pixels. */
import type { Pair, Region } from '../model/state.ts';
import type { Rect } from './painter.ts';

/** In the plan, y is north. In the side view, x is the distance along the cut and y is height. */
export interface Camera {
  rect: Rect;
  /** All that is in sight. */
  region: Region;
  /** Pixels per unit, across and up. They differ only in the side view. */
  scale: number;
  scaleY: number;
  x(mapX: number): number;
  y(mapY: number): number;
  toMap(x: number, y: number): Pair;
  box(west: number, south: number, east: number, north: number): Rect;
}

export function makeCamera(rect: Rect, [centreX, centreY]: Pair, scale: number, scaleY = scale): Camera {
  const west = centreX - rect.width / 2 / scale;
  const north = centreY + rect.height / 2 / scaleY;
  const x = (mapX: number) => rect.x + (mapX - west) * scale;
  const y = (mapY: number) => rect.y + (north - mapY) * scaleY;
  return {
    rect,
    region: [west, 2 * centreY - north, 2 * centreX - west, north],
    scale,
    scaleY,
    x,
    y,
    toMap: (px, py) => [west + (px - rect.x) / scale, north - (py - rect.y) / scaleY],
    box: (w, s, e, n) => ({ x: x(w), y: y(n), width: (e - w) * scale, height: (n - s) * scaleY }),
  };
}

/** Shows the whole region, as large as it will go. */
export function fitCamera(rect: Rect, [west, south, east, north]: Region): Camera {
  const scale = Math.min(rect.width / Math.max(east - west, 1), rect.height / Math.max(north - south, 1));
  return makeCamera(rect, [(west + east) / 2, (south + north) / 2], scale);
}
