/** Makes a map and a demo that show a run's bug in a real port. Its module loads on demand, and works in a worker. */
import { once, readBytes } from './load.ts';
import type { Proof, ProofJob } from './proof-module.ts';
import ProofWorker from './proof-worker.ts?worker&inline';
import { standIn } from './stand-in.ts';
import type { Run } from './types.ts';
import { runInWorker, type Watching } from './worker-job.ts';

export const proofModule = once(async () =>
  WebAssembly.compile(await readBytes(new URL('./generated/proof.wasm', import.meta.url))),
);

export async function proofJob({ text, options: { values, rules, shift } }: Run, name: string): Promise<ProofJob> {
  const [module, iwad] = await Promise.all([proofModule(), standIn('doom2')]);
  return { module, iwad, scene: text, options: { values, rules, shift }, name };
}

/** Throws an Error that says why if the scene has no proof, or the signal's reason. Progress is from 0 to 1. */
export async function prove(run: Run, name: string, watching: Watching<number> = {}): Promise<Proof> {
  return runInWorker<number, Proof>(ProofWorker, await proofJob(run, name), watching);
}
