/**
 * Keeps a large map's floors and lines as a bitmap. It is slid and stretched while the camera moves, and a sharp one
 * for the new framing is drawn a tile at a time between frames.
 */
import { type Camera, makeCamera } from '../draw/camera.ts';
import { canvasPainter } from '../draw/canvas-painter.ts';
import { grow, overlap, ring } from '../draw/painter.ts';
import type { Picture } from '../draw/picture.ts';
import type { Box } from '../engine/types.ts';

type Backdrop = NonNullable<Picture['backdrop']>;
type Draw = Parameters<Backdrop>[1];

interface Bitmap {
  canvas: HTMLCanvasElement;
  camera: Camera;
}

type Job = Generator<undefined, Bitmap>;

const MARGIN = 192;
const SLICE_MILLISECONDS = 4;
/** A change of scale by more than this between two paints is a jump, not a zoom. */
const JUMP = 2.5;
const TILE = 128;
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
  return { canvas: whole.canvas, camera: wide };
}

const covers = (outer: number[], inner: number[]) =>
  outer[0] <= inner[0] && outer[1] <= inner[1] && outer[2] >= inner[2] && outer[3] >= inner[3];

/** Whether it is at the camera's scale, and holds all of the map that is in sight or nearly so. */
function serves({ camera: held }: Bitmap, { region, scale }: Camera, { west, south, east, north }: Box): boolean {
  const near = MARGIN / 2 / scale;
  const needed = [
    ...[Math.max(region[0] - near, west), Math.max(region[1] - near, south)],
    ...[Math.min(region[2] + near, east), Math.min(region[3] + near, north)],
  ];
  return Math.abs(held.scale / scale - 1) < 0.001 && covers(held.region, needed);
}

function hasJumped(from: Camera, to: Camera): boolean {
  const hasLeft = !overlap(to.box(...from.region), to.rect);
  return hasLeft || Math.max(from.scale / to.scale, to.scale / from.scale) > JUMP;
}

function finish(job: Job): Bitmap {
  let step = job.next();
  while (!step.done) step = job.next();
  return step.value;
}

export default function createBackdrop(target: () => CanvasRenderingContext2D, repaint: () => void): Backdrop {
  let subject: unknown[] = [];
  let bitmap: Bitmap;
  /** Fills in round the edges while the visitor zooms out. */
  let widest: Bitmap;
  let previous: Camera;
  let job: Job | undefined;

  function workOn(mine: Job): void {
    whenIdle(() => {
      if (mine !== job) return;
      const until = performance.now() + SLICE_MILLISECONDS;
      let { value } = mine.next();
      while (!value && performance.now() < until) ({ value } = mine.next());
      if (!value) return workOn(mine);
      [bitmap, job] = [value, undefined];
      repaint();
    });
  }

  function show({ canvas, camera: held }: Bitmap, camera: Camera): void {
    const { x, y, width, height } = camera.box(...held.region);
    Object.assign(target(), { globalAlpha: 1, imageSmoothingEnabled: false }).drawImage(canvas, x, y, width, height);
  }

  return ({ run, theme, camera, painter }, draw) => {
    const wanted = [run.map ? run.map.name + run.map.hash : run.level, theme];
    const isNew = wanted.some((part, i) => part !== subject[i]);
    if (isNew || hasJumped(previous, camera))
      [subject, bitmap, job] = [wanted, finish(render(camera, draw)), undefined];
    if (isNew || bitmap.camera.scale <= widest.camera.scale) widest = bitmap;
    previous = camera;
    if (!job && !serves(bitmap, camera, run.level.bounds)) {
      job = render(camera, draw);
      workOn(job);
    }
    if (!covers(bitmap.camera.region, camera.region)) {
      painter.shape([ring(camera.rect)], { fill: theme.void });
      if (widest !== bitmap) show(widest, camera);
    }
    show(bitmap, camera);
  };
}
