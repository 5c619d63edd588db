import { type ReadonlySignal, signal } from '@preact/signals';
import { exhibitRef, lastChange } from './store.ts';

const PAUSE_MS = 120;
const LONGEST_LAG_MS = 500;

/** Follows a signal, but during edits and seeks only at a pause, or twice a second: side panels stay out of a drag's frames. */
export function calm<T>(source: ReadonlySignal<T>): ReadonlySignal<T> {
  const copy = signal(source.peek());
  let timer: ReturnType<typeof setTimeout> | undefined;
  let deadline: number | undefined;
  let exhibit = exhibitRef.peek();
  let openedAt = -Infinity;
  function catchUp() {
    deadline = undefined;
    copy.value = source.peek();
  }
  source.subscribe(() => {
    clearTimeout(timer);
    if (lastChange() === 'open' || exhibit !== exhibitRef.peek()) openedAt = performance.now();
    exhibit = exhibitRef.peek();
    // A scene starts to play as it opens, or just after, and that seek belongs to the opening.
    if (lastChange() === 'look' || performance.now() - openedAt < PAUSE_MS) return catchUp();
    deadline ??= performance.now() + LONGEST_LAG_MS;
    timer = setTimeout(catchUp, Math.min(PAUSE_MS, deadline - performance.now()));
  });
  return copy;
}
