/** Reads the file that the visitor gives, and settles what it is to them: a link's file, a rebuild or something new. */
import { checkFile, type Patch } from '../engine/checker.ts';
import { openWad } from '../engine/wad.ts';
import { startEngine } from '../model/runs.ts';
import { mode } from '../model/store.ts';
import { startCheck } from './checking.ts';
import { bytesOf } from './file-bytes.ts';
import { addToMessage, complain, job, jobs, message, type Task } from './jobs.ts';
import { havePatchesAlike, isPatchFile, joinPatches, namesOf, waitingPatches, withPatches } from './patches.ts';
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
  if (jobs.peek().some((each) => each.file.wad.hash === file.wad.hash && havePatchesAlike(each.file, file)))
    message.value = { text: `${file.name} is already being checked.` };
  else if (!now || !isOpen || isUnfinished(now) || !havePatchesAlike(now.file, file))
    startCheck(taskFor(file), !needsFile.peek() && (!now || (isOpen && isUnfinished(now))));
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
function inTurn(name: string, take: () => Promise<void>): void {
  arrivals = arrivals.then(take).catch((error) => complain(name, error));
}

const readPatches = (files: File[]) =>
  Promise.all(files.map(async (file): Promise<Patch> => ({ name: file.name, bytes: await bytesOf(file) })));

/** The file that is being checked, or else the open one. */
const fileInHand = () => (job.peek() ?? session.peek())?.file;

/** A rebuild keeps the patches of the build before it. Any other file is only offered them. */
function open(name: string, load: () => Promise<Uint8Array>, patchFiles: File[] = [], sample?: string): void {
  inTurn(name, async () => {
    const [wad, given] = await Promise.all([load().then(openWad), readPatches(patchFiles), startEngine()]);
    // The checker refuses a file without maps, and names any part of it that could not be read.
    if (wad.maps.length === 0) await checkFile(wad.bytes);
    const [file, former] = [{ name, wad, sample }, fileInHand()];
    const theirs = former?.patches ?? [];
    const isRelated = theirs.length > 0 && (former?.wad.hash === wad.hash || taskFor(file).earlier !== undefined);
    const patches = joinPatches([...(isRelated ? theirs : []), ...waitingPatches.peek()], given);
    waitingPatches.value = [];
    receive(patches.length > 0 ? await withPatches(file, patches) : file);
    if (theirs.length > 0 && patches.length === 0)
      addToMessage(`${name} is checked without ${namesOf(theirs)}.`, { patches: theirs });
  });
}

/** Checks the file in hand again with other patches. With no file, they wait for one. */
export function changePatches(name: string, change: (patches: Patch[]) => Patch[] | Promise<Patch[]>): void {
  inTurn(name, async () => {
    const file = needsFile.peek() ? undefined : fileInHand();
    const patches = await change(file ? (file.patches ?? []) : waitingPatches.peek());
    if (!file) [waitingPatches.value, message.value] = [patches, null];
    else if (!havePatchesAlike(file, { ...file, patches })) checkInstead(await withPatches(file, patches));
    else message.value = { text: `${name} is already applied, byte for byte.` };
  });
}

export function openFiles(files: File[]): void {
  const [patches, [file, another]] = [files.filter(isPatchFile), files.filter((each) => !isPatchFile(each))];
  if (another) {
    const text =
      'Give one file at a time, with its .deh or .bex patches if it has any. To check several together, zip them.';
    message.value = { text, isProblem: true };
  } else if (file) open(file.name, () => bytesOf(file), patches);
  else if (patches.length > 0)
    changePatches(patches[0].name, async (earlier) => joinPatches(earlier, await readPatches(patches)));
}

export const openSample = (sample: string, load: () => Promise<Uint8Array>): void =>
  open(`freedoom-${sample.toLowerCase()}.wad`, load, [], sample);
