/** Keeps a large map's floors and lines as a bitmap, which is slid and stretched while the camera moves. */
import { signal } from '@preact/signals';
import { type Camera, makeCamera } from '../draw/camera.ts';
import { canvasPainter } from '../draw/canvas-painter.ts';
import { grow, ring } from '../draw/painter.ts';
import type { Picture } from '../draw/picture.ts';

/** How long the camera must rest before the bitmap is drawn sharp again. */
const SETTLE_MILLISECONDS = 150;
const MARGIN = 200;

export function createBackdrop(target: () => CanvasRenderingContext2D): NonNullable<Picture['backdrop']> {
  const bitmap = document.createElement('canvas');
  const settled = signal('');
  let held: { map: unknown; theme: unknown; framing: string; camera: Camera } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  return ({ run, theme, camera, painter }, draw) => {
    const [map, framing] = [run.map ? run.map.name + run.map.hash : run.level, String(camera.region)];
    const hasSettled = settled.value === framing;
    if (!held || held.map !== map || held.theme !== theme || (hasSettled && held.framing !== framing)) {
      const { width, height } = grow(camera.rect, MARGIN);
      const [west, south, east, north] = camera.region;
      const wide = makeCamera({ x: 0, y: 0, width, height }, [(west + east) / 2, (south + north) / 2], camera.scale);
      [bitmap.width, bitmap.height] = [width * devicePixelRatio, height * devicePixelRatio];
      const context = bitmap.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
      context.scale(devicePixelRatio, devicePixelRatio);
      draw(canvasPainter(context), wide);
      held = { map, theme, framing, camera: wide };
    }
    clearTimeout(timer);
    if (held.framing !== framing) {
      timer = setTimeout(() => {
        settled.value = framing;
      }, SETTLE_MILLISECONDS);
      painter.shape([ring(camera.rect)], { fill: theme.void });
    }
    const { x, y, width, height } = camera.box(...held.camera.region);
    target().globalAlpha = 1;
    target().imageSmoothingEnabled = false;
    target().drawImage(bitmap, x, y, width, height);
  };
}
