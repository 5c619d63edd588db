/** Keys, clickers and swipes. */
import { signal } from '@preact/signals';
import { replay, togglePlay } from '../../model/playback.ts';
import { run } from '../../model/runs.ts';
import { isAsking, jumpTo, leave, move, setFullScreen, slides } from './show.ts';

export type Cover = 'qr' | 'slides' | 'blank';
/** What lies over the slide. */
export const cover = signal<Cover | null>(null);
export const showsNotes = signal(false);

export function toggleCover(name: Cover): void {
  cover.value = cover.peek() === name ? null : name;
}

export function uncover(): void {
  cover.value = null;
}

export function toggleNotes(): void {
  showsNotes.value = !showsNotes.peek();
}

export const toggleFullScreen = (): void => setFullScreen(!document.fullscreenElement);

/** A clicker has no other key with which to clear the screen. */
export const press = (count: number): void => (cover.peek() ? uncover() : move(count));
const unlessAsking = (action: () => void) => () => run.peek() && !isAsking.peek() && action();

const keys: Record<string, () => void> = {
  pagedown: () => press(1),
  arrowright: () => press(1),
  arrowdown: () => press(1),
  ' ': () => press(1),
  pageup: () => press(-1),
  arrowleft: () => press(-1),
  arrowup: () => press(-1),
  home: () => jumpTo(0),
  end: () => jumpTo(slides.peek().length - 1),
  escape: () => (cover.peek() ? uncover() : leave()),
  f: toggleFullScreen,
  // Clickers send F5 for "start", and a full stop or B for "blank".
  f5: () => setFullScreen(true),
  '.': () => toggleCover('blank'),
  b: () => toggleCover('blank'),
  n: toggleNotes,
  q: () => toggleCover('qr'),
  g: () => toggleCover('slides'),
  p: unlessAsking(togglePlay),
  r: unlessAsking(replay),
};

/** Whether the focused control has its own use for the key. A clicker's keys are never given up. */
function belongsTo(target: Element, key: string): boolean {
  if (key.startsWith('page') || key === 'f5') return false;
  if (target.closest('dialog') && !cover.peek()) return true;
  if (target.matches('textarea, select, input:not([type=range], [type=checkbox]), [role=application]')) return true;
  if (key === ' ') return target.matches('button, input');
  return /^(arrow|home|end)/.test(key) && target.matches('.handle, input');
}

function onKeyDown(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const isPan = event.shiftKey && key.startsWith('arrow');
  if (event.ctrlKey || event.metaKey || event.altKey || isPan || !Object.hasOwn(keys, key)) return;
  if (belongsTo(event.target as Element, key)) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat) keys[key]();
}

/** After a drag or a click, the arrows and the space bar must still turn the page. */
function releaseFocus({ view }: Event & { view?: Window | null }): void {
  setTimeout(() => {
    const focused = view?.document.activeElement as HTMLElement | null;
    if (!focused || focused.closest('dialog')) return;
    if (focused.matches('button, [type=range], [type=checkbox]')) focused.blur();
    else if (focused.matches('select')) focused.addEventListener('change', () => focused.blur(), { once: true });
  });
}

/** Returns the way to stop. */
export function listenForKeys(target: Window): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  target.addEventListener('keydown', onKeyDown, options);
  target.addEventListener('pointerup', releaseFocus, options);
  return () => listening.abort();
}

const SHORTEST_SWIPE = 50;
let swipeStart: PointerEvent | undefined;

export const swipes = {
  onPointerDown(event: PointerEvent) {
    const isFree = !(event.target as Element).closest('.handle, input');
    swipeStart = event.pointerType !== 'mouse' && event.isPrimary && isFree ? event : undefined;
  },
  onPointerUp({ clientX, clientY }: PointerEvent) {
    if (!swipeStart) return;
    const [across, down] = [clientX - swipeStart.clientX, clientY - swipeStart.clientY];
    if (Math.abs(across) > Math.max(SHORTEST_SWIPE, 2 * Math.abs(down))) press(across < 0 ? 1 : -1);
  },
};
