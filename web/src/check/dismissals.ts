/** Findings that the mapper has marked as intended. They are kept in this browser, by keys that survive a rebuild. */
import { computed, signal } from '@preact/signals';
import { isDismissed } from '../engine/checker-findings.ts';
import type { Finding } from '../engine/checker-types.ts';
import { withStorage } from '../model/preferences.ts';
import { session } from './session.ts';

const STORAGE_KEY = 'buglab-dismissed';

const load = () => withStorage((storage) => storage.getItem(STORAGE_KEY)?.split('\n'));
const entries = signal(load() ?? []);

/** A key with no coordinates in it, such as `MAP01/fireball`, fits any file, so it is kept with its file's name. */
const entryFor = (key: string, file: string) => (key.includes('@') ? key : `${key} ${file}`);
const keyOf = (entry: string) => entry.split(' ')[0];
const keysFor = (file: string) => entries.value.filter((each) => each === entryFor(keyOf(each), file)).map(keyOf);

const dismissedKeys = computed(() => new Set(keysFor(session.value?.file.name ?? '')));

function update(rewrite: (all: Set<string>) => void): void {
  // Another tab may have added some.
  const all = new Set([...(load() ?? []), ...entries.peek()]);
  rewrite(all);
  entries.value = [...all].filter(Boolean);
  withStorage((storage) => storage.setItem(STORAGE_KEY, entries.peek().join('\n')));
}

export const isIntended = (finding: Finding): boolean => isDismissed(finding, dismissedKeys.value);

/** Findings with one cause go and return together. */
export function setIntended({ key, cause }: Finding, isOn: boolean): void {
  const file = session.peek()?.file.name ?? '';
  update((all) => {
    if (isOn) all.add(entryFor(cause, file));
    else for (const each of [key, cause]) all.delete(entryFor(each, file));
  });
}

export function carryDismissals(from: string, to: string): void {
  update((all) => {
    for (const key of keysFor(from)) all.add(entryFor(key, to));
  });
}
