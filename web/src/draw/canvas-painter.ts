import { memory } from '../engine/memory.ts';
import { FONT } from '../model/theme.ts';
import { type Ink, type Lettering, type Painter, type Points, ring } from './painter.ts';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

const remember = memory(2000);
const rememberStamp = memory(64);
/** In the screen's pixels. Larger figures are rare, and their bitmaps would be heavy. */
const LARGEST_STAMP = 512;

function bitmap(size: number, ratio: number, draw: (painter: Painter) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const context = canvas.getContext('2d') as Context;
  context.scale(ratio, ratio);
  draw(canvasPainter(context));
  return canvas;
}

/** One square of hatching. Repeating it is far quicker than stroking lines across the whole picture. */
const hatchTile = (size: number, ratio: number, { fill, stroke }: Ink) =>
  bitmap(size, 1, (painter) => {
    painter.shape([ring({ x: 0, y: 0, width: size, height: size })], { fill });
    const strokes = [0, 1, 2].map((i) => [(i + 1) * size, -size, (i - 2) * size, 2 * size]);
    painter.lines(strokes, { stroke, width: ratio });
  });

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
  const ratio = context.getTransform().a;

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

  const painter: Painter = {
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
    stamp(key, x, y, reach, draw) {
      const half = Math.ceil(reach * ratio);
      const [left, top, margin] = [Math.round(x * ratio), Math.round(y * ratio), half].map((each) => each / ratio);
      // In a zoom no figure comes twice, so only the second of a kind is worth a bitmap.
      const kept = rememberStamp(
        `${key} ${reach} ${ratio}`,
        (): { isSeen?: boolean; image?: HTMLCanvasElement } => ({}),
      );
      if (!kept.isSeen || 2 * half > LARGEST_STAMP) {
        kept.isSeen = true;
        return draw(painter, left, top);
      }
      kept.image ??= bitmap(2 * half, ratio, (target) => draw(target, margin, margin));
      context.globalAlpha = 1;
      context.drawImage(kept.image, left - margin, top - margin, 2 * margin, 2 * margin);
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
      const size = Math.ceil(spacing * ratio);
      context.globalAlpha = 1;
      context.fillStyle = remember(`#${[size, ratio, ink.fill, ink.stroke]}`, () => {
        const pattern = context.createPattern(hatchTile(size, ratio, ink), 'repeat') as CanvasPattern;
        pattern.setTransform({ a: 1 / ratio, d: 1 / ratio });
        return pattern;
      });
      context.imageSmoothingEnabled = false;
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
  return painter;
}
