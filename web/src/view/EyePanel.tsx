import { useComputed } from '@preact/signals';
import { useRef, useState } from 'preact/hooks';
import { Dialog } from '../components/Dialog.tsx';
import { otherRun, run, sceneError } from '../model/runs.ts';
import { look, view } from '../model/store.ts';
import { ArtChoice } from './ArtChoice.tsx';
import { EyeExport } from './EyeExport.tsx';
import type { Intent, Screen } from './screen.ts';
import { changeSettings, settings } from './settings.ts';
import { liveTime, startTakeover, stopTakeover } from './takeover.ts';
import { useScreen } from './use-screen.ts';
import './view.css';

const HELP_ID = 'eye-help';

function Switch({
  label,
  isOn,
  set,
  title,
}: {
  label: string;
  isOn: boolean;
  set: (isOn: boolean) => void;
  title: string;
}) {
  return (
    <button type="button" aria-pressed={isOn} title={title} onClick={() => set(!isOn)}>
      {label}
    </button>
  );
}

function Switches({ canFrameBug }: { canFrameBug: boolean }) {
  const { player, hitboxes, other } = settings.value;
  const raw = useComputed(() => view.value.raw).value;
  const otherRules = useComputed(() => otherRun.value?.rules.text).value;
  return (
    <>
      {canFrameBug && (
        <Switch
          label="From the player"
          title="Look through the player’s eyes, not through the camera that frames the bug"
          isOn={player}
          set={(isOn) => changeSettings({ player: isOn })}
        />
      )}
      {otherRules && canFrameBug && (
        <Switch
          label="Second stage"
          title={`Show the run that it is compared with (${otherRules})`}
          isOn={other}
          set={(isOn) => changeSettings({ other: isOn })}
        />
      )}
      <Switch
        label="Hitboxes"
        title="Outline the boxes that the engine collides"
        isOn={hitboxes}
        set={(isOn) => changeSettings({ hitboxes: isOn })}
      />
      <Switch
        label="35 Hz"
        title="Draw whole tics only, as the original does. Off, frames are interpolated, as in source ports"
        isOn={raw}
        set={(isOn) => look({ raw: isOn })}
      />
    </>
  );
}

export default function EyePanel() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { screen, problem, hasBug = false } = useScreen(canvas);
  const [dialog, setDialog] = useState<'art' | 'export' | null>(null);
  const isLive = useComputed(() => liveTime.value !== null).value;
  const canPlay = useComputed(() => (run.value?.player ?? -1) >= 0 && !sceneError.value).value;
  const takeOverButton = useRef<HTMLButtonElement>(null);
  const tapped = useRef<Partial<Intent>>({});

  function takeOver(ready: Screen) {
    ready.letGo();
    startTakeover(() => {
      const intent = { ...ready.readIntent(), ...tapped.current };
      tapped.current = {};
      return intent;
    });
    canvas.current?.focus();
  }

  const tap = (intent: Partial<Intent>) => () => {
    tapped.current = intent;
    canvas.current?.focus();
  };
  const open = (name: typeof dialog) => () => {
    stopTakeover();
    setDialog(name);
  };

  return (
    <div class={isLive ? 'eye live' : 'eye'}>
      <div class="eye-frame">
        <div class="eye-screen" aria-busy={!screen && !problem}>
          <canvas
            ref={canvas}
            role={isLive ? 'application' : 'img'}
            aria-label={isLive ? 'The game' : 'The scene as it looks in the game'}
            aria-describedby={isLive ? HELP_ID : undefined}
            tabIndex={isLive ? 0 : -1}
            onPointerDown={(event) => event.currentTarget.focus()}
            onBlur={() => screen?.letGo()}
            onKeyUp={({ key }) => key === 'Escape' && takeOverButton.current?.focus()}
          />
          {(problem || !screen) && (
            <p class="eye-message" role="status">
              {problem ? `The view cannot be drawn: ${problem}.` : 'Loading the view…'}
            </p>
          )}
          {isLive && (
            <p class="eye-help" id={HELP_ID}>
              <span class="eye-keys">
                WASD or arrows move · Shift runs · F or click shoots · E or Space uses · drag steers · Esc stops
              </span>
              <span class="eye-touch">Drag up to walk and sideways to turn · tap to shoot</span>
            </p>
          )}
        </div>
      </div>
      <div class="eye-controls">
        <button
          type="button"
          class="primary"
          ref={takeOverButton}
          disabled={!screen || !canPlay || Boolean(problem)}
          onClick={() => (isLive ? stopTakeover() : screen && takeOver(screen))}
        >
          {isLive ? 'Stop' : 'Take over'}
        </button>
        {isLive && (
          <>
            <button type="button" onClick={tap({ shoots: true })}>
              Shoot
            </button>
            <button type="button" onClick={tap({ uses: true })}>
              Use
            </button>
          </>
        )}
        <Switches canFrameBug={hasBug && !isLive} />
        <button type="button" disabled={!screen} onClick={open('art')}>
          Art
        </button>
        <button type="button" disabled={!screen || Boolean(problem)} onClick={open('export')}>
          Save picture
        </button>
      </div>
      {screen && dialog && (
        <Dialog title={dialog === 'art' ? 'Art' : 'Save the player’s view'} close={() => setDialog(null)}>
          {dialog === 'art' ? <ArtChoice screen={screen} /> : <EyeExport screen={screen} />}
        </Dialog>
      )}
    </div>
  );
}
