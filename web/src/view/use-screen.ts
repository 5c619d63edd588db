import { effect } from '@preact/signals';
import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { time } from '../model/playback.ts';
import { otherRun, run } from '../model/runs.ts';
import { view } from '../model/store.ts';
import { loadBundledArt, ownArt } from './art.ts';
import { eyeOnBug } from './framing.ts';
import { guardInput } from './guard-input.ts';
import { Screen, type Shot } from './screen.ts';
import { settings, shownFrom } from './settings.ts';
import { liveTime, stopTakeover } from './takeover.ts';

export interface ScreenState {
  screen?: Screen;
  /** Why there is no picture. */
  problem?: string;
  /** Whether the scene has a bug for the camera to frame. */
  hasBug?: boolean;
}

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
  try {
    screen.setArt('game', ownArt.value.game?.bytes);
    screen.setArt('extra', ownArt.value.extra?.bytes);
    const shot = currentShot(screen);
    const eye = shot ? screen.show(shot) : null;
    if (JSON.stringify(eye) !== JSON.stringify(shownFrom.peek())) shownFrom.value = eye;
    return { screen, hasBug: liveTime.value !== null || eyeOnBug(screen) !== undefined };
  } catch (error) {
    return { screen, problem: (error as Error).message };
  }
}

/** Starts the renderer on a canvas, and keeps its picture in step with the lab. */
export function useScreen(canvas: RefObject<HTMLCanvasElement | null>): ScreenState {
  const [state, setState] = useState<ScreenState>({});
  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    guardInput(element, stopTakeover);
    const update = (next: ScreenState) =>
      setState((last) =>
        last.screen === next.screen && last.problem === next.problem && last.hasBug === next.hasBug ? last : next,
      );
    let isWanted = true;
    let close = () => {};
    Promise.all([Screen.open(element), loadBundledArt()])
      .then(([screen, art]) => {
        if (!isWanted) return screen.close();
        screen.setArt('bundled', art);
        const stopDrawing = effect(() => update(redraw(screen)));
        close = () => {
          stopDrawing();
          stopTakeover();
          screen.close();
          shownFrom.value = null;
        };
      })
      .catch((error) => update({ problem: error.message }));
    return () => {
      isWanted = false;
      close();
    };
  }, []);
  return state;
}
