/** Runs one job of the map checker off the main thread. */
import { checkerFrom } from './checker-module.ts';
import type { CheckOptions, MapReport, Progress } from './checker-types.ts';

export type Request = { bytes: Uint8Array; options: CheckOptions } & (
  | { job: 'check' }
  | { job: 'fixes' | 'cut'; source: string; key: string }
);

export type Reply = { progress: Progress } | { map: MapReport } | { result: unknown } | { error: string };

const PROGRESS_MILLISECONDS = 50;

const reply = (message: Reply) => self.postMessage(message);

async function perform(request: Request, wasm: BufferSource): Promise<unknown> {
  let lastReport = Number.NEGATIVE_INFINITY;
  const checker = await checkerFrom(wasm, {
    onMap: (map) => reply({ map }),
    onProgress(progress) {
      if (performance.now() - lastReport < PROGRESS_MILLISECONDS) return;
      lastReport = performance.now();
      reply({ progress });
    },
  });
  if (request.job === 'check') return checker.check(request.bytes, request.options);
  return checker[request.job](request.bytes, request.options, request.source, request.key);
}

self.onmessage = ({ data }: MessageEvent<[Request, BufferSource]>) => {
  perform(...data).then(
    (result) => reply({ result }),
    (error: unknown) => reply({ error: error instanceof Error ? error.message : String(error) }),
  );
};
