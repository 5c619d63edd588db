import { batch, computed } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { calm } from '../../web/src/model/calm.ts';
import { emptyState } from '../../web/src/model/state.ts';
import { edit, handleMoved, moment, open, scene, seek } from '../../web/src/model/store.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('side panels follow a new exhibit at once, and an edit at the next pause', () => {
  const shown = calm(computed(() => `${scene.value} ${moment.value.tic}`));
  batch(() => {
    open({ ...emptyState, scene: 'opened', exhibit: { id: 'lost-wall', revision: 1, preset: null } });
    seek(1);
  });
  expect(shown.value).toBe('opened 1');
  seek(2);
  expect(shown.value).toBe('opened 2');

  vi.advanceTimersByTime(1000);
  edit({ scene: 'edited' });
  expect(shown.value).toBe('opened 2');
  vi.runAllTimers();
  expect(shown.value).toBe('edited 2');
});

/** What a side panel showed over 1.2 s of `step`, once every 20 ms. */
function shownDuring(step) {
  open({ ...emptyState, scene: 'opened' });
  const [shown, seen] = [calm(scene), new Set()];
  vi.advanceTimersByTime(1000);
  for (let i = 0; i < 60; i++) {
    step(i);
    vi.advanceTimersByTime(20);
    seen.add(shown.value);
  }
  return { shown, seen: [...seen] };
}

test('side panels follow a stream of edits twice a second', () => {
  expect(shownDuring((i) => edit({ scene: `edit ${i}` })).seen).toEqual(['opened', 'edit 24', 'edit 49']);
});

test('side panels wait until a handle rests, even where its moves change nothing', () => {
  const { shown, seen } = shownDuring((i) => {
    handleMoved.at = performance.now();
    if (i < 40) edit({ scene: `edit ${i}` });
  });
  expect(seen).toEqual(['opened']);
  vi.advanceTimersByTime(100);
  expect(shown.value).toBe('edit 39');
});
