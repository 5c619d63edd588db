/** The states that the sandbox starts from. */
import { effect, signal } from '@preact/signals';
import type { Run } from '../engine/types.ts';
import { exhibitState, loadExhibit } from '../model/catalogue.ts';
import type { LoadedExhibit } from '../model/exhibit.ts';
import { pause } from '../model/playback.ts';
import { engine, run } from '../model/runs.ts';
import { cutOf, layersOf, regionOf } from '../model/staging.ts';
import { defaultView, emptyState, type LabState } from '../model/state.ts';
import { canUndo, edit, exhibit, extra, mode } from '../model/store.ts';
import { keptState, markUnedited } from './kept-work.ts';

/** Exhibits crawl to show one tic. Here the visitor waits for each action to play. */
const WORKING_SPEED = 0.5;

const emptyRoom: LabState = {
  ...emptyState,
  scene: `scene 1
sector room floor 0 ceiling 128 rect 0 0 768 512
thing player player 128 256
`,
  view: { ...defaultView, camera: [-64, -64, 832, 576] },
};

/** The exhibit's words and handles would not survive free editing, but its way of looking at the scene does. */
function keepingStaging(state: LabState, now: Run, data: LoadedExhibit | null): LabState {
  const [camera, cut, layers] = [regionOf(now, state, data), cutOf(now, state, data) ?? null, layersOf(state, data)];
  const usual = layersOf(emptyState, null);
  const unusual = Object.entries(layers).filter(([layer, isOn]) => isOn !== usual[layer as keyof typeof usual]);
  return { ...state, view: { ...state.view, camera, cut, layers: Object.fromEntries(unusual) } };
}

/** The scene that was on show when the visitor came back to their own. */
export const otherScene = signal<{ title: string; state: LabState } | null>(null);

/** The visitor's own scene if they have one, and otherwise the one on show. */
export function enterSandbox(state: LabState): LabState {
  const [now, data, own] = [state.scene ? run.peek() : null, exhibit.peek(), keptState()];
  const shown = now ? keepingStaging(state, now, data) : emptyRoom;
  if (own && now && own.scene !== state.scene) otherScene.value = { title: data?.title ?? now.title, state: shown };
  if (own) return own;
  if (!canUndo.peek()) markUnedited(shown);
  return { ...shown, mode: 'sandbox', extra: { speed: WORKING_SPEED, ...shown.extra } };
}

/** The state still names its exhibit, which keeps links short, so each `open` brings the data back. */
export const leaveExhibit = (): (() => void) =>
  effect(() => {
    if (exhibit.value && mode.value === 'sandbox') exhibit.value = null;
  });

/** It is an edit, so Undo brings back what was there. */
export function replaceScene({ mode: _, ...parts }: LabState): void {
  const { draft, ...settings } = extra.peek();
  otherScene.value = null;
  pause();
  edit({ ...parts, extra: settings });
}

/** An exhibit by its id, or with null the empty room. */
export async function startFrom(id: string | null): Promise<void> {
  if (!id) return replaceScene(emptyRoom);
  const data = await loadExhibit(id);
  const first = engine.peek()?.run(data.scene).run;
  replaceScene(first ? keepingStaging(exhibitState(data), first, data) : exhibitState(data));
}
