/** A BuglabReview as a Review, on the thread that calls it. */
import { Core, EngineError } from './core.ts';
import { bytesOf, type DemoFile, type DemoOptions, gameModule, handleOf, openWith, takeView } from './demo.ts';
import type { Host } from './host.ts';
import { memory } from './memory.ts';
import type { Clip, Review } from './review-types.ts';
import { readRun } from './run.ts';
import type { GameName } from './stand-in.ts';

/** The view looks a few tics back, and going back costs more than going on. So it is read in batches, in order. */
const [VIEW_BATCH, KEPT_BATCHES] = [8, 4];

/** `files` are those that it was opened with, the IWAD first. */
export function reviewIn(core: Core, pointer: number, files: DemoFile[], standIn?: GameName): Review {
  const handle = handleOf(core, pointer, 'demo');
  const host: Host = { core, catalogue: { thingTypes: [], switches: [] }, wad: () => 0 };
  const art = files.map(bytesOf);

  function clip(tic: number, tics: number, rules?: string): Clip {
    const owner = Symbol();
    const own = () => core.runOf(owner, () => core.pointer('buglab_review_clip', handle(), tic, tics, rules));
    const run = readRun(host, '', {}, own);
    const batches = memory(KEPT_BATCHES);
    const readView = (frame: number) => takeView(core, 'clip_view', own(), frame);
    const view = (time: number) => {
      const frame = Math.max(Math.min(Math.floor(time), run.endTic), 0);
      const first = frame - (frame % VIEW_BATCH);
      return batches(first, () => Array.from({ length: VIEW_BATCH }, (_, i) => readView(first + i)))[frame - first];
    };
    return Object.assign(run, {
      game: { map: run.map?.name ?? '', files: art, standIn, view },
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

/** Plays the whole demo before it returns. Throws an Error that says why if it cannot be played. */
export async function openReview(demo: DemoFile, { iwad, files = [], complevel }: DemoOptions): Promise<Review> {
  if (!iwad) throw new EngineError('a demo needs an IWAD');
  const core = new Core(await gameModule());
  const given = [iwad, ...files];
  return reviewIn(core, openWith(core, 'buglab_review_open', demo, given, complevel), given);
}
