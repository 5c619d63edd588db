/** Chooses the moments that an animation shows. */
import { HOLD_SECONDS, REST_SECONDS, TICS_PER_SECOND } from '../model/pacing.ts';

/** MediaWiki makes a still thumbnail of a GIF whose width × height × frames reaches this. */
export const MAX_GIF_AREA = 12_500_000;

/** In milliseconds. A GIF counts hundredths of a second. */
const STEP = 10;
const FRAME_DELAYS = [50, 60, 80, 100, 120, 160];
const PAUSES = { first: REST_SECONDS * 500, hold: HOLD_SECONDS * 1000, last: REST_SECONDS * 1000 };
/** Of a run that must be cut short, the share that leads up to the hold. */
const LEAD_IN = 0.7;

export interface GifFrame {
  /** In tics. */
  time: number;
  /** In milliseconds. */
  delay: number;
}

export interface Timing {
  hold: number;
  end: number;
  /** As a fraction of the game's speed. It drops where the picture would otherwise flash. */
  speedAt(time: number): number;
}

/** Up to `most` + 1 times from `from` towards `to`, a frame apart, without `from` itself. */
function walk({ speedAt }: Timing, from: number, to: number, delay: number, most: number): number[] {
  const times = [];
  const direction = Math.sign(to - from);
  for (let time = from; time !== to && times.length <= most; times.push(time)) {
    for (let spent = 0; spent < delay; spent += STEP) {
      const step = (speedAt(time) * TICS_PER_SECOND * STEP) / 1000;
      time = Math.abs(to - time) <= step ? to : time + direction * step;
    }
  }
  return times;
}

/** At most `most` frames: the whole run, as smoothly as it will fit, or else the part around the hold. */
export function planFrames(timing: Timing, most: number): GifFrame[] {
  const around = (delay: number) => [0, timing.end].map((to) => walk(timing, timing.hold, to, delay, most));
  const fits = (delay: number) => around(delay).flat().length < most;
  const delay = FRAME_DELAYS.find(fits) ?? Math.max(...FRAME_DELAYS);
  const [before, after] = around(delay);
  const leadIn = Math.min(before.length, Math.max(Math.floor(most * LEAD_IN), most - 1 - after.length));
  const times = [...before.slice(0, leadIn).reverse(), timing.hold, ...after].slice(0, most);
  const pauses = { 0: PAUSES.first, [times.length - 1]: PAUSES.last, [leadIn]: PAUSES.hold };
  return times.map((time, i) => ({ time, delay: pauses[i] ?? delay }));
}
