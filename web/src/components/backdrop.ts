/**
 * Keeps a large map's floors and lines as a bitmap. It is slid and stretched while the camera moves, and a sharp one
 * for the new framing is drawn a tile at a time between frames.
 */
import { type Camera, makeCamera } from '../draw/camera.ts';
import { canvasPainter } from '../draw/canvas-painter.ts';
import { grow, ring } from '../draw/painter.ts';
import type { Picture } from '../draw/picture.ts';

type Backdrop = NonNullable<Picture['backdrop']>;
type Draw = Parameters<Backdrop>[1];

interface Bitmap {
  canvas: HTMLCanvasElement;
  camera: Camera;
  framing: string;
}

type Job = Generator<undefined, Bitmap>;

const MARGIN = 128;
const TILE = 160;
/** Lines just outside a tile still reach into it. */
const BLEED = 4;

const whenIdle = (work: () => void) =>
  'requestIdleCallback' in globalThis ? requestIdleCallback(work, { timeout: 50 }) : setTimeout(work);

function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
}

/** Pauses after each tile. */
function* render(camera: Camera, draw: Draw): Job {
  const ratio = Math.ceil(devicePixelRatio);
  const { width, height } = grow(camera.rect, MARGIN);
  const [west, south, east, north] = camera.region;
  const wide = makeCamera({ x: 0, y: 0, width, height }, [(west + east) / 2, (south + north) / 2], camera.scale);
  const [whole, tile] = [blankCanvas(width * ratio, height * ratio), blankCanvas(TILE * ratio, TILE * ratio)];
  const rect = grow({ x: 0, y: 0, width: TILE, height: TILE }, BLEED);
  tile.scale(ratio, ratio);
  for (let y = 0; y < height; y += TILE)
    for (let x = 0; x < width; x += TILE) {
      draw(canvasPainter(tile), makeCamera(rect, wide.toMap(x + TILE / 2, y + TILE / 2), camera.scale));
      whole.drawImage(tile.canvas, x * ratio, y * ratio);
      yield;
    }
  return { canvas: whole.canvas, camera: wide, framing: String(camera.region) };
}

function finish(job: Job): Bitmap {
  let step = job.next();
  while (!step.done) step = job.next();
  return step.value;
}

export default function createBackdrop(target: () => CanvasRenderingContext2D, repaint: () => void): Backdrop {
  let subject: unknown[] = [];
  let bitmap: Bitmap;
  let job: Job | undefined;

  function workOn(mine: Job): void {
    whenIdle(() => {
      if (mine !== job) return;
      const { value } = mine.next();
      if (!value) return workOn(mine);
      [bitmap, job] = [value, undefined];
      repaint();
    });
  }

  return ({ run, theme, camera, painter }, draw) => {
    const wanted = [run.map ? run.map.name + run.map.hash : run.level, theme];
    if (wanted.some((part, i) => part !== subject[i]))
      [subject, bitmap, job] = [wanted, finish(render(camera, draw)), undefined];
    if (bitmap.framing !== String(camera.region)) {
      painter.shape([ring(camera.rect)], { fill: theme.void });
      if (!job) {
        job = render(camera, draw);
        workOn(job);
      }
    }
    const { x, y, width, height } = camera.box(...bitmap.camera.region);
    const context = Object.assign(target(), { globalAlpha: 1, imageSmoothingEnabled: false });
    context.drawImage(bitmap.canvas, x, y, width, height);
  };
}
