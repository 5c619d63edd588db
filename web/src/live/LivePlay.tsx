import type { ComponentType } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Wish } from '../engine/live.ts';
import type { Run } from '../engine/types.ts';
import { view } from '../model/store.ts';
import { useResult } from '../share/use-result.ts';
import { dress } from '../view/art.ts';
import { ScreenMessage } from '../view/ScreenMessage.tsx';
import { settings } from '../view/settings.ts';
import { useDrawing } from '../view/use-drawing.ts';
import { Controls, HELP_ID } from './Controls.tsx';
import { LivePlan } from './LivePlan.tsx';
import { type Session, sessionFor } from './session.ts';
import { Tally } from './Tally.tsx';
import '../view/view.css';
import './live.css';

export interface LivePlayProps {
  scene: Run;
  /** The label of the button that starts it. Without one it starts by itself. */
  invitation?: string;
  /** Stands under the game. */
  Notes?: ComponentType<{ session: Session }>;
}

/** What stands over the picture while the game does not run. */
function wordsFor({ phase, fault }: Session, invitation: string): [news: string, button?: string] {
  if (phase.value === 'over') return [fault ? `The game cannot go on: ${fault}.` : 'You have left the level.'];
  if (phase.value === 'dead') return ['You died.', 'Try again'];
  return phase.value === 'paused' ? ['Paused', 'Go on'] : ['', invitation];
}

function Game({ session, invitation, restart }: { session: Session; invitation?: string; restart(): void }) {
  const [canvas, offer] = [useRef<HTMLCanvasElement>(null), useRef<HTMLButtonElement>(null)];
  const tapped = useRef<Wish>({});
  const state = useDrawing(
    canvas,
    (screen) => {
      const [art, time] = [dress(screen, session.run), session.time.value];
      screen.show({
        run: session.run,
        time: view.value.raw ? Math.floor(time) : time,
        hitboxes: settings.value.hitboxes,
      });
      return { art };
    },
    (event) => {
      event.preventDefault(); // or a dialog would close too
      session.pause();
    },
  );
  const { screen, problem, art } = state;
  const isReady = Boolean(screen) && !problem && art !== 'loading';
  const phase = session.phase.value;
  const isPlaying = phase === 'playing';

  function play() {
    screen?.letGo();
    session.play(() => {
      const wish = { ...screen?.readIntent(), ...tapped.current };
      tapped.current = {};
      return wish;
    });
    canvas.current?.focus();
  }
  const tap = (wish: Wish) => () => {
    tapped.current = wish;
    canvas.current?.focus();
  };
  useEffect(() => {
    const pause = () => session.pause();
    addEventListener('blur', pause);
    // A phone can hide the page without taking its focus.
    document.addEventListener('visibilitychange', pause);
    return () => {
      removeEventListener('blur', pause);
      document.removeEventListener('visibilitychange', pause);
      pause();
    };
  }, []);
  useEffect(() => {
    if (isReady && !invitation && phase === 'asleep') play();
  }, [isReady]);
  useLayoutEffect(() => {
    if (!isPlaying && document.activeElement === canvas.current) offer.current?.focus();
  }, [isPlaying]);

  const [news, label] = wordsFor(session, invitation ?? 'Play');
  return (
    <>
      <div class="live-views">
        <div class="live-frame">
          <div class="eye-screen" aria-busy={!isReady && !problem}>
            <canvas
              ref={canvas}
              role={isPlaying ? 'application' : 'img'}
              aria-label="The game"
              aria-describedby={HELP_ID}
              tabIndex={isPlaying ? 0 : -1}
              onPointerDown={(event) => event.currentTarget.focus()}
              onBlur={() => screen?.letGo()}
            />
            <ScreenMessage {...state} />
            {isReady && !isPlaying && (
              <div class="live-offer">
                <p role="status">{news}</p>
                {label && (
                  <button type="button" class="primary" ref={offer} onClick={play}>
                    {label}
                  </button>
                )}
              </div>
            )}
          </div>
        </div>
        <div class="live-side">
          <LivePlan session={session} />
          <Tally session={session} />
        </div>
      </div>
      <Controls session={session} tap={tap} restart={restart} />
    </>
  );
}

/** A scene's map with its monsters awake: the player's view, the plan, a tally of bugs, and the controls. */
export function LivePlay({ scene, invitation, Notes }: LivePlayProps) {
  const [round, setRound] = useState(0);
  const { value: session, error, isCurrent } = useResult(() => sessionFor(scene, round > 0), [scene, round]);
  const restart = () => setRound(round + 1);
  if (!session || !isCurrent)
    return (
      <div class="live-play live-waiting">
        <p role="status">{error && isCurrent ? `The monsters cannot be woken: ${error}.` : 'Loading the game…'}</p>
        {error && isCurrent && (
          <button type="button" onClick={restart}>
            Try again
          </button>
        )}
      </div>
    );
  return (
    <div class={`live-play ${session.phase.value}`}>
      <Game session={session} invitation={round ? undefined : invitation} restart={restart} />
      {Notes && <Notes session={session} />}
    </div>
  );
}
