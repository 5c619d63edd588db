/** The runs that follow from the store's scene. */
import { computed, signal } from '@preact/signals';
import { loadEngine } from '../engine/index.ts';
import type { Engine, Outcome, Run, Wad } from '../engine/types.ts';
import { applyVariation } from './scene-text.ts';
import { compare, lastChange, scene } from './store.ts';

export const engine = signal<Engine | null>(null);
/** The visitor's file, for scenes with a `map` statement. */
export const wad = signal<Wad | undefined>(undefined);

let loading: Promise<void> | undefined;

export function startEngine(): Promise<void> {
  loading ??= loadEngine().then((loaded) => {
    engine.value = loaded;
  });
  return loading;
}

let latest: { text: string; wad?: Wad; outcome?: Outcome } | undefined;

/** Remembers its last run, so that an edit can be tried before it is stored at no extra cost. */
export function runText(text: string): Outcome | undefined {
  const [core, file] = [engine.value, wad.value];
  if (!latest?.outcome?.run || latest.text !== text || latest.wad !== file)
    latest = { text, wad: file, outcome: text ? core?.run(text, { wad: file }) : undefined };
  return latest.outcome;
}

const outcome = computed(() => runText(scene.value));
const otherOutcome = computed(() => (compare.value ? runText(applyVariation(scene.value, compare.value)) : undefined));

/** A mode that has no scene may supply the runs itself: one, or two to compare. The function may read signals. */
export const runSource = signal<(() => Run[] | undefined) | undefined>(undefined);
const supplied = computed(() => runSource.value?.());

let lastGood: Run | null = null;

/** After an edit that does not compile, the last run that did. */
export const run = computed(() => {
  lastGood = outcome.value?.run ?? (lastChange() === 'open' ? null : lastGood);
  return supplied.value?.[0] ?? lastGood;
});
export const otherRun = computed(() => otherOutcome.value?.run ?? supplied.value?.[1] ?? null);
export const sceneError = computed(() => outcome.value?.error ?? otherOutcome.value?.error ?? null);
export const endTic = computed(() => Math.max(run.value?.endTic ?? 0, otherRun.value?.endTic ?? 0));
