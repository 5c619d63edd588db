import { type ReadonlySignal, useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Run } from '../engine/types.ts';
import { dress } from './art.ts';
import { eyeOn } from './eye-on.ts';
import { ScreenMessage } from './ScreenMessage.tsx';
import type { Sight } from './screen.ts';
import { useDrawing } from './use-drawing.ts';
import './view.css';

export interface RunViewProps {
  run: Run;
  /** In tics, with any fraction. A signal draws again without rendering the component. */
  time: number | ReadonlySignal<number>;
  /** A camera frames this. Without it, the view is through the player's eyes. */
  incident?: Sight;
  hitboxes?: boolean;
}

/** Any run, as it looks in the game. It is as large as fits its box at 4:3. */
export default function RunView(props: RunViewProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useSignal(props);
  useLayoutEffect(() => {
    latest.value = props;
  });
  const state = useDrawing(canvas, (screen) => {
    const { run, time, incident, hitboxes = false } = latest.value;
    const art = dress(screen, run);
    const now = Math.min(typeof time === 'number' ? time : time.value, run.endTic);
    screen.show({ run, time: now, eye: incident && eyeOn(screen, run, incident), hitboxes });
    return { art };
  });
  return (
    <div class="eye-frame">
      <div class="eye-screen" aria-busy={!state.problem && (!state.screen || state.art === 'loading')}>
        <canvas ref={canvas} role="img" aria-label="This moment as it looks in the game" tabIndex={-1} />
        <ScreenMessage {...state} />
      </div>
    </div>
  );
}
