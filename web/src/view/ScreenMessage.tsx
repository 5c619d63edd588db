import type { ScreenState } from './use-drawing.ts';

const notes = {
  loading: 'Loading the walls and monsters…',
  missing: 'The walls and monsters could not be fetched, so some are drawn plain.',
};

/** Says, over the picture, what it still lacks. */
export function ScreenMessage({ screen, problem, art = 'ready' }: ScreenState) {
  if (problem || !screen)
    return (
      <p class="eye-message" role="status">
        {problem ? `The view cannot be drawn: ${problem}.` : 'Loading the view…'}
      </p>
    );
  return art === 'ready' ? null : (
    <p class="eye-note" role="status">
      {notes[art]}
    </p>
  );
}
