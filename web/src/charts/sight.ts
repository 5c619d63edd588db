/** What is in sight goes first. The rest waits, so that it slows neither the page's start nor a drag. */
import { scene } from '../model/store.ts';

const QUIET_MS = 700;

function isInSight(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Calls `start` once the element is in sight, or the scene has been left alone. Returns a function that stops the wait. */
export function whenWanted(element: Element | null | undefined, start: () => void): (() => void) | undefined {
  if (!element || isInSight(element)) return void start();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = () => {
    unsubscribe();
    observer.disconnect();
    clearTimeout(timer);
  };
  const finish = () => {
    stop();
    start();
  };
  const observer = new IntersectionObserver((entries) => entries.some((each) => each.isIntersecting) && finish());
  const unsubscribe = scene.subscribe(() => {
    clearTimeout(timer);
    timer = setTimeout(finish, QUIET_MS);
  });
  observer.observe(element);
  return stop;
}
