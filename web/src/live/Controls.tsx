import { useState } from 'preact/hooks';
import { NEXT_WEAPON, type Wish } from '../engine/live.ts';
import { TICS_PER_SECOND } from '../model/pacing.ts';
import { fileName, saveFile } from '../share/files.ts';
import { zipRecording } from './recording-files.ts';
import type { Session } from './session.ts';

export const HELP_ID = 'live-help';
/** A shorter recording is given up without a question. */
const TICS_WORTH_KEEPING = 10 * TICS_PER_SECOND;

interface Props {
  session: Session;
  /** Makes the handler of a button that stands for a key. */
  tap(wish: Wish): () => void;
  restart(): void;
}

const Help = () => (
  <p class="live-help" id={HELP_ID}>
    <span class="eye-keys">
      WASD or the arrows move, and dragging turns. F or a click shoots, E presses a switch, 1 to 7 change weapon, and
      Esc pauses.
    </span>
    <span class="eye-touch">Drag up to walk and sideways to turn. Tap to shoot.</span>
  </p>
);

function WhilePlaying({ session, tap }: Props) {
  return (
    <div class="live-controls">
      <button type="button" onClick={() => session.pause()}>
        Pause
      </button>
      <button type="button" onClick={tap({ weapon: NEXT_WEAPON })}>
        Next weapon
      </button>
      <button type="button" onClick={tap({ uses: true })}>
        Use
      </button>
      <Help />
    </div>
  );
}

function WhileStopped({ session: { scene, game, phase }, restart }: Props) {
  const [stage, setStage] = useState<'unsaved' | 'warned' | 'saved'>('unsaved');
  const isAsleep = phase.value === 'asleep';
  const mustWarn = stage === 'unsaved' && game.isRecordable && game.status.tics > TICS_WORTH_KEEPING;
  function save() {
    saveFile(
      fileName(`${scene.title} demo`, 'zip'),
      new Blob([zipRecording(scene, game)], { type: 'application/zip' }),
    );
    setStage('saved');
  }
  // These take the place of other buttons, so the second half of a double click must not reach them.
  const once = (action: () => void) => (event: MouseEvent) => event.detail < 2 && action();
  return (
    <div class="live-controls">
      <button type="button" disabled={isAsleep || !game.isRecordable} onClick={once(save)}>
        Save demo
      </button>
      <button type="button" disabled={isAsleep} onClick={once(mustWarn ? () => setStage('warned') : restart)}>
        New game
      </button>
      {stage === 'unsaved' ? (
        <Help />
      ) : (
        <p class="live-help" id={HELP_ID} role="status">
          {stage === 'saved'
            ? 'Saved, with its map and how to watch it.'
            : 'This game is not saved. Press again to drop it.'}
        </p>
      )}
    </div>
  );
}

export const Controls = (props: Props) =>
  props.session.phase.value === 'playing' ? <WhilePlaying {...props} /> : <WhileStopped {...props} />;
