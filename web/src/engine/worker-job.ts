/** One job in a worker of its own, which reports progress and ends with the job. */
import { EngineError } from './core.ts';

type Message<Progress, Result> = { progress: Progress } | { result: Result } | { error: string };

export interface Watching<Progress> {
  onProgress?(progress: Progress): void;
  signal?: AbortSignal;
}

/** Throws an Error with the worker's reason, or the signal's reason. */
export function runInWorker<Progress, Result>(
  JobWorker: new () => Worker,
  job: unknown,
  { onProgress, signal }: Watching<Progress>,
) {
  signal?.throwIfAborted();
  const worker = new JobWorker();
  return new Promise<Result>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = () => reject(new EngineError('the game could not be started'));
    worker.onmessage = ({ data }: MessageEvent<Message<Progress, Result>>) => {
      if ('progress' in data) onProgress?.(data.progress);
      else if ('result' in data) resolve(data.result);
      else reject(new EngineError(data.error));
    };
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}

/** The worker's side. `moved` lists the buffers of a result that are handed over, not copied. */
export function serveJob<Job, Progress, Result>(
  work: (job: Job, report: (progress: Progress) => void) => Result,
  moved: (result: Result) => Transferable[] = () => [],
): void {
  const send = (message: Message<Progress, Result>, transfer: Transferable[] = []) =>
    postMessage(message, { transfer });
  addEventListener('message', ({ data }: MessageEvent<Job>) => {
    try {
      const result = work(data, (progress) => send({ progress }));
      send({ result }, moved(result));
    } catch (error) {
      send({ error: (error as Error).message });
    }
  });
}
