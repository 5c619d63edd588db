import { effect } from '@preact/signals';
import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type dress, loadBundledArt } from './art.ts';
import { guardInput } from './guard-input.ts';
import { Screen } from './screen.ts';

export type Canvas = RefObject<HTMLCanvasElement | null>;

export interface ScreenState {
  screen?: Screen;
  /** Why there is no picture. */
  problem?: string;
  /** Whether the scene has a bug for the camera to frame. */
  hasBug?: boolean;
  art?: ReturnType<typeof dress>;
}

const isSame = (a: ScreenState, b: ScreenState) =>
  a.screen === b.screen && a.problem === b.problem && a.hasBug === b.hasBug && a.art === b.art;

/** Starts the renderer on a canvas, and draws again whenever a signal that `draw` reads changes. */
export function useDrawing(
  canvas: Canvas,
  draw: (screen: Screen) => ScreenState,
  onEscape: (event: Event) => void = () => {},
): ScreenState {
  const [state, setState] = useState<ScreenState>({});
  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    guardInput(element, onEscape);
    const update = (next: ScreenState) => setState((last) => (isSame(last, next) ? last : next));
    let isWanted = true;
    let close = () => {};
    Promise.all([Screen.open(element), loadBundledArt()])
      .then(([screen, art]) => {
        if (!isWanted) return screen.close();
        screen.setArt('bundled', art);
        const stopDrawing = effect(() => {
          try {
            update({ screen, ...draw(screen) });
          } catch (error) {
            update({ screen, problem: (error as Error).message });
          }
        });
        close = () => {
          stopDrawing();
          screen.close();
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
