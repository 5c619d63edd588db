import { batch, computed } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { calm } from '../../web/src/model/calm.ts';
import { emptyState } from '../../web/src/model/state.ts';
import { edit, moment, open, scene, seek } from '../../web/src/model/store.ts';

test('side panels follow a new exhibit at once, and an edit at the next pause', () => {
  vi.useFakeTimers();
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
  vi.useRealTimers();
});
