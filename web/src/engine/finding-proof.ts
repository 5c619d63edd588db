/** Makes a small WAD and a demo that show a finding in a real port. Import it on demand; it works in a worker. */
import type { Subject } from './checker.ts';
import type { FindingProof, FindingProofJob } from './finding-proof-module.ts';
import FindingProofWorker from './finding-proof-worker.ts?worker&inline';
import { proofModule } from './proof.ts';
import { standIn } from './stand-in.ts';
import { runInWorker, type Watching } from './worker-job.ts';

/** Throws an Error that says why if the finding has no demo, or the signal's reason. Progress is from 0 to 1. */
export async function proveFinding(
  { bytes, options = {}, map, finding }: Subject,
  file: { name: string; sample?: string },
  watching: Watching<number> = {},
): Promise<FindingProof> {
  const isEpisodic = /^E\dM\d$/.test(map.name);
  const [module, game] = await Promise.all([proofModule(), standIn(isEpisodic ? 'doom' : 'doom2')]);
  const files = [
    { name: isEpisodic ? 'freedoom1.wad' : 'freedoom2.wad', bytes: game.bytes },
    { name: file.name, bytes },
    ...(options.patches ?? []),
  ];
  const job: FindingProofJob = {
    module,
    files,
    options,
    map: map.name,
    source: map.source,
    key: finding.key,
    isSample: Boolean(file.sample),
  };
  return runInWorker<number, FindingProof>(FindingProofWorker, job, watching);
}
