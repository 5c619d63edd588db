/** Checks a visitor's file in a worker. Import it on demand. The file never leaves the browser. */

import { checkerBytes } from './checker-load.ts';
import type { CheckOptions, CutOut, FileReport, Finding, Fix, MapReport, Progress } from './checker-types.ts';
import type { Reply, Request } from './checker-worker.ts';
import CheckerWorker from './checker-worker.ts?worker&inline';

export * from './checker-findings.ts';
export type * from './checker-types.ts';

export interface Watch {
  /** Aborting stops the work at once, and the promise rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** Each map as it is finished. */
  onMap?(map: MapReport): void;
}

/**
 * Checks every map of a WAD, ZIP or PK3. Rejects with an Error whose message (lower case, no full stop) says why if the
 * file cannot be read.
 */
export function checkFile(bytes: Uint8Array, options: CheckOptions = {}, watch: Watch = {}): Promise<FileReport> {
  return inWorker({ job: 'check', bytes, options }, watch);
}

/** A finding of an earlier `checkFile`, with the bytes and options that were given to it. */
export interface Subject {
  bytes: Uint8Array;
  options?: CheckOptions;
  map: MapReport;
  finding: Finding;
}

/** All of a finding's fixes, with those that need a whole-map search: another origin, and any split not yet tried. */
export function moreFixes(subject: Subject, watch: Watch = {}): Promise<Fix[]> {
  return inWorker({ job: 'fixes', ...about(subject) }, watch);
}

/** "Cut out this case": a small scene that needs no file. */
export function cutOut(subject: Subject, watch: Watch = {}): Promise<CutOut> {
  return inWorker({ job: 'cut', ...about(subject) }, watch);
}

function about({ bytes, options = {}, map, finding }: Subject) {
  return { bytes, options: { ...options, map: map.name }, source: map.source, key: finding.key };
}

/** Each job has a worker of its own, so ending one cancels nothing else and gives all its memory back. */
async function inWorker<Result>(request: Request, { signal, onProgress, onMap }: Watch): Promise<Result> {
  const wasm = await checkerBytes();
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const worker = new CheckerWorker();
    const finish = () => {
      worker.terminate();
      signal?.removeEventListener('abort', abort);
    };
    const fail = (reason: unknown) => {
      finish();
      reject(reason);
    };
    const abort = () => fail(signal?.reason);
    signal?.addEventListener('abort', abort);
    worker.onerror = () => fail(new Error('the checker could not be started'));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('progress' in data) onProgress?.(data.progress);
      else if ('map' in data) onMap?.(data.map);
      else if ('error' in data) fail(new Error(data.error));
      else {
        finish();
        resolve(data.result as Result);
      }
    };
    worker.postMessage([request, wasm]);
  });
}
