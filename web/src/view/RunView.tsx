import type { ReadonlySignal } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import { usePainting } from '../components/use-painting.ts';
import type { Run } from '../engine/types.ts';
import { dress } from './art.ts';
import { eyeOn } from './eye-on.ts';
import { ScreenMessage } from './ScreenMessage.tsx';
import { SCREEN_HEIGHT, SCREEN_WIDTH, type Sight } from './screen.ts';
import { borrowScreen, type SharedScreen } from './shared-screen.ts';
import type { ScreenState } from './use-drawing.ts';
import './view.css';

export interface RunViewProps {
  run: Run;
  /** In tics, with any fraction. A signal draws again without rendering the component. */
  time: number | ReadonlySignal<number>;
  /** A camera frames this. Without it, the view is through the player's eyes. */
  incident?: Sight;
  hitboxes?: boolean;
}

function draw({ screen, canvas }: SharedScreen, target: HTMLCanvasElement, props: RunViewProps): ScreenState {
  const { run, time, incident, hitboxes = false } = props;
  try {
    const art = dress(screen, run);
    const now = Math.min(typeof time === 'number' ? time : time.value, run.endTic);
    screen.show({ run, time: now, eye: incident && eyeOn(screen, run, incident), hitboxes });
    target.getContext('2d', { alpha: false })?.drawImage(canvas, 0, 0, target.width, target.height);
    return { screen, art };
  } catch (error) {
    return { screen, problem: (error as Error).message };
  }
}

/** Any run, as it looks in the game. It is as large as fits its box at 4:3. */
export default function RunView(props: RunViewProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [shared, setShared] = useState<SharedScreen>();
  const [state, setState] = useState<ScreenState>({});
  useEffect(() => {
    const { ready, giveBack } = borrowScreen();
    ready.then(setShared, ({ message }) => setState({ problem: message }));
    return giveBack;
  }, []);
  usePainting(() => {
    if (!shared || !canvas.current) return;
    const next = draw(shared, canvas.current, props);
    if (!state.screen || next.art !== state.art || next.problem !== state.problem) setState(next);
  });
  return (
    <div class="eye-frame">
      <div class="eye-screen" aria-busy={!state.problem && (!state.screen || state.art === 'loading')}>
        <canvas
          ref={canvas}
          width={SCREEN_WIDTH}
          height={SCREEN_HEIGHT}
          role="img"
          aria-label="This moment as it looks in the game"
          tabIndex={-1}
        />
        <ScreenMessage {...state} />
      </div>
    </div>
  );
}
