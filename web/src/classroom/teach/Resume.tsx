import { useLayoutEffect } from 'preact/hooks';
import { interrupted, resume } from '../present/show.ts';

/** A clicker's start button sends Escape and F5 by turns, so F5 must undo a stray Escape. */
function resumeOnF5(event: KeyboardEvent): void {
  if (event.key !== 'F5' || event.ctrlKey || !interrupted.peek()) return;
  event.preventDefault();
  resume();
}

export function Resume() {
  useLayoutEffect(() => {
    addEventListener('keydown', resumeOnF5);
    return () => removeEventListener('keydown', resumeOnF5);
  }, []);
  if (!interrupted.value) return null;
  return (
    <button type="button" class="primary" aria-keyshortcuts="F5" onClick={resume}>
      Resume at slide {interrupted.value.step.slide + 1}
    </button>
  );
}
