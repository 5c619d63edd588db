/** The fixes that the mapper has applied. This browser keeps them with the file's hash, so that none is lost. */
import { computed, signal } from '@preact/signals';
import type { Finding, FixChoice, MapReport } from '../engine/checker.ts';
import { withStorage } from '../model/preferences.ts';
import { type Build, type Session, session } from './session.ts';

const STORAGE_KEY = 'buglab-applied-1';
const MOST_FILES = 24;

/** By a finding's key, and its map's path in an archive. */
export type Choices = Record<string, FixChoice>;
/** By hash, the file last worked on last. */
type Kept = [string, Choices][];

function load(): Kept | undefined {
  const stored = withStorage((storage) => JSON.parse(storage.getItem(STORAGE_KEY) ?? ''));
  return Array.isArray(stored) ? (stored.filter(Array.isArray) as Kept) : undefined;
}

const kept = signal<Kept>(load() ?? []);
const choicesFor = (hash?: string): Choices => kept.value.find(([each]) => each === hash)?.[1] ?? {};
const idOf = ({ source }: MapReport, key: string) => `${key} ${source}`;

export const choices = computed(() => choicesFor(session.value?.report.hash));
export const countChoices = ({ report }: Pick<Build, 'report'>): number => Object.keys(choicesFor(report.hash)).length;

function keep(hash: string, own: Choices): void {
  // Another tab may be working on another file.
  const all = new Map([...kept.peek(), ...(load() ?? [])]);
  all.delete(hash);
  if (Object.keys(own).length > 0) all.set(hash, own);
  kept.value = [...all].slice(-MOST_FILES);
  withStorage((storage) => storage.setItem(STORAGE_KEY, JSON.stringify(kept.peek())));
}

export const setChoices = (own: Choices): void => keep((session.peek() as Session).report.hash, own);

/** Those of one map whose findings it has, by key. */
export const choicesIn = (map: MapReport): [string, FixChoice][] =>
  map.findings.flatMap(({ key }) => (choices.value[idOf(map, key)] ? [[key, choices.value[idOf(map, key)]]] : []));

const idsOfCause = (map: MapReport, cause: string) =>
  map.findings.filter((each) => each.cause === cause).map(({ key }) => idOf(map, key));

export const choiceFor = (map: MapReport, cause: string): FixChoice | undefined =>
  idsOfCause(map, cause)
    .map((id) => choices.value[id])
    .find(Boolean);

/** One thing or line takes one fix. With no choice, its fix is taken back. */
export function choose(map: MapReport, cause: string, choice?: FixChoice): void {
  const own = { ...choices.peek() };
  for (const id of idsOfCause(map, cause)) delete own[id];
  setChoices(choice ? { ...own, [idOf(map, cause)]: choice } : own);
}

export function chooseUsual(findings: [MapReport, Finding][]): void {
  const added = findings.map(([map, { cause }]) => [idOf(map, cause), 'usual']);
  setChoices({ ...choices.peek(), ...Object.fromEntries(added) });
}

/** To a rebuild that has none yet, for the findings that it still has. Returns how many. */
export function carryChoices(from: Build, to: Build): number {
  const present = new Set(to.report.maps.flatMap((map) => map.findings.map(({ key }) => idOf(map, key))));
  const carried = Object.entries(choicesFor(from.report.hash)).filter(([id]) => present.has(id));
  if (countChoices(to) > 0 || carried.length === 0) return 0;
  keep(to.report.hash, Object.fromEntries(carried));
  return carried.length;
}
