/** Makes a proof on the thread that calls it. */
import { Core, EngineError } from './core.ts';
import { type DemoFile, lend } from './demo.ts';
import { takeFile } from './file.ts';
import { hostOn, openRun } from './host.ts';
import type { RunOptions } from './types.ts';

export interface ProofJob {
  module: WebAssembly.Module;
  iwad: DemoFile;
  scene: string;
  options: Omit<RunOptions, 'wad'>;
  /** Of the files, without an ending. */
  name: string;
}

export interface Proof {
  kind: string;
  /** Of the demo, on which the bug is first seen. */
  tic: number;
  complevel: number;
  /** One sentence: when, where and what. */
  sight: string;
  /** For dsda-doom, and for Chocolate Doom if that can play it. */
  commands: string[];
  wad: Uint8Array<ArrayBuffer>;
  demo: Uint8Array<ArrayBuffer>;
  text: string;
}

const TRIES_PER_CALL = 4;
const ALL_DONE = 100;

/** Throws an Error that says why if the scene has no proof. Progress is from 0 to 1. */
export function makeProof(
  { module, iwad, scene, options, name }: ProofJob,
  onProgress?: (done: number) => void,
): Proof {
  const core = new Core(module);
  let run: number;
  try {
    run = openRun(hostOn(core), scene, options, 1);
  } catch (error) {
    if (!(error instanceof EngineError && error.needsMap)) throw error;
    throw new EngineError('it takes place in a map of a WAD: cut the spot out as a scene of its own first');
  }
  const proof = core.pointer('buglab_proof_open', run, lend(core, [iwad]));
  for (let done = 0; done < ALL_DONE; done = core.call('buglab_proof_search', proof, TRIES_PER_CALL))
    onProgress?.(done / ALL_DONE);
  return {
    ...core.json<Proof>('buglab_proof_describe', proof, name),
    wad: takeFile(core, 'buglab_proof_wad', proof),
    demo: takeFile(core, 'buglab_proof_demo', proof),
  };
}
