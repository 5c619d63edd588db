/** The states that the sandbox starts from. */
import { effect } from '@preact/signals';
import type { Run } from '../engine/types.ts';
import { exhibitState, loadExhibit } from '../model/catalogue.ts';
import type { LoadedExhibit } from '../model/exhibit.ts';
import { pause, speed } from '../model/playback.ts';
import { engine, run } from '../model/runs.ts';
import { cutOf, layersOf, regionOf } from '../model/staging.ts';
import { defaultView, emptyState, type LabState } from '../model/state.ts';
import { edit, exhibit, mode } from '../model/store.ts';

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

export function enterSandbox(state: LabState): LabState {
  const now = run.peek();
  speed.value = WORKING_SPEED;
  return { ...(now ? keepingStaging(state, now, exhibit.peek()) : emptyRoom), mode: 'sandbox' };
}

/** The state still names its exhibit, which keeps links short, so each `open` brings the data back. */
export const leaveExhibit = (): (() => void) =>
  effect(() => {
    if (exhibit.value && mode.value === 'sandbox') exhibit.value = null;
  });

/** An exhibit by its id, or with null the empty room. It is an edit, so Undo brings back what was there. */
export async function startFrom(id: string | null): Promise<void> {
  let state = emptyRoom;
  if (id) {
    const data = await loadExhibit(id);
    const first = engine.peek()?.run(data.scene).run;
    state = first ? keepingStaging(exhibitState(data), first, data) : exhibitState(data);
  }
  const { mode: _, ...parts } = state;
  pause();
  edit(parts);
}
