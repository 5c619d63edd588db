/** Goes to the files, to a bug or to a time. The address holds which, so Back returns to it. */
import { batch } from '@preact/signals';
import type { DemoBug } from '../engine/review-types.ts';
import { pause } from '../model/playback.ts';
import { emptyState, type LabState } from '../model/state.ts';
import { lab, look, mode, open, setExtra } from '../model/store.ts';
import { isSameRecipe, type OtherRules, type Place, packPlace } from './place.ts';
import { place, played, request, shownRun } from './session.ts';

const blank: LabState = { ...emptyState, mode: 'demo' };
let lastShown = blank;

lab.subscribe((state) => {
  if (state.mode === 'demo') lastShown = state;
});

/** The page is as it was left, unless a run has ended since. */
export const enterDemos = (): LabState => lastShown;

/** `eye` is the view's own setting. */
export const stateAt = (to: Place, isFromPlayer = true): LabState => ({
  ...blank,
  extra: { demo: packPlace(to), eye: isFromPlayer ? ['player'] : [] },
});

function go(state: LabState): void {
  batch(() => {
    pause();
    open(state);
  });
}

export function showFiles(): void {
  if (mode.peek() !== 'demo' || lab.peek().extra.demo) go(blank);
}

/** For when the run on show is to be played again. One that a link named keeps its moment. */
export function leaveRun(): void {
  const { link } = request.peek();
  if (link) go(stateAt({ ...place.peek(), run: link }));
  else showFiles();
}

/** The player's eyes would show nothing of a bug that was out of sight. */
const stateOfBug = ({ tic, kind, x, y, weight, inView }: DemoBug): LabState =>
  stateAt({ run: played.peek()?.recipe, tic, bug: [kind, Math.round(x), Math.round(y)] }, inView || weight === 2);

export const showBug = (bug: DemoBug): void => go(stateOfBug(bug));

/** Stays in the same entry of the browser's history. */
function move(to: Place): void {
  batch(() => {
    setExtra('demo', packPlace({ run: played.peek()?.recipe, ...to }));
    if (!to.bug) setExtra('eye', ['player']);
    look({ camera: null, selection: null });
  });
}

export const showTime = (tic: number): void => move({ tic });
export const compareWith = (rules?: OtherRules): void => move({ ...place.peek(), rules });

/** Opens on the bug that mattered most, or on the moment that a link names. Another mode is left alone. */
export function showPlayed(): void {
  const now = played.peek();
  if (!now || shownRun.peek()) return;
  const { bugs, groups } = now.review;
  const linked = place.peek();
  const isLinked = linked?.run && isSameRecipe(linked.run, request.peek().link) && !('sample' in now.recipe);
  if (isLinked || !groups[0]) lastShown = stateAt({ ...(isLinked && linked), run: now.recipe });
  else lastShown = stateOfBug(bugs[groups[0].chief]);
  if (mode.peek() === 'demo') go(lastShown);
}
