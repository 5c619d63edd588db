import { FONT } from '../model/theme.ts';
import type { Ink, Lettering, Painter, Points } from './painter.ts';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

const glyphs = new Map<string, Path2D>();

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
      const path = glyphs.get(data) ?? new Path2D(data);
      glyphs.set(data, path);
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
    measure(text, lettering) {
      setFont(lettering);
      return context.measureText(text).width;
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
