/** The search that is under way or was last made, and the way from its result into the checker. */
import { batch, signal } from '@preact/signals';
import { bytesOf } from '../check/file-bytes.ts';
import { endJobs } from '../check/jobs.ts';
import { rememberHash } from '../check/remembered.ts';
import { partialReport, session } from '../check/session.ts';
import { showFinding } from '../check/showing.ts';
import { checkFile } from '../engine/checker.ts';
import type { Finding } from '../engine/checker-types.ts';
import type { Engine } from '../engine/types.ts';
import { engine, wad } from '../model/runs.ts';
import { findPlace, type Search } from './find-place.ts';
import { places } from './places.ts';

interface Attempt {
  claimId: string;
  /** The file's name. With neither a result nor a problem, it is still being searched. */
  name: string;
  result?: Search;
  problem?: string;
}

export const attempt = signal<Attempt | null>(null);
let controller: AbortController | undefined;

/** Ends a search that is under way. A result stays, for a visitor who comes back to it. */
export function stopSearching(): void {
  controller?.abort();
  if (!attempt.peek()?.result) attempt.value = null;
}

async function search(claimId: string, files: File[], signal: AbortSignal): Promise<Search> {
  const [file] = files;
  if (files.length > 1) throw new Error('Give one file at a time. If the maps came as a ZIP, give that.');
  const bytes = await bytesOf(file).catch(({ message }) => {
    throw new Error(`${file.name} cannot be read: ${message}.`);
  });
  return findPlace(places[claimId], file.name, bytes, {
    engine: engine.peek() as Engine,
    check: (content, options) => checkFile(content, options, { signal }),
  });
}

export async function searchFiles(claimId: string, files: File[]): Promise<void> {
  if (files.length === 0) return;
  controller?.abort();
  controller = new AbortController();
  const [{ signal }, started] = [controller, { claimId, name: files[0].name }];
  attempt.value = started;
  const outcome = await search(claimId, files, signal).then(
    (result) => ({ result }),
    ({ message }: Error) => ({ problem: message }),
  );
  if (!signal.aborted) attempt.value = { ...started, ...outcome };
}

/** The checker then holds the file, with its other maps not yet reached, unless it has it already. */
export function watch({ file, map }: Search, finding: Finding): void {
  const open = session.peek();
  const known = open?.file.wad.hash === file.wad.hash && open.report.maps.findLast(({ name }) => name === map.name);
  const same = known ? known.findings.find(({ key }) => key === finding.key) : undefined;
  batch(() => {
    if (known && same) return showFinding(known, same);
    endJobs(() => true);
    rememberHash(file.wad.hash);
    session.value = { file, options: {}, report: partialReport(file.wad, [map]) };
    wad.value = file.wad;
    showFinding(map, finding);
  });
}
