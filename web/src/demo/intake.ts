/** Takes files in, in any order, and plays the demo as soon as nothing is missing. */
import { batch } from '@preact/signals';
import { session as checked } from '../check/session.ts';
import { type GivenFile, readFiles } from './files.ts';
import { fileFor } from './needs.ts';
import { isSameRecipe, type Recipe } from './place.ts';
import { type Request, recipeOf } from './plan.ts';
import { playPlan, playSample, stop } from './playing.ts';
import { isReading, isSettled, job, plan, played, problem, request, shownRun, skipped } from './session.ts';
import { leaveRun, showFiles, showPlayed } from './showing.ts';

const isSameFile = (a: GivenFile, b: GivenFile) => a.hash === b.hash && a.name === b.name;

/** The demos that come in a WAD's archive do not push aside the one that the visitor gave. */
function demoAmong(files: GivenFile[], { demo, link }: Request): GivenFile | undefined {
  const demos = files.filter(({ kind }) => kind === 'demo');
  if (link && fileFor({ name: link.demo[0], hash: link.demo[1] }, demos)) return undefined;
  const isExtra = ({ archive }: GivenFile) => archive && files.some((each) => each.archive === archive && each.maps);
  const given = demos.find(({ archive }) => !archive) ?? demos.find((each) => !isExtra(each));
  return given ?? (link || (demo && !isSettled.peek()) ? undefined : demos[0]);
}

/** Corrections are for one demo. `kept` are files that came with the new one. */
function turnTo(demo: GivenFile, kept: GivenFile[]): void {
  const [before, earlier] = [request.peek(), plan.peek()];
  if (demo === before.demo && !before.link) return;
  const wasPlayed = earlier && isSameRecipe(recipeOf(earlier), played.peek()?.recipe) && played.peek();
  const past = wasPlayed && { stale: before.files.filter((each) => !kept.includes(each)), usedBefore: earlier.used };
  request.value = { ...before, ...past, demo, link: undefined, choices: {} };
}

function playIfReady(): void {
  const now = plan.peek();
  const recipe = now && recipeOf(now);
  if (recipe && isSameRecipe(recipe, job.peek()?.recipe)) return;
  stop();
  if (recipe && isSameRecipe(recipe, played.peek()?.recipe)) {
    if (!shownRun.peek()) showPlayed();
    return;
  }
  if (shownRun.peek()) leaveRun();
  if (!now?.hasOtherVersion) playPlan();
}

export function chooseDemo(demo: GivenFile): void {
  stop();
  problem.value = '';
  turnTo(demo, request.peek().files);
}

/** A WAD that was dropped before its demo went to the checker. */
function fileInChecker(): File[] {
  const file = checked.peek()?.file;
  if (!file || file.sample || request.peek().files.length > 0) return [];
  return [new File([file.wad.bytes as Uint8Array<ArrayBuffer>], file.name)];
}

async function receive(given: File[]): Promise<void> {
  const [earlier, delivery] = [await readFiles(fileInChecker()), await readFiles(given)];
  const before = request.peek();
  const files = delivery.files.map((file) => before.files.find((each) => isSameFile(each, file)) ?? file);
  const isOld = (each: GivenFile) => !files.some((file) => isSameFile(each, file));
  const demo = demoAmong(files, before);
  const hasOwnWad = files.some(({ kind }) => kind === 'wad');
  batch(() => {
    [skipped.value, problem.value] = [delivery.skipped, ''];
    if (files.length === 0) return;
    request.value = {
      ...before,
      files: [...[...before.files, ...earlier.files].filter(isOld), ...files],
      stale: [...before.stale, ...(hasOwnWad ? earlier.files : [])].filter(isOld),
    };
    if (demo) turnTo(demo, files);
    // A demo that the link does not name leaves the link behind.
    if (demo && !shownRun.peek()) showFiles();
    playIfReady();
  });
}

let arrivals = Promise.resolve();

/** Files are received in the order in which they were given. */
export function takeFiles(files: File[]): Promise<void> {
  arrivals = arrivals.then(async () => {
    isReading.value = true;
    await receive(files).catch(({ message }) => (problem.value = message));
    isReading.value = false;
  });
  return arrivals;
}

/** For an address that names a run other than the one that was played. */
export function followLink(recipe: Recipe): void {
  if (isSameRecipe(recipe, job.peek()?.recipe)) return;
  problem.value = '';
  if ('sample' in recipe) playSample(recipe.sample);
  else {
    request.value = { ...request.peek(), demo: undefined, link: recipe, choices: {} };
    playIfReady();
  }
}
