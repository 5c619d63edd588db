/** All drawing goes through this, so that one picture serves the page, PNG, GIF and SVG. Units are CSS pixels. */

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Colours are `#rrggbb`. Joins are round; ends are cut square at the point. */
export interface Ink {
  fill?: string;
  stroke?: string;
  /** Of the stroke; 1 by default. */
  width?: number;
  dash?: number[];
  /** Of the whole mark. */
  alpha?: number;
  /** Of the fill alone, on top of `alpha`. */
  fillAlpha?: number;
}

export interface Lettering {
  fill: string;
  size: number;
  bold?: boolean;
  /** An outline, 4 px wide, behind the letters. */
  halo?: string;
}

/** x0, y0, x1, y1 and so on. */
export type Points = number[];

export interface Painter {
  /** Closed rings, filled by the even-odd rule. */
  shape(rings: Points[], ink: Ink): void;
  /** Open polylines, stroked only. */
  lines(polylines: Points[], ink: Ink): void;
  circle(x: number, y: number, radius: number, ink: Ink): void;
  /** SVG path data: scaled, turned clockwise by `turn` radians, and moved to x, y. The stroke's width is scaled too. */
  glyph(path: string, x: number, y: number, scale: number, turn: number, ink: Ink): void;
  /** A figure within `reach` of x, y that is always the same for one `key` and reach. It may be kept as a bitmap. */
  stamp(key: string, x: number, y: number, reach: number, draw: (painter: Painter, x: number, y: number) => void): void;
  /** One line, starting at x and centred on y. */
  text(text: string, x: number, y: number, lettering: Lettering): void;
  measure(text: string, lettering: Lettering): number;
  /** The ink's fill, under strokes that rise to the right. */
  hatch(rect: Rect, spacing: number, ink: Ink): void;
  clip(rect: Rect, draw: () => void): void;
}

export const ring = ({ x, y, width, height }: Rect): Points => [
  ...[x, y, x + width, y],
  ...[x + width, y + height, x, y + height],
];

export const grow = ({ x, y, width, height }: Rect, by: number): Rect => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

export const around = (x: number, y: number, radius: number): Rect => grow({ x, y, width: 0, height: 0 }, radius);

export const between = (x1: number, y1: number, x2: number, y2: number): Rect => ({
  x: Math.min(x1, x2),
  y: Math.min(y1, y2),
  width: Math.abs(x2 - x1),
  height: Math.abs(y2 - y1),
});

export const overlap = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);
