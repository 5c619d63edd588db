import { useEffect } from 'preact/hooks';
import { time } from '../model/playback.ts';
import { otherRun, run } from '../model/runs.ts';
import { view } from '../model/store.ts';
import { dress } from './art.ts';
import { eyeOnBug } from './framing.ts';
import type { Screen, Shot } from './screen.ts';
import { settings, shownFrom } from './settings.ts';
import { liveTime, stopTakeover } from './takeover.ts';
import { type Canvas, type ScreenState, useDrawing } from './use-drawing.ts';

/** What the panel shows now. It reads signals. */
export function currentShot(screen: Screen): Shot | undefined {
  const { player, hitboxes, other } = settings.value;
  const shown = (other && otherRun.value) || run.value;
  if (!shown) return undefined;
  const now = Math.min(liveTime.value ?? time.value, shown.endTic);
  return {
    run: shown,
    time: view.value.raw ? Math.floor(now) : now,
    eye: player ? undefined : eyeOnBug(screen),
    hitboxes,
  };
}

function redraw(screen: Screen): ScreenState {
  const art = dress(screen, run.value ?? undefined);
  const shot = currentShot(screen);
  const eye = shot ? screen.show(shot) : null;
  if (JSON.stringify(eye) !== JSON.stringify(shownFrom.peek())) shownFrom.value = eye;
  return { art, hasBug: liveTime.value !== null || eyeOnBug(screen) !== undefined };
}

/** Starts the renderer on a canvas, and keeps its picture in step with the lab. */
export function useScreen(canvas: Canvas): ScreenState {
  useEffect(
    () => () => {
      stopTakeover();
      shownFrom.value = null;
    },
    [],
  );
  return useDrawing(canvas, redraw, stopTakeover);
}
