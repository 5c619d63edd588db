import { effect } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';

/**
 * Calls `paint` after each render, and whenever a signal that it read changes, but once for all that happens together.
 * Returns a function that asks for it again.
 */
export function usePainting(paint: () => void): () => void {
  const latest = useRef<typeof paint | null>(paint);
  latest.current = paint;
  const request = useMemo(() => {
    let isPending = false;
    let stopWatching: (() => void) | undefined;
    function flush() {
      stopWatching?.();
      let isFresh = true;
      isPending = false;
      stopWatching = effect(() => (isFresh ? latest.current?.() : ask()));
      isFresh = false;
    }
    function ask() {
      // Preact renders in a microtask of its own, which this lets go first.
      if (!isPending) queueMicrotask(() => queueMicrotask(flush));
      isPending = true;
    }
    return ask;
  }, []);
  useLayoutEffect(request);
  useLayoutEffect(
    () => () => {
      latest.current = null;
      request();
    },
    [],
  );
  return request;
}
