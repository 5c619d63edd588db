/** Takes sweeps in turn, a slice at a time, so that a slow one holds up no other and any can be cancelled. */
import { Core } from './core.ts';
import { type Host, hostOn } from './host.ts';
import { readBytes } from './load.ts';
import { patchedHostOn } from './patched-host.ts';
import { type SweepJob, type SweepResult, sweepSteps } from './sweep-jobs.ts';

export type Request =
  | { wasm: BufferSource | string }
  | { wad: Uint8Array; patches?: readonly Uint8Array[] }
  | { id: number; job: SweepJob; onWad: boolean }
  | { cancel: number };
export type Reply = { id: number; result?: SweepResult; done?: boolean; error?: string };
/** The module that the worker has fetched, or why it is of no further use. */
export type News = { fetched: BufferSource } | { breakdown: string };

const SLICE_MS = 8;
/** A sweep that ends sooner than this is never seen half done. */
const REPORT_EVERY_MS = 200;

interface Task {
  id: number;
  steps: Generator<SweepResult>;
  result?: SweepResult;
  reportedAt: number;
}

let module: WebAssembly.Module;
let plain: Host;
let onWad: Host;
let tasks: Task[] = [];
let isScheduled = false;
const pause = new MessageChannel();
const reply = (message: Reply | News) => postMessage(message);

/** Whether the task has more to do. */
function advance(task: Task): boolean {
  const { id, steps } = task;
  for (const started = performance.now(); performance.now() - started < SLICE_MS; ) {
    const step = steps.next();
    if (step.done) {
      reply({ id, result: task.result, done: true });
      return false;
    }
    task.result = step.value;
  }
  if (performance.now() - task.reportedAt > REPORT_EVERY_MS) {
    task.reportedAt = performance.now();
    reply({ id, result: task.result });
  }
  return true;
}

function schedule(): void {
  if (isScheduled || tasks.length === 0) return;
  isScheduled = true;
  pause.port2.postMessage(0);
}

pause.port1.onmessage = () => {
  isScheduled = false;
  const task = tasks.shift();
  try {
    if (task && advance(task)) tasks.push(task);
  } catch (error) {
    if (task) reply({ id: task.id, error: (error as Error).message });
  }
  schedule();
};

async function obey(request: Request): Promise<void> {
  if ('wasm' in request) {
    const bytes = typeof request.wasm === 'string' ? await readBytes(new URL(request.wasm)) : request.wasm;
    module = new WebAssembly.Module(bytes);
    if (bytes !== request.wasm) reply({ fetched: bytes });
    plain = hostOn(new Core(module));
  } else if ('wad' in request) onWad = patchedHostOn(new Core(module), request.wad, request.patches);
  else if ('cancel' in request) tasks = tasks.filter(({ id }) => id !== request.cancel);
  else {
    const steps = sweepSteps(request.onWad ? onWad : plain, request.job);
    tasks.push({ id: request.id, steps, reportedAt: performance.now() });
  }
  schedule();
}

let obeyed = Promise.resolve();

self.onmessage = ({ data }: MessageEvent<Request>) => {
  obeyed = obeyed.then(() => obey(data)).catch(() => reply({ breakdown: 'the sweep could not be started' }));
};
