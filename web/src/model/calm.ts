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
  function catchUp() {
    exhibit = exhibitRef.peek();
    deadline = undefined;
    copy.value = source.peek();
  }
  source.subscribe(() => {
    clearTimeout(timer);
    // An exhibit starts to play as it opens, so its latest change is a seek.
    if (exhibit !== exhibitRef.peek() || lastChange() === 'open' || lastChange() === 'look') return catchUp();
    deadline ??= performance.now() + LONGEST_LAG_MS;
    timer = setTimeout(catchUp, Math.min(PAUSE_MS, deadline - performance.now()));
  });
  return copy;
}
