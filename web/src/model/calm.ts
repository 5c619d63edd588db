import { type ReadonlySignal, signal } from '@preact/signals';
import { lastChange } from './store.ts';

const DELAY_MILLISECONDS = 120;

/** Follows a signal, but during edits and seeks only a few times a second, so that side panels stay out of a drag's frames. */
export function calm<T>(source: ReadonlySignal<T>): ReadonlySignal<T> {
  const copy = signal(source.peek());
  let timer: ReturnType<typeof setTimeout> | undefined;
  function catchUp() {
    clearTimeout(timer);
    timer = undefined;
    copy.value = source.peek();
  }
  source.subscribe(() => {
    if (lastChange() === 'open' || lastChange() === 'look') catchUp();
    else timer ??= setTimeout(catchUp, DELAY_MILLISECONDS);
  });
  return copy;
}
