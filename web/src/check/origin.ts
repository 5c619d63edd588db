/** Shifting the blockmap's origin on a loaded map. */
import { computed } from '@preact/signals';
import type { LoadedExhibit } from '../model/exhibit.ts';
import { exhibitHandles } from '../model/exhibit-handles.ts';
import type { Handle } from '../model/handle.ts';
import { run } from '../model/runs.ts';
import { statements } from '../model/scene-text.ts';
import { regionOf } from '../model/staging.ts';
import { lab, scene, view } from '../model/store.ts';

const showsGrid = computed(() => view.value.layers.grid === true);

/** A shift of nothing leaves the map its own blockmap. */
export const isBlockmapRebuilt = computed(() =>
  statements(scene.value).some(({ words }) => words[0] === 'blockmap' && words.join(' ') !== 'blockmap shift 0 0'),
);

/** While the grid is drawn, a crossing of it can be dragged. It stands off the middle, where the finding is. */
export function originHandles(): Handle[] {
  if (!run.value || !showsGrid.value) return [];
  const [west, south, east, north] = view.value.camera ?? regionOf(run.value, lab.peek(), null);
  const handles = [{ kind: 'grid', label: 'Drag the grid', at: [(3 * west + east) / 4, (south + 3 * north) / 4] }];
  // On a real map the background must go on panning.
  return exhibitHandles(run.value, { handles } as LoadedExhibit, 0).map((handle) => ({ ...handle, grips: undefined }));
}
