import { makeProof } from './proof-module.ts';
import { serveJob } from './worker-job.ts';

serveJob(makeProof);
