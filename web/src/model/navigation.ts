/** Opens exhibits and saved states. Of two requests that overlap, the later one wins. */
import { allExhibits, exhibitState, loadExhibit } from './catalogue.ts';
import type { LabState } from './state.ts';
import { open } from './store.ts';

let latest = 0;

/** Shows the state as it is, at its own moment. */
export async function openState(state: LabState): Promise<void> {
  const request = ++latest;
  const ref = state.exhibit;
  const data = ref && allExhibits.some(({ id }) => id === ref.id) ? await loadExhibit(ref.id) : null;
  // Another revision's handles and prose need not fit this scene.
  if (request === latest) open(state, data?.revision === ref?.revision ? data : null);
}

/** Opens an exhibit, or one of its presets, and plays it. */
export async function openExhibit(id: string, preset: string | null = null): Promise<void> {
  const request = ++latest;
  const data = await loadExhibit(id);
  if (request === latest) open(exhibitState(data, preset), data);
}
