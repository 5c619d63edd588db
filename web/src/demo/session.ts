/** The visitor's files and the run that was played from them. They last as long as the tab, whatever the mode. */
import { computed, signal } from '@preact/signals';
import type { Review, ReviewProgress } from '../engine/review-types.ts';
import { extra, mode } from '../model/store.ts';
import { isUnsure } from './doubt.ts';
import { isSameRecipe, type Recipe, readPlace } from './place.ts';
import { planOf, type Request } from './plan.ts';

export interface Played {
  recipe: Recipe;
  name: string;
  review: Review;
  /** What was played otherwise than the demo or the link asked. */
  warnings: string[];
}

export interface Job {
  recipe: Recipe;
  name: string;
  controller: AbortController;
}

export const request = signal<Request>({ files: [], stale: [], usedBefore: [], choices: {} });
export const plan = computed(() => planOf(request.value));
/** A sentence for each file of the latest drop that could not be used, or that came in an archive for no purpose. */
export const skipped = signal<string[]>([]);
export const isReading = signal(false);
export const problem = signal('');

export const job = signal<Job | null>(null);
export const progress = signal<ReviewProgress | null>(null);
export const played = signal<Played | null>(null);

const packedPlace = computed(() => (mode.value === 'demo' ? extra.value.demo : undefined));
/** Null if the address is in a form that this copy does not know. */
export const place = computed(() => readPlace(packedPlace.value));
/** The played run, if it is the one that the address names. */
export const shownRun = computed(() =>
  place.value?.run && isSameRecipe(place.value.run, played.value?.recipe) ? played.value : null,
);

/** A run is on show, and nothing suggests that it lacks a file. */
export const isSettled = computed(() => {
  const now = shownRun.value;
  return now !== null && !isUnsure(now.review) && now.warnings.length === 0;
});
