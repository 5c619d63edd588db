/** The checks that are under way, and what the checker has to say about them. */
import { computed, signal } from '@preact/signals';
import type { CheckOptions, Patch, Progress } from '../engine/checker.ts';
import type { Build, MapFile } from './session.ts';

/** A file, how to check it, and the build to compare it with. */
export interface Task {
  file: MapFile;
  options: CheckOptions;
  earlier?: Build;
}

export interface Job extends Task {
  controller: AbortController;
}

export interface Message {
  text: string;
  isProblem?: boolean;
  /** A file that is not the one the link names, but could be checked for its own sake. */
  other?: MapFile;
  /** Patches that the file before had, and that this one might need too. */
  patches?: Patch[];
}

/** The oldest first. One goes on until a later one proves to have a map that can be examined. */
export const jobs = signal<Job[]>([]);
/** The one that the page shows. */
export const job = computed(() => jobs.value.at(-1));
export const progress = signal<{ job: Job; progress: Progress } | null>(null);
export const message = signal<Message | null>(null);

export function addToMessage(text: string, more: Partial<Message> = {}): void {
  const said = message.peek();
  message.value = { ...said, ...more, text: said ? `${said.text} ${text}` : text };
}

export function complain(name: string, error: unknown): void {
  const reason = (error as Error).message.replace(/\.$/, '');
  message.value = { text: `${name} cannot be checked: ${reason}.`, isProblem: true };
}

export function endJobs(isOver: (each: Job) => boolean): void {
  const over = jobs.peek().filter(isOver);
  for (const { controller } of over) controller.abort();
  if (over.length > 0) jobs.value = jobs.peek().filter((each) => !over.includes(each));
}

export function endJobsBefore(later: Job): void {
  const earlier = jobs.peek().slice(0, Math.max(0, jobs.peek().indexOf(later)));
  endJobs((each) => earlier.includes(each));
}

export async function startJob(task: Task, work: (own: Job) => Promise<void>): Promise<void> {
  const own = { ...task, controller: new AbortController() };
  endJobs(({ file }) => file.wad.hash === task.file.wad.hash);
  [jobs.value, message.value] = [[...jobs.peek(), own], null];
  try {
    await work(own);
  } catch (error) {
    if (!own.controller.signal.aborted) complain(task.file.name, error);
  }
  endJobs((each) => each === own);
}

export function cancel(): void {
  const shown = job.peek();
  message.value = { text: `The check of ${shown?.file.name} was cancelled.` };
  endJobs((each) => each === shown);
}
