import { canvasPainter } from '../draw/canvas-painter.ts';
import type { Figure } from './figure.ts';

export const newContext = (): CanvasRenderingContext2D =>
  document.createElement('canvas').getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;

export const scaledHeight = (figure: Figure, width: number): number =>
  Math.floor((figure.height * width) / figure.width);

/** Sizes the context's canvas, and draws the figure on it. */
export function rasterise(context: CanvasRenderingContext2D, figure: Figure, time: number, width: number): ImageData {
  const height = scaledHeight(figure, width);
  Object.assign(context.canvas, { width, height });
  context.scale(width / figure.width, width / figure.width);
  figure.draw(canvasPainter(context), time);
  return context.getImageData(0, 0, width, height);
}
