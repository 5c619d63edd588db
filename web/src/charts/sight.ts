/** What is in sight goes first. The rest waits, so that it slows neither the page's start nor a drag. */

const QUIET_MS = 700;

function isInSight(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Calls `start` once the element is in sight, or else after a quiet spell. Returns a function that stops the wait. */
export function whenWanted(element: Element | null | undefined, start: () => void): (() => void) | undefined {
  if (!element || isInSight(element)) return void start();
  const stop = () => {
    observer.disconnect();
    clearTimeout(timer);
  };
  const finish = () => {
    stop();
    start();
  };
  const observer = new IntersectionObserver((entries) => entries.some((each) => each.isIntersecting) && finish());
  const timer = setTimeout(finish, QUIET_MS);
  observer.observe(element);
  return stop;
}
