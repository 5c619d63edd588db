/** Opens files and checks them. What is on show stays until there is something to put in its place. */
import { batch, signal } from '@preact/signals';
import { type CheckOptions, checkFile, compareReports, type MapReport, type Progress } from '../engine/checker.ts';
import { openWad } from '../engine/wad.ts';
import { startEngine, wad } from '../model/runs.ts';
import { mode } from '../model/store.ts';
import { carryDismissals } from './dismissals.ts';
import { optionsAt, place } from './place.ts';
import { isRebuild } from './rebuilds.ts';
import { type MapFile, needsFile, partialReport, type Session, session } from './session.ts';
import { showAfterCheck } from './showing.ts';

/** As core/level/map_limits.h has it. A larger file is refused before it is read. */
const MAX_FILE_MEGABYTES = 1024;

export interface Job {
  name: string;
  options?: CheckOptions;
  progress?: Progress;
}

export interface Message {
  text: string;
  isProblem?: boolean;
  /** A file that is not the one the link names, but could be checked for its own sake. */
  other?: MapFile;
}

export const job = signal<Job | null>(null);
export const message = signal<Message | null>(null);

let controller = new AbortController();

/** One job at a time: a new one ends the one before. */
async function perform(name: string, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  controller.abort();
  controller = new AbortController();
  const { signal } = controller;
  [job.value, message.value] = [{ name }, null];
  try {
    await work(signal);
  } catch (error) {
    const reason = (error as Error).message.replace(/\.$/, '');
    if (!signal.aborted) message.value = { text: `${name} cannot be checked: ${reason}.`, isProblem: true };
  }
  if (!signal.aborted) job.value = null;
}

export function cancel(): void {
  controller.abort();
  [message.value, job.value] = [{ text: `The check of ${job.peek()?.name} was cancelled.` }, null];
}

function publish(next: Session): void {
  batch(() => {
    session.value = next;
    wad.value = next.file.wad;
  });
}

/** With `isLive`, each map is listed as soon as it is done. */
async function check(file: MapFile, options: CheckOptions, isLive: boolean, signal: AbortSignal): Promise<void> {
  const before = session.peek();
  const checked: MapReport[] = [];
  const showSoFar = () => isLive && publish({ file, options, report: partialReport(file.wad, checked) });
  job.value = { name: file.name, options };
  showSoFar();
  const report = await checkFile(file.wad.bytes, options, {
    signal,
    onProgress(progress) {
      job.value = { name: file.name, options, progress };
    },
    onMap(map) {
      checked.push(map);
      showSoFar();
    },
  });
  const isSameFile = before?.file.wad.hash === file.wad.hash;
  const isRebuilt = before && !isSameFile && !isLive && isRebuild(before, { file, report });
  if (before && (isRebuilt || isSameFile)) carryDismissals(before.file.name, file.name);
  const since = before && before.file.name !== file.name ? before.file.name : 'then';
  const changes = isRebuilt ? { ...compareReports(before.report, report), since } : undefined;
  batch(() => {
    publish({ file, options, report, changes });
    showAfterCheck(isLive || isSameFile ? 'stay' : isRebuilt ? 'same map' : 'afresh');
  });
}

async function unpack(name: string, bytes: Uint8Array, sample?: string): Promise<MapFile> {
  const [opened] = await Promise.all([openWad(bytes), startEngine()]);
  if (opened.maps.length === 0) throw new Error('it holds no maps');
  return { name, wad: opened, sample };
}

async function receive(file: MapFile, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  const [before, { hash }] = [session.peek(), file.wad];
  if (needsFile.peek() && hash !== place.peek().hash) {
    const text = `${file.name} is not the file that this link was made from: its hash is ${hash}, not ${place.peek().hash}.`;
    message.value = { text, isProblem: true, other: mode.peek() === 'check' ? file : undefined };
  } else if (needsFile.peek()) {
    await check(file, optionsAt(place.peek()), true, signal);
  } else if (before?.file.wad.hash === hash) {
    message.value = { text: `${file.name} is byte for byte the file that is open. Has the map been saved?` };
  } else {
    await check(file, before?.options ?? {}, !before, signal);
  }
}

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > MAX_FILE_MEGABYTES * 2 ** 20) throw new Error(`it is larger than ${MAX_FILE_MEGABYTES} MB`);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error('the browser could not read it. If it is a folder, zip it first');
  }
}

export function openFiles(files: File[]): void {
  const [file] = files;
  if (files.length > 1)
    message.value = { text: 'Give one file at a time. To check several together, zip them.', isProblem: true };
  else if (file) perform(file.name, async (signal) => receive(await unpack(file.name, await bytesOf(file)), signal));
}

export function openSample(sample: string, load: () => Promise<Uint8Array>): void {
  const name = `freedoom-${sample.toLowerCase()}.wad`;
  perform(name, async (signal) => receive(await unpack(name, await load(), sample), signal));
}

/** Leaves the link's file aside. */
export function checkInstead(file: MapFile): void {
  perform(file.name, (signal) => check(file, optionsAt(place.peek()), false, signal));
}

export function checkAgain(changed: CheckOptions = {}): void {
  const { file, options } = session.peek() as Session;
  const wanted = { ...(job.peek()?.options ?? options), ...changed };
  perform(file.name, (signal) => check(file, wanted, false, signal));
}
