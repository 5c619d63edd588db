/** Reviews a demo in a worker. Its module loads on demand. */
import { asBytes, type FileBytes } from './bytes.ts';
import { Core, EngineError } from './core.ts';
import { type DemoFile, type DemoOptions, gameModule } from './demo.ts';
import { reviewIn } from './review-module.ts';
import type { DemoHeader, Review, ReviewProgress } from './review-types.ts';
import type { PlayedReview, ReviewJob } from './review-worker.ts';
import ReviewWorker from './review-worker.ts?worker&inline';
import { type GameName, standIn } from './stand-in.ts';
import { runInWorker } from './worker-job.ts';

export interface ReviewOptions extends Partial<DemoOptions> {
  /** In place of `iwad`. */
  standIn?: GameName;
  onProgress?(progress: ReviewProgress): void;
  signal?: AbortSignal;
}

/** Throws an Error that says why if the file is no demo that the lab can play. */
export async function readDemoHeader(file: FileBytes): Promise<DemoHeader> {
  const bytes = asBytes(file);
  const core = new Core(await gameModule());
  const { iwads, ...header } = core.json<DemoHeader & { iwads: string[] }>('buglab_demo_header', bytes, bytes.length);
  return { ...header, iwad: iwads[0] };
}

/** Two instances of one module differ only in their memory, so a copy of that carries every pointer over. */
function coreWith(module: WebAssembly.Module, memory: Int32Array): Core {
  const core = new Core(module);
  core.pointer('malloc', memory.byteLength);
  core.view(0, memory.length).set(memory);
  return core;
}

/** Throws an Error that says why if it cannot be played, or the signal's reason. */
export async function reviewDemo(demo: DemoFile, options: ReviewOptions): Promise<Review> {
  const [module, iwad] = await Promise.all([gameModule(), options.standIn ? standIn(options.standIn) : options.iwad]);
  if (!iwad) throw new EngineError('a demo needs an IWAD');
  const files = [iwad, ...(options.files ?? [])];
  const job: ReviewJob = { module, demo, files, complevel: options.complevel };
  const { pointer, memory } = await runInWorker<ReviewProgress, PlayedReview>(ReviewWorker, job, options);
  return reviewIn(coreWith(module, memory), pointer, files, options.standIn);
}
