/** Makes a finding's demo on the thread that calls it. */
import type { CheckOptions } from './checker-types.ts';
import { Core } from './core.ts';
import { type DemoFile, lend } from './demo.ts';
import { takeFile } from './file.ts';

export interface FindingProofJob {
  module: WebAssembly.Module;
  /** The IWAD, the file that was checked, and any patches. Their names go into the commands. */
  files: DemoFile[];
  options: CheckOptions;
  map: string;
  source: string;
  key: string;
  /** The visitor has no copy of the file, so the commands leave it out. */
  isSample: boolean;
}

export interface FindingProof {
  /** Of the files, without an ending. */
  name: string;
  /** When, what and where. */
  sight: string;
  /** For dsda-doom. */
  command: string;
  hasMonsters: boolean;
  /** The command names files that are inside the visitor's archive. */
  isUnpacked: boolean;
  wad: Uint8Array<ArrayBuffer>;
  demo: Uint8Array<ArrayBuffer>;
  text: string;
}

const ENGINES = ['vanilla', 'boom', 'mbf', 'mbf21'];
const ALL_DONE = 100;

/** Throws an Error that says why if the finding has no demo. Progress is from 0 to 1. */
export function makeFindingProof(
  { module, files, options, map, source, key, isSample }: FindingProofJob,
  onProgress?: (done: number) => void,
): FindingProof {
  const core = new Core(module);
  const choices = [
    ENGINES.indexOf(options.rules ?? ''),
    options.skill,
    Number(options.nightmare ?? false),
    Number(isSample),
  ];
  const proof = core.pointer('finding_open', lend(core, files), files.length, map, source, key, ...choices);
  for (let done = 0; done < ALL_DONE; done = core.call('finding_search', proof)) onProgress?.(done / ALL_DONE);
  return {
    ...core.json<FindingProof>('finding_describe', proof),
    wad: takeFile(core, 'finding_wad', proof),
    demo: takeFile(core, 'finding_demo', proof),
  };
}
