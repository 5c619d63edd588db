import { makeFindingProof } from './finding-proof-module.ts';
import { serveJob } from './worker-job.ts';

serveJob(makeFindingProof);
