/** Takes sweeps in turn, a slice at a time, so that a slow one holds up no other and any can be cancelled. */
import { Core } from './core.ts';
import { type Host, hostOn } from './host.ts';
import { type SweepJob, type SweepResult, sweepSteps } from './sweep-jobs.ts';

export type Request =
  { wasm: BufferSource } | { wad: Uint8Array } | { id: number; job: SweepJob; onWad: boolean } | { cancel: number };
export type Reply = { id: number; result?: SweepResult; done?: boolean; error?: string };

const SLICE_MS = 20;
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
const reply = (message: Reply) => postMessage(message);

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

self.onmessage = ({ data }: MessageEvent<Request>) => {
  if ('wasm' in data) {
    module = new WebAssembly.Module(data.wasm);
    plain = hostOn(new Core(module));
  } else if ('wad' in data) onWad = hostOn(new Core(module), data.wad);
  else if ('cancel' in data) tasks = tasks.filter(({ id }) => id !== data.cancel);
  else
    tasks.push({ id: data.id, steps: sweepSteps(data.onWad ? onWad : plain, data.job), reportedAt: performance.now() });
  schedule();
};
