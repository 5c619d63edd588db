/** The view as a PNG or an animated GIF. */
import { encodeGif } from '../export/gif.ts';
import { MAX_GIF_AREA, planFrames } from '../export/gif-frames.ts';
import type { PictureFile } from '../export/pictures.ts';
import { newContext } from '../export/raster.ts';
import { asSentence, type Subject, titleOf } from '../export/subject.ts';
import { pacingOf, speedAt } from '../model/pacing.ts';
import { verdictOf } from '../model/verdict.ts';
import { rulesName } from '../model/words.ts';
import type { Screen, Shot } from './screen.ts';

const PNG_WIDTH = 1280;
const GIF_WIDTH = 400;

function altText(subject: Subject, { run }: Shot, kind: string): string {
  const verdict = asSentence(verdictOf(run, subject.state, subject.exhibit).text);
  return `${kind}. ${asSentence(titleOf(subject))} ${rulesName(run.rules.text)} rules: ${verdict}`;
}

async function png(screen: Screen, shot: Shot, subject: Subject): Promise<PictureFile> {
  const image = screen.photograph(shot, PNG_WIDTH);
  const { width, height } = image;
  const context = newContext();
  Object.assign(context.canvas, { width, height });
  context.putImageData(image, 0, 0);
  const blob = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
  if (!blob) throw new Error('The browser could not make the picture.');
  return {
    blob,
    width,
    height,
    frames: 1,
    alt: altText(subject, shot, `View in the game at tic ${Math.floor(shot.time)}`),
  };
}

async function gif(screen: Screen, shot: Shot, subject: Subject, signal: AbortSignal): Promise<PictureFile> {
  const { state, exhibit } = subject;
  const pixelsAt = (time: number) =>
    screen.photograph({ ...shot, time: state.view.raw ? Math.floor(time) : time }, GIF_WIDTH);
  const { width, height } = pixelsAt(0);
  const { hold, end, speed } = pacingOf(shot.run, state, exhibit);
  const timing = { hold, end, speedAt: (time: number) => speedAt(shot.run, time, speed) };
  const frames = planFrames(timing, Math.ceil(MAX_GIF_AREA / (width * height)) - 1);
  const blob = await encodeGif(pixelsAt, frames, signal);
  return { blob, width, height, frames: frames.length, alt: altText(subject, shot, 'Animated view in the game') };
}

export const pictureMakers = { png, gif };
