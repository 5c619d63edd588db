/** A BuglabReview as a Review, on the thread that calls it. */
import { type Core, EngineError } from './core.ts';
import type { DemoFile } from './demo.ts';
import type { Host } from './host.ts';
import type { Clip, Review } from './review-types.ts';
import { readRun } from './run.ts';
import type { GameName } from './stand-in.ts';

/** `files` are those that it was opened with, the IWAD first. */
export function reviewIn(core: Core, pointer: number, files: DemoFile[], standIn?: GameName): Review {
  const { generation } = core;
  const handle = () => {
    if (core.generation !== generation) throw new EngineError('this demo was lost when the engine failed');
    return pointer;
  };
  const host: Host = { core, catalogue: { thingTypes: [], switches: [] }, wad: () => 0 };

  function clip(tic: number, tics: number, rules?: string): Clip {
    const owner = Symbol();
    const own = () => core.runOf(owner, () => core.pointer('buglab_review_clip', handle(), tic, tics, rules));
    const run = readRun(host, '', {}, own);
    return Object.assign(run, {
      firstTic: core.call('buglab_clip_first_tic', own()),
      dump: (frame: number) => core.text('buglab_clip_dump', own(), frame),
    });
  }

  return {
    ...core.json<Review>('buglab_review_describe', handle()),
    hits: (from, to) => core.json('buglab_review_hits', handle(), from, to),
    clip,
    cutOut: (bug) => core.text('buglab_review_cut_out', handle(), bug),
  };
}
