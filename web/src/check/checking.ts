/** Checks files. What is on show stays until there is something to put in its place. */
import { batch } from '@preact/signals';
import { type CheckOptions, checkFile, type FileReport, type MapReport } from '../engine/checker.ts';
import { wad } from '../model/runs.ts';
import { plural } from '../model/words.ts';
import { carryChoices, countChoices } from './choices.ts';
import { carryDismissals } from './dismissals.ts';
import { addToMessage, endJobs, endJobsBefore, type Job, job, progress, startJob, type Task } from './jobs.ts';
import { buildOf, changesSince } from './rebuilds.ts';
import { remember, rememberHash } from './remembered.ts';
import {
  type Build,
  isUnfinished,
  needsFile,
  optionsWithPatches,
  partialReport,
  type Session,
  session,
} from './session.ts';
import { showAfterCheck } from './showing.ts';

const MOST_REASONS = 3;

function publish(next: Session): void {
  batch(() => {
    session.value = next;
    wad.value = next.file.wad;
  });
}

function whyNoMap({ maps, leftOut = [] }: FileReport): string {
  const reasons = [
    ...maps.map(({ name, skipped }) => `${name} was skipped, as ${skipped}`),
    ...leftOut.map((reason) => `left out ${reason}`),
  ];
  const more = reasons.length - MOST_REASONS;
  return reasons.slice(0, MOST_REASONS).join('; ') + (more > 0 ? `; and ${more} more` : '');
}

/** Two builds compare fairly only if they were checked alike, and to the end. */
async function checkedAlike(earlier: Build, options: CheckOptions, signal: AbortSignal): Promise<Build> {
  const { rules, nightmare } = earlier.options;
  const isAlike = rules === options.rules && Boolean(nightmare) === Boolean(options.nightmare);
  if (!earlier.file || (isAlike && !isUnfinished(earlier))) return earlier;
  return {
    ...earlier,
    options,
    report: await checkFile(earlier.file.wad.bytes, optionsWithPatches({ file: earlier.file, options }), { signal }),
  };
}

/** Says what becomes of the fixes that were applied to the file that was open. */
function keepChoices(former: Build, build: Build, isRebuild: boolean): void {
  if (former.report.hash === build.report.hash || countChoices(former) === 0) return;
  const carried = isRebuild ? carryChoices(former, build) : 0;
  if (carried > 0) addToMessage(`Your fixes for ${plural(carried, 'finding')} are applied to this build too.`);
  else if (!isRebuild)
    addToMessage(`The fixes that you applied to ${former.name} are kept. Open it again to go on with them.`);
}

/** With `isLive`, the file is open from the start, and each map is listed as soon as it is done. */
async function check(own: Job, isLive: boolean): Promise<void> {
  const { file, options } = own;
  const { signal } = own.controller;
  const checked: MapReport[] = [];
  const showSoFar = () =>
    publish({ file, options, report: partialReport(file.wad, checked.filter(Boolean)), earlier: own.earlier });
  if (isLive) {
    endJobsBefore(own);
    rememberHash(file.wad.hash);
    showSoFar();
  }
  const report = await checkFile(file.wad.bytes, optionsWithPatches(own), {
    signal,
    onProgress(reached) {
      progress.value = { job: own, progress: reached };
    },
    onMap(map, position) {
      checked[position] = map;
      if (isLive) showSoFar();
      if (!map.skipped) endJobsBefore(own);
    },
  });
  const isOpen = session.peek()?.file.wad.hash === report.hash;
  const isBlank = report.maps.every(({ skipped }) => skipped);
  if (isBlank && !isOpen) throw new Error(whyNoMap(report));

  const earlier = own.earlier && (await checkedAlike(own.earlier, options, signal));
  const build = buildOf({ file, options, report });
  const former = isOpen ? session.peek()?.file : earlier;
  if (former) carryDismissals(former.name, file.name);
  const left = earlier ?? (session.peek() && buildOf(session.peek() as Session));
  if (left && (!isOpen || isLive)) keepChoices(left, build, Boolean(earlier));
  if (!isBlank) remember(build, earlier);
  batch(() => {
    endJobs((each) => each === own);
    const staysPut = isOpen && !needsFile.peek();
    publish({ file, options, report, earlier, changes: earlier && changesSince(earlier, build) });
    showAfterCheck(staysPut ? 'stay' : earlier ? 'same map' : 'afresh');
  });
}

export const startCheck = (task: Task, isLive = false): Promise<void> => startJob(task, (own) => check(own, isLive));

/** A change of settings is for the file that is being checked, if one is. */
export function checkAgain(changed: CheckOptions = {}): void {
  const now = session.peek() as Session;
  const { file, options, earlier } = job.peek() ?? now;
  startCheck({ file, options: { ...options, ...changed }, earlier }, file === now.file && isUnfinished(now));
}
