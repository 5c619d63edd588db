/** Plays a demo to its end, and then hands its whole memory to the page, which goes on from there. */
import { Core } from './core.ts';
import { type DemoFile, type DemoSummary, openWith } from './demo.ts';
import type { ReviewProgress } from './review-types.ts';
import { serveJob } from './worker-job.ts';

export interface ReviewJob {
  module: WebAssembly.Module;
  demo: DemoFile;
  /** The IWAD first. */
  files: DemoFile[];
  complevel?: number;
}

/** A BuglabReview, and the memory that it is in. */
export interface PlayedReview {
  pointer: number;
  memory: Int32Array<ArrayBuffer>;
}

const TICS_PER_CALL = 350;
const MS_BETWEEN_REPORTS = 100;

function play({ module, demo, files, complevel }: ReviewJob, report: (progress: ReviewProgress) => void): PlayedReview {
  const core = new Core(module);
  const pointer = openWith(core, 'buglab_review_open', demo, files, complevel);
  for (let reported = -Infinity, ended = false; !ended; ) {
    const summary = core.json<DemoSummary>('buglab_review_play', pointer, TICS_PER_CALL);
    ({ ended } = summary);
    if (performance.now() - reported < MS_BETWEEN_REPORTS) continue;
    reported = performance.now();
    report({ played: summary.played, tics: summary.tics, map: summary.map });
  }
  return { pointer, memory: core.view(0, core.memoryBytes / 4).slice() as PlayedReview['memory'] };
}

serveJob(play, ({ memory }) => [memory.buffer]);
