import { applyPalette, GIFEncoder, type Palette, quantize } from 'gifenc';
import type { GifFrame } from './gif-frames.ts';

/** The last of the 256 colours marks a pixel that is as in the frame before. */
const UNCHANGED = 255;
const KEEP_LAST_FRAME = 1;

function paletteFor(samples: ImageData[]): Palette {
  const all = new Uint8ClampedArray(samples.length * samples[0].data.length);
  for (const [i, { data }] of samples.entries()) all.set(data, i * data.length);
  return quantize(all, UNCHANGED);
}

function markUnchanged(indices: Uint8Array, now: ImageData, before: ImageData): void {
  const [a, b] = [now, before].map(({ data }) => new Uint32Array(data.buffer));
  for (let i = 0; i < indices.length; i++) if (a[i] === b[i]) indices[i] = UNCHANGED;
}

/** `pixelsAt` returns new pixels each time. Gives way to input between frames. */
export async function encodeGif(
  pixelsAt: (time: number) => ImageData,
  frames: GifFrame[],
  signal: AbortSignal,
): Promise<Blob> {
  const held = frames.toSorted((a, b) => b.delay - a.delay).slice(0, 3);
  const colours = paletteFor(held.map(({ time }) => pixelsAt(time)));
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, i) => colours[i] ?? colours[0]);
  const gif = GIFEncoder();
  let before: ImageData | undefined;
  for (const frame of frames) {
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    const now = pixelsAt(frame.time);
    const indices = applyPalette(now.data, colours);
    if (before) markUnchanged(indices, now, before);
    const colouring = before ? { transparent: true, transparentIndex: UNCHANGED } : { palette };
    gif.writeFrame(indices, now.width, now.height, { ...colouring, delay: frame.delay, dispose: KEEP_LAST_FRAME });
    before = now;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}
