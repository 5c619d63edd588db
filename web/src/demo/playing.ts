/** Plays a demo to its end, in the worker. */
import { batch } from '@preact/signals';
import type { DemoFile } from '../engine/demo.ts';
import { reviewDemo } from '../engine/review.ts';
import { sampleDemos } from '../engine/sample-demos.ts';
import type { Recipe } from './place.ts';
import { type Choices, recipeOf } from './plan.ts';
import { job, plan, played, problem, progress, request } from './session.ts';
import { showPlayed } from './showing.ts';

type Options = Parameters<typeof reviewDemo>[1];
type Load = () => Promise<Options & { demo: DemoFile }>;

export function stop(): void {
  job.peek()?.controller.abort();
  job.value = null;
}

export function cancel(): void {
  problem.value = `You stopped ${job.peek()?.name} before its end.`;
  stop();
}

async function start(recipe: Recipe, name: string, load: Load, warnings: string[] = []): Promise<void> {
  stop();
  const own = { recipe, name, controller: new AbortController() };
  const { signal } = own.controller;
  batch(() => {
    [job.value, progress.value, problem.value] = [own, null, ''];
  });
  try {
    const { demo, ...options } = await load();
    const onProgress: Options['onProgress'] = (now) => {
      if (!signal.aborted) progress.value = now;
    };
    const review = await reviewDemo(demo, { ...options, signal, onProgress });
    if (signal.aborted) return;
    if (review.levels.length === 0) throw new Error(review.fault ?? 'it ends before its first level begins');
    batch(() => {
      [played.value, job.value] = [{ recipe, name, review, warnings }, null];
      showPlayed();
    });
  } catch (error) {
    if (signal.aborted) return;
    job.value = null;
    problem.value = `${name} cannot be played: ${(error as Error).message.replace(/\.$/, '')}.`;
  }
}

export function playPlan(): void {
  const now = plan.peek();
  const recipe = now && recipeOf(now);
  if (!now || !recipe) return;
  const { demo, game, used, complevel, warnings } = now;
  const named = ({ name, bytes }: typeof demo) => ({ name, bytes });
  const base = typeof game === 'object' ? { iwad: named(game) } : { standIn: game };
  const options = { ...base, demo: named(demo), files: used.map(named), complevel: complevel as Options['complevel'] };
  start(recipe, demo.name, async () => options, warnings);
}

export function playSample(id: string): void {
  const sample = sampleDemos.find((each) => each.id === id);
  if (sample) start({ sample: id }, sample.title, sample.load);
  else problem.value = `This copy of the lab has no sample called “${id}”.`;
}

/** A correction stops the playing, which would be of other files than those on show. */
export function choose(choices: Choices): void {
  stop();
  problem.value = '';
  request.value = { ...request.peek(), choices: { ...request.peek().choices, ...choices } };
}
