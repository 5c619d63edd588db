/** Opens one file, and then works on it as it is asked to, off the main thread. */
import { type FileWork, openFile } from './checker-file.ts';
import type { CheckOptions } from './checker-types.ts';

export type Request =
  { wasm: BufferSource; bytes: Uint8Array; options: CheckOptions } | { name: keyof FileWork; values: unknown[] };

export type Reply = { done: number } | { result: unknown } | { error: string };

const PROGRESS_MILLISECONDS = 50;

const reply = (message: Reply) => self.postMessage(message);
let file: FileWork;
let lastReport = Number.NEGATIVE_INFINITY;

function report(done: number): void {
  if (performance.now() - lastReport < PROGRESS_MILLISECONDS) return;
  lastReport = performance.now();
  reply({ done });
}

async function perform(request: Request): Promise<unknown> {
  if ('name' in request) return Reflect.apply(file[request.name], file, request.values);
  const opened = openFile(await WebAssembly.compile(request.wasm), request.bytes, request.options, report);
  file = opened;
  return opened.listing;
}

self.onmessage = ({ data }: MessageEvent<Request>) => {
  perform(data).then(
    (result) => reply({ result }),
    (error: unknown) => reply({ error: error instanceof Error ? error.message : String(error) }),
  );
};
