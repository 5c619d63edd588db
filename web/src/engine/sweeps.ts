/** Runs sweeps off the main thread. The worker is made from a blob, so it works in a single file too. */
import { fullAddress, fullDownload } from './full.ts';
import type { SweepJob, SweepKind, SweepResult } from './sweep-jobs.ts';
import type { News, Reply, Request } from './sweep-worker.ts';
import SweepWorker from './sweep-worker.ts?worker&inline';
import type { Wad } from './types.ts';

export interface SweepWatch<Kind extends SweepKind> {
  wad?: Wad;
  /** Once it is aborted the promise rejects with its reason. */
  signal?: AbortSignal;
  /** The result so far, several times a second, if the sweep is slow. */
  onProgress?(result: SweepResult<Kind>): void;
}

/** A worker that says nothing for this long is stuck in one run. */
const SILENCE_MS = 15_000;

let worker: Worker | undefined;
let wadInWorker: WeakRef<Wad> | undefined;
let watchdog: ReturnType<typeof setTimeout> | undefined;
let lastId = 0;
const waiting = new Map<number, (reply: Reply) => void>();

const send = (request: Request) => worker?.postMessage(request);

function giveUp(error: string): void {
  worker?.terminate();
  worker = wadInWorker = undefined;
  for (const [id, hear] of waiting) hear({ id, error });
}

function resetWatchdog(): void {
  clearTimeout(watchdog);
  watchdog = waiting.size > 0 ? setTimeout(giveUp, SILENCE_MS, 'this scene is too much work to sweep') : undefined;
}

/** The worker fetches its own module, so that it gets ready while the page is busy. */
function startWorker(): void {
  worker = new SweepWorker();
  worker.onerror = () => giveUp('the sweep could not be started');
  worker.onmessage = ({ data }: MessageEvent<Reply | News>) => {
    if ('breakdown' in data) giveUp(data.breakdown);
    else if ('fetched' in data) fullDownload.bytes = data.fetched;
    else waiting.get(data.id)?.(data);
    resetWatchdog();
  };
  send({ wasm: fullDownload.bytes ?? fullAddress().href });
}

/** Rejects with an Error whose message is lower case, with no full stop. */
export async function sweep<Kind extends SweepKind>(
  job: SweepJob<Kind>,
  { wad, signal, onProgress }: SweepWatch<Kind> = {},
): Promise<SweepResult<Kind>> {
  if (!worker) startWorker();
  signal?.throwIfAborted();
  if (wad && wadInWorker?.deref() !== wad) {
    wadInWorker = new WeakRef(wad);
    send({ wad: wad.bytes, patches: wad.patches });
  }
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    const finish = () => {
      waiting.delete(id);
      signal?.removeEventListener('abort', cancel);
    };
    const cancel = () => {
      finish();
      send({ cancel: id });
      if (waiting.size === 0) resetWatchdog();
      reject(signal?.reason);
    };
    signal?.addEventListener('abort', cancel);
    waiting.set(id, ({ result, done, error }) => {
      if (error || done) finish();
      if (error) reject(new Error(error));
      else (done ? resolve : onProgress)?.(result as SweepResult<Kind>);
    });
    send({ id, job: job as SweepJob, onWad: Boolean(wad) });
    if (!watchdog) resetWatchdog();
  });
}

/** A browser compiles each function when it is first called, so one run of a scene readies most of what sweeps use. */
export async function prepareSweeps(text: string): Promise<void> {
  if (!worker) await sweep({ kind: 'values', text, options: {}, axes: [] });
}
