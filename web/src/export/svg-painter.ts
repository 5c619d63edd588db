/** Writes SVG that MediaWiki accepts and that its older renderers draw: no style sheet, script or baseline setting. */
import { type Ink, type Lettering, type Painter, type Points, ring } from '../draw/painter.ts';

/** These have the same widths, so text that is measured here fits wherever the file is drawn. */
export const SVG_FONT = 'Arial, Liberation Sans, Helvetica, sans-serif';
/** From the middle of a line down to its baseline, as a share of the type size. */
const BASELINE = 0.35;
const HALO_WIDTH = 4;

type Attributes = Record<string, string | number | undefined>;

const rounded = (value: number, places = 2) => String(Number(value.toFixed(places)));

/** Leaves out the characters that XML cannot hold at all. */
export const escapeXml = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replace(/[<>&"']/g, (letter) => `&#${letter.charCodeAt(0)};`);

/** `content` is markup. */
export function element(name: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${typeof value === 'number' ? rounded(value) : escapeXml(value as string)}"`);
  return `<${name}${written.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}`;
}

function inked({ fill, stroke, width = 1, dash, alpha = 1, fillAlpha = 1 }: Ink): Attributes {
  const unlessWhole = (opacity: number) => (opacity < 1 ? opacity : undefined);
  return {
    ...(fill && { fill, 'fill-opacity': unlessWhole(alpha * fillAlpha) }),
    ...(stroke && {
      stroke,
      'stroke-width': rounded(width, 4),
      'stroke-opacity': unlessWhole(alpha),
      'stroke-dasharray': dash?.map((length) => rounded(length, 4)).join(' ') || undefined,
    }),
  };
}

const pathData = (polylines: Points[], end: string) =>
  polylines
    .map((points) => (points.length ? `M${points.map((value) => rounded(value)).join(' ')}${end}` : ''))
    .join('');

/** Returns the markup of whatever `draw` paints. */
export function paintSvg(draw: (painter: Painter) => void, measure: Painter['measure']): string {
  const parts: string[] = [];
  let clips = 0;

  function path(d: string, ink: Ink, transform?: string) {
    if (d) parts.push(element('path', { d, transform, ...inked(ink) }));
  }

  function text(words: string, x: number, y: number, { fill, size, bold, halo }: Lettering) {
    const place = { x, y: y + size * BASELINE, 'font-size': size, 'font-weight': bold ? 'bold' : undefined };
    if (halo) parts.push(element('text', { ...place, stroke: halo, 'stroke-width': HALO_WIDTH }, escapeXml(words)));
    parts.push(element('text', { ...place, fill }, escapeXml(words)));
  }

  const painter: Painter = {
    shape: (rings, ink) => path(pathData(rings, 'Z'), ink),
    lines: (polylines, ink) => path(pathData(polylines, ''), { ...ink, fill: undefined }),
    circle: (cx, cy, r, ink) => parts.push(element('circle', { cx, cy, r, ...inked(ink) })),
    glyph(d, x, y, scale, turn, ink) {
      const degrees = rounded((turn * 180) / Math.PI);
      path(d, ink, `translate(${rounded(x)} ${rounded(y)}) rotate(${degrees}) scale(${rounded(scale, 4)})`);
    },
    hatch({ x, y, width, height }, spacing, { fill, stroke }) {
      const strokes: Points[] = [];
      for (let at = 0; at < width + height; at += spacing) strokes.push([x + at, y, x + at - height, y + height]);
      path(pathData([ring({ x, y, width, height })], 'Z'), { fill });
      path(pathData(strokes, ''), { stroke });
    },
    stamp: (_key, x, y, _reach, drawFigure) => drawFigure(painter, x, y),
    text,
    measure,
    clip(rect, drawInside) {
      const id = `clip${++clips}`;
      const start = parts.length;
      drawInside();
      const inside = parts.splice(start).join('\n');
      parts.push(element('clipPath', { id }, element('rect', { ...rect })));
      parts.push(element('g', { 'clip-path': `url(#${id})` }, `\n${inside}\n`));
    },
  };
  draw(painter);
  const defaults = { fill: 'none', 'fill-rule': 'evenodd', 'stroke-linejoin': 'round', 'font-family': SVG_FONT };
  return element('g', defaults, `\n${parts.join('\n')}\n`);
}
