/** How the frame gets on with the page around it. */
import { pause, play, playing } from '../model/playback.ts';
import { HEIGHT_MESSAGE } from './options.ts';

export function reportHeight(content: Element): void {
  new ResizeObserver(() => {
    // A host may be any site, and the height is no secret.
    parent.postMessage({ type: HEIGHT_MESSAGE, height: Math.ceil(content.getBoundingClientRect().height) }, '*');
  }).observe(content);
}

/** Stops while the frame is out of sight, and goes on when it comes back. */
export function restOffScreen(content: Element): void {
  let isResting = false;
  new IntersectionObserver((entries) => {
    const isSeen = entries[entries.length - 1].isIntersecting;
    if (isSeen && isResting) play();
    isResting = !isSeen && (isResting || playing.peek());
    if (isResting) pause();
  }).observe(content);
}
