import { computed, useComputed } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from '../components/Dialog.tsx';
import { showAction } from '../components/features.ts';
import { WakeButton } from '../components/WakeButton.tsx';
import { otherRun, run, sceneError } from '../model/runs.ts';
import { compare, exhibit, lab, look, sceneLock, view } from '../model/store.ts';
import { comparisonInWords } from '../model/variation.ts';
import { ArtChoice } from './ArtChoice.tsx';
import { ScreenMessage } from './ScreenMessage.tsx';
import type { Intent, Screen } from './screen.ts';
import { changeSettings, settings } from './settings.ts';
import { liveTime, startTakeover, stopTakeover } from './takeover.ts';
import type { Canvas, ScreenState } from './use-drawing.ts';
import { useScreen } from './use-screen.ts';
import './view.css';

const loadExport = () => import('./EyeExport.tsx');

function savePicture(): void {
  stopTakeover();
  showAction({ label: 'Export', load: loadExport });
}

const HELP_ID = 'eye-help';
const isLive = computed(() => liveTime.value !== null);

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

function nameOfComparison(): string | null {
  const [variation, first] = [compare.value, run.value];
  return variation && first && otherRun.value && comparisonInWords(variation, first, lab.peek(), exhibit.value);
}

function Switches({ canFrameBug }: { canFrameBug: boolean }) {
  const { player, hitboxes, other } = settings.value;
  const raw = useComputed(() => view.value.raw).value;
  const otherName = useComputed(nameOfComparison).value;
  return (
    <>
      {canFrameBug && (
        <Switch
          label="From the player"
          title="Look through the player’s eyes, and not from a camera that points at the bug"
          isOn={player}
          set={(isOn) => changeSettings({ player: isOn })}
        />
      )}
      {otherName && canFrameBug && (
        <Switch
          label={`Show: ${otherName}`}
          title="Show the other side of the comparison, from the same camera"
          isOn={other}
          set={(isOn) => changeSettings({ other: isOn })}
        />
      )}
      <Switch
        label="Hitboxes"
        title="Outline the unseen boxes with which things bump into each other"
        isOn={hitboxes}
        set={(isOn) => changeSettings({ hitboxes: isOn })}
      />
      <Switch
        label="No smoothing"
        title="Draw 35 pictures a second, as the original game does. Modern ports glide between them"
        isOn={raw}
        set={(isOn) => look({ raw: isOn })}
      />
    </>
  );
}

function Picture({ canvas, ...state }: ScreenState & { canvas: Canvas }) {
  const { screen, problem } = state;
  return (
    <div class="eye-frame">
      <div class="eye-screen" aria-busy={!screen && !problem}>
        <canvas
          ref={canvas}
          role={isLive.value ? 'application' : 'img'}
          aria-label={isLive.value ? 'The game' : 'The scene as it looks in the game'}
          aria-describedby={isLive.value ? HELP_ID : undefined}
          tabIndex={isLive.value ? 0 : -1}
          onPointerDown={(event) => event.currentTarget.focus()}
          onBlur={() => screen?.letGo()}
        />
        <ScreenMessage {...state} />
        {sceneLock.value && <p class="eye-locked">{sceneLock.value}</p>}
        {isLive.value && (
          <p class="eye-help" id={HELP_ID}>
            <span class="eye-keys">
              WASD or arrows move, and Shift runs.
              <br />F or a click shoots, E uses, Esc stops.
            </span>
            <span class="eye-touch">Drag up to walk and sideways to turn. Tap to shoot.</span>
          </p>
        )}
      </div>
    </div>
  );
}

function PlayButtons({ canvas, screen, problem }: ScreenState & { canvas: Canvas }) {
  const canPlay = useComputed(() => (run.value?.player ?? -1) >= 0 && !sceneError.value && !sceneLock.value).value;
  const button = useRef<HTMLButtonElement>(null);
  const tapped = useRef<Partial<Intent>>({});
  const live = isLive.value;
  useEffect(() => {
    if (!live && document.activeElement === canvas.current) button.current?.focus();
  }, [live]);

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

  return (
    <>
      <button
        type="button"
        class="primary"
        ref={button}
        disabled={!screen || !canPlay || Boolean(problem)}
        onClick={() => (live ? stopTakeover() : screen && takeOver(screen))}
      >
        {live ? 'Stop' : 'Take over'}
      </button>
      {live && (
        <>
          <button type="button" onClick={tap({ shoots: true })}>
            Shoot
          </button>
          <button type="button" onClick={tap({ uses: true })}>
            Use
          </button>
        </>
      )}
    </>
  );
}

export default function EyePanel() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const state = useScreen(canvas);
  const { screen, problem, hasBug = false } = state;
  const [isChoosingArt, setChoosingArt] = useState(false);
  function chooseArt(): void {
    stopTakeover();
    setChoosingArt(true);
  }
  useEffect(() => {
    // On a phone its switch is a screen further down. A link that opens with it is left at the top.
    if (navigator.userActivation?.hasBeenActive) canvas.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  return (
    <div class={isLive.value ? 'eye live' : 'eye'}>
      <Picture {...state} canvas={canvas} />
      <div class="eye-controls">
        <PlayButtons {...state} canvas={canvas} />
        <WakeButton onWake={stopTakeover} />
        <Switches canFrameBug={hasBug && !isLive.value} />
        <button type="button" disabled={!screen} onClick={chooseArt}>
          Graphics
        </button>
        <button type="button" disabled={!screen || Boolean(problem)} onClick={savePicture}>
          Save picture or GIF
        </button>
      </div>
      {screen && isChoosingArt && (
        <Dialog title="Graphics" close={() => setChoosingArt(false)}>
          <ArtChoice screen={screen} />
        </Dialog>
      )}
    </div>
  );
}
