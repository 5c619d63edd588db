/** Shares the work on one file among workers. They end with it, which gives all their memory back. */
import type { FileWork, ListedMap, Listing } from './checker-file.ts';
import { checkerBytes } from './checker-load.ts';
import type { CheckOptions, Progress } from './checker-types.ts';
import type { Reply, Request } from './checker-worker.ts';
import CheckerWorker from './checker-worker.ts?worker&inline';

const MOST_WORKERS = 8;
/** Each worker holds a copy of the file. */
const MOST_BYTES_IN_COPIES = 2 ** 28;

export interface PoolWatch {
  /** Aborting stops the work at once, and the promise rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** Has a worker do one piece of work. */
export type Ask = <Name extends keyof FileWork>(
  name: Name,
  ...values: Parameters<FileWork[Name]>
) => Promise<ReturnType<FileWork[Name]>>;

export interface Pool {
  listing: Listing;
  ask: Ask;
  /** The results are in the order of `maps`, whichever is finished first. */
  eachMap<Result>(maps: ListedMap[], work: (ask: Ask, position: number) => Promise<Result>): Promise<Result[]>;
}

class Member {
  readonly worker = new CheckerWorker();
  /** The share of the map in hand. */
  done = 0;
  onProgress = () => {};

  send<Result>(request: Request): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.worker.onerror = () => reject(new Error('the checker could not be started'));
      this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        this.done = 'done' in data ? data.done : 0;
        if ('done' in data) this.onProgress();
        else if ('error' in data) reject(new Error(data.error));
        else resolve(data.result as Result);
      };
      this.worker.postMessage(request);
    });
  }

  readonly ask: Ask = (name, ...values) => this.send({ name, values });
}

export async function withPool<Result>(
  bytes: Uint8Array,
  options: CheckOptions,
  { signal, onProgress }: PoolWatch,
  use: (pool: Pool) => Promise<Result>,
): Promise<Result> {
  const opening = { wasm: await checkerBytes(), bytes, options };
  signal?.throwIfAborted();
  const members = [new Member()];
  const most = Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS, MOST_BYTES_IN_COPIES / bytes.length);

  const eachMap: Pool['eachMap'] = async (maps, work) => {
    // A slow map that began last would leave the other workers idle.
    const waiting = [...maps.keys()].sort((a, b) => maps[a].things - maps[b].things || b - a);
    const results = new Array(maps.length);
    let finished = 0;
    async function keepWorking(member: Member): Promise<void> {
      if (member !== members[0]) await member.send(opening);
      while (waiting.length > 0) {
        const position = waiting.pop() as number;
        member.onProgress = () => {
          const fraction = members.reduce((sum, { done }) => sum + done, finished) / maps.length;
          onProgress?.({ map: maps[position].name, index: finished, maps: maps.length, fraction });
        };
        if (finished === 0) member.onProgress();
        results[position] = await work(member.ask, position);
        finished++;
      }
    }
    while (members.length + 1 <= Math.min(most, maps.length)) members.push(new Member());
    await Promise.all(members.map(keepWorking));
    return results;
  };

  let abort = () => {};
  const aborted = new Promise<never>((_, reject) => {
    abort = () => reject(signal?.reason);
  });
  signal?.addEventListener('abort', abort);
  try {
    const used = members[0].send<Listing>(opening).then((listing) => use({ listing, ask: members[0].ask, eachMap }));
    return await Promise.race([used, aborted]);
  } finally {
    signal?.removeEventListener('abort', abort);
    for (const { worker } of members) worker.terminate();
  }
}
