import { type ReadonlySignal, signal } from '@preact/signals';
import { handleMoved, lastChange, openedAt } from './store.ts';

const PAUSE_MS = 120;
const LONGEST_LAG_MS = 500;

/**
 * Follows a signal, but during edits and seeks only at a pause, or twice a second. A handle has to come to rest:
 * redrawing the side panels and sweeping new charts would make its frames late.
 */
export function calm<T>(source: ReadonlySignal<T>): ReadonlySignal<T> {
  const copy = signal(source.peek());
  let timer: ReturnType<typeof setTimeout> | undefined;
  let deadline: number | undefined;
  function catchUp() {
    deadline = undefined;
    copy.value = source.peek();
  }
  function catchUpAtRest() {
    const wait = handleMoved.at + PAUSE_MS - performance.now();
    if (wait > 0) timer = setTimeout(catchUpAtRest, wait);
    else catchUp();
  }
  source.subscribe(() => {
    const now = performance.now();
    clearTimeout(timer);
    // A scene starts to play as it opens, or just after, and that seek belongs to the opening.
    if (lastChange() === 'look' || now - openedAt() < PAUSE_MS) return catchUp();
    deadline ??= now + LONGEST_LAG_MS;
    timer = setTimeout(catchUpAtRest, Math.min(PAUSE_MS, deadline - now));
  });
  return copy;
}
