import { canvasPainter } from '../draw/canvas-painter.ts';
import type { Rect } from '../draw/painter.ts';
import type { Figure } from './figure.ts';

export const newContext = (): CanvasRenderingContext2D =>
  document.createElement('canvas').getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;

export const scaledHeight = (figure: Figure, width: number): number =>
  Math.floor((figure.height * width) / figure.width);

/** Fills a 4:3 rectangle of a figure, one pixel to one pixel. `draw` is given a width that is a multiple of 4. */
export function putPixels(context: CanvasRenderingContext2D, rect: Rect, draw: (width: number) => ImageData): void {
  const scale = context.getTransform().a;
  const [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map((length) => Math.round(length * scale));
  context.putImageData(draw(Math.ceil(width / 4) * 4), x, y, 0, 0, width, height);
}

/** Sizes the context's canvas, and draws the figure on it. */
export function rasterise(context: CanvasRenderingContext2D, figure: Figure, time: number, width: number): ImageData {
  const height = scaledHeight(figure, width);
  // Setting a size, even the same one, throws the canvas's memory away.
  if (context.canvas.width !== width || context.canvas.height !== height)
    Object.assign(context.canvas, { width, height });
  context.setTransform(width / figure.width, 0, 0, width / figure.width, 0, 0);
  figure.draw(canvasPainter(context), time);
  return context.getImageData(0, 0, width, height);
}
