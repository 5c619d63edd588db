/** Puts the moment that the address names on the lab's stage, so that its clock, inspector and exports serve a demo. */
import { computed, effect, untracked } from '@preact/signals';
import { goTo, play, playing, replay } from '../model/playback.ts';
import { prefersReducedMotion } from '../model/preferences.ts';
import { runSource } from '../model/runs.ts';
import { moment } from '../model/store.ts';
import { type Shown, showPlace, ticAt } from './clips.ts';
import { lastTicOf } from './clock.ts';
import { place, shownRun } from './session.ts';
import { showTime } from './showing.ts';

const outcome = computed((): { shown?: Shown; error?: string } => {
  try {
    return shownRun.value && place.value ? { shown: showPlace(shownRun.value.review, place.value) } : {};
  } catch (error) {
    return { error: (error as Error).message };
  }
});

export const shown = computed(() => outcome.value.shown);
export const stageError = computed(() => outcome.value.error);
/** The demo's tic that is on show. */
export const ticNow = computed(() => {
  const [clip] = shown.value?.clips ?? [];
  return clip ? ticAt(clip, Math.min(moment.value.tic, clip.endTic)) : 0;
});

runSource.value = () => shown.value?.clips;

let isPlayingOn = false;

/** A bug plays in a loop. A time waits there. */
function begin({ bug, frame }: Shown): void {
  if (bug && !prefersReducedMotion()) replay();
  else goTo(frame);
  if (isPlayingOn) play();
  isPlayingOn = false;
}

/** Away from a bug, Play goes on through the run, one clip after another. */
function playOn({ bug, visit }: Shown): void {
  const last = shownRun.peek()?.review.levels.at(-1);
  if (bug) return;
  if (visit === last && ticNow.peek() >= lastTicOf(visit)) goTo(moment.peek().tic);
  else {
    isPlayingOn = true;
    showTime(ticNow.peek() + (ticNow.peek() >= lastTicOf(visit) ? 1 : 0));
  }
}

/** Returns the function that stops it. */
export function runStage(): () => void {
  let begun: Shown | undefined;
  return effect(() => {
    const now = shown.value;
    const isAtEnd = now && playing.value && moment.value.tic >= now.clips[0].endTic;
    const isNew = now !== begun;
    begun = now;
    if (now) untracked(() => (isNew ? begin(now) : isAtEnd && playOn(now)));
  });
}
