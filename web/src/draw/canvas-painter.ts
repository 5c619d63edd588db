import { FONT } from '../model/theme.ts';
import { type Ink, type Lettering, type Painter, type Points, ring } from './painter.ts';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

const MOST_REMEMBERED = 2000;
const remembered = new Map<string, unknown>();

function remember<T>(key: string, make: () => T): T {
  if (remembered.size > MOST_REMEMBERED) remembered.clear();
  if (!remembered.has(key)) remembered.set(key, make());
  return remembered.get(key) as T;
}

/** One square of hatching. Repeating it is far quicker than stroking lines across the whole picture. */
function hatchTile(size: number, ratio: number, { fill, stroke }: Ink): HTMLCanvasElement {
  const tile = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const painter = canvasPainter(tile.getContext('2d') as Context);
  painter.shape([ring({ x: 0, y: 0, width: size, height: size })], { fill });
  const strokes = [0, 1, 2].map((i) => [(i + 1) * size, -size, (i - 2) * size, 2 * size]);
  painter.lines(strokes, { stroke, width: ratio });
  return tile;
}

function pathOf(polylines: Points[], closed: boolean): Path2D {
  const path = new Path2D();
  for (const points of polylines) {
    path.moveTo(points[0], points[1]);
    for (let i = 2; i < points.length; i += 2) path.lineTo(points[i], points[i + 1]);
    if (closed) path.closePath();
  }
  return path;
}

/** Draws under the context's current transform. */
export function canvasPainter(context: Context): Painter {
  function paint(path: Path2D, { fill, stroke, width = 1, dash = [], alpha = 1, fillAlpha = 1 }: Ink) {
    if (fill) {
      context.globalAlpha = alpha * fillAlpha;
      context.fillStyle = fill;
      context.fill(path, 'evenodd');
    }
    if (stroke) {
      context.globalAlpha = alpha;
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.lineJoin = 'round';
      context.setLineDash(dash);
      context.stroke(path);
    }
  }

  // Setting a font is slow, even when it is the same one.
  let font = '';

  function setFont({ size, bold }: Lettering) {
    const wanted = `${bold ? 600 : 400} ${size}px ${FONT}`;
    if (wanted !== font) context.font = wanted;
    font = wanted;
  }

  return {
    shape: (rings, ink) => paint(pathOf(rings, true), ink),
    lines: (polylines, ink) => paint(pathOf(polylines, false), { ...ink, fill: undefined }),
    circle(x, y, radius, ink) {
      const path = new Path2D();
      path.arc(x, y, radius, 0, 2 * Math.PI);
      paint(path, ink);
    },
    glyph(data, x, y, scale, turn, ink) {
      const path = remember(data, () => new Path2D(data));
      context.save();
      context.translate(x, y);
      context.rotate(turn);
      context.scale(scale, scale);
      paint(path, ink);
      context.restore();
    },
    text(text, x, y, lettering) {
      setFont(lettering);
      context.globalAlpha = 1;
      context.textBaseline = 'middle';
      if (lettering.halo) {
        context.strokeStyle = lettering.halo;
        context.lineWidth = 4;
        context.lineJoin = 'round';
        context.setLineDash([]);
        context.strokeText(text, x, y);
      }
      context.fillStyle = lettering.fill;
      context.fillText(text, x, y);
    },
    measure: (text, lettering) =>
      remember(`${lettering.size} ${lettering.bold} ${text}`, () => {
        setFont(lettering);
        return context.measureText(text).width;
      }),
    hatch({ x, y, width, height }, spacing, ink) {
      const ratio = context.getTransform().a;
      const size = Math.ceil(spacing * ratio);
      context.globalAlpha = 1;
      context.fillStyle = remember(`#${[size, ratio, ink.fill, ink.stroke]}`, () => {
        const pattern = context.createPattern(hatchTile(size, ratio, ink), 'repeat') as CanvasPattern;
        pattern.setTransform({ a: 1 / ratio, d: 1 / ratio });
        return pattern;
      });
      context.fillRect(x, y, width, height);
    },
    clip({ x, y, width, height }, draw) {
      context.save();
      context.beginPath();
      context.rect(x, y, width, height);
      context.clip();
      try {
        draw();
      } finally {
        context.restore();
        font = '';
      }
    },
  };
}
