/** Reads the file that the visitor gives, and settles what it is to them: a link's file, a rebuild or something new. */
import { checkFile } from '../engine/checker.ts';
import { openWad } from '../engine/wad.ts';
import { startEngine } from '../model/runs.ts';
import { mode } from '../model/store.ts';
import { startCheck } from './checking.ts';
import { bytesOf } from './file-bytes.ts';
import { complain, jobs, message, type Task } from './jobs.ts';
import { optionsAt, place } from './place.ts';
import { buildOf, isRebuild } from './rebuilds.ts';
import { remembered, wasOpenedHere } from './remembered.ts';
import { isUnfinished, type MapFile, needsFile, session } from './session.ts';
import { enterWithoutScene, showAfterCheck } from './showing.ts';

/** A rebuild keeps the settings of the build before it. Any other file starts with none. */
function taskFor(file: MapFile): Task {
  const now = session.peek();
  const { latest, earlier } = now ? { latest: buildOf(now), earlier: now.earlier } : remembered;
  if (!latest) return { file, options: {} };
  const { options } = jobs.peek().findLast((each) => each.file.wad.hash === latest.report.hash) ?? latest;
  if (latest.report.hash === file.wad.hash) return { file, options, earlier };
  return isRebuild(latest, file) ? { file, options, earlier: latest } : { file, options: {} };
}

function refuseForLink(file: MapFile): void {
  const text = `${file.name} is not the file that this link was made from: its hash is ${file.wad.hash}, not ${place.peek().hash}.`;
  message.value = { text, isProblem: true, other: file };
}

/** Leaves the address's file aside, if it names one. */
export function checkInstead(file: MapFile): void {
  const now = session.peek();
  const isOpen = now?.file.wad.hash === file.wad.hash;
  if (mode.peek() !== 'check') enterWithoutScene();
  message.value = null;
  if (jobs.peek().some((each) => each.file.wad.hash === file.wad.hash))
    message.value = { text: `${file.name} is already being checked.` };
  else if (!now || !isOpen || isUnfinished(now)) startCheck(taskFor(file), !needsFile.peek() && (!now || isOpen));
  else if (needsFile.peek()) showAfterCheck('same map');
  else {
    const question = file.sample ? '' : ' Has the map been saved?';
    message.value = { text: `${file.name} is byte for byte the file that is open.${question}` };
  }
}

function receive(file: MapFile): void {
  const { hash } = place.peek();
  if (needsFile.peek() && hash === file.wad.hash)
    startCheck({ ...taskFor(file), options: optionsAt(place.peek()) }, true);
  else if (needsFile.peek() && !wasOpenedHere(hash)) refuseForLink(file);
  else checkInstead(file);
}

let arrivals = Promise.resolve();

/** Files are received in the order in which they were given. A running check goes on meanwhile. */
function open(name: string, load: () => Promise<Uint8Array>, sample?: string): void {
  arrivals = arrivals
    .then(async () => {
      const [wad] = await Promise.all([load().then(openWad), startEngine()]);
      // The checker refuses a file without maps, and names any part of it that could not be read.
      if (wad.maps.length === 0) await checkFile(wad.bytes);
      receive({ name, wad, sample });
    })
    .catch((error) => complain(name, error));
}

export function openFiles(files: File[]): void {
  const [file] = files;
  if (files.length > 1)
    message.value = { text: 'Give one file at a time. To check several together, zip them.', isProblem: true };
  else if (file) open(file.name, () => bytesOf(file));
}

export const openSample = (sample: string, load: () => Promise<Uint8Array>): void =>
  open(`freedoom-${sample.toLowerCase()}.wad`, load, sample);
