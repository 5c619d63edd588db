/** Findings that the mapper has marked as intended. They are kept in this browser, by keys that survive a rebuild. */
import { computed, signal } from '@preact/signals';
import { matchKeys } from '../engine/checker-dismissals.ts';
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

/** For each finding of the open file that is dismissed, the stored keys that dismiss it. */
const dismissedBy = computed(() => {
  const found = new Map<Finding, (string | undefined)[]>();
  for (const { findings } of session.value?.report.maps ?? []) {
    const matched = matchKeys(findings, dismissedKeys.value);
    const keys = new Set(matched.keys());
    for (const each of findings)
      if (isDismissed(each, keys)) found.set(each, [matched.get(each.key), matched.get(each.cause)]);
  }
  return found;
});

function update(rewrite: (all: Set<string>) => void): void {
  // Another tab may have added some.
  const all = new Set([...(load() ?? []), ...entries.peek()]);
  rewrite(all);
  entries.value = [...all].filter(Boolean);
  withStorage((storage) => storage.setItem(STORAGE_KEY, entries.peek().join('\n')));
}

export const isIntended = (finding: Finding): boolean =>
  dismissedBy.value.has(finding) || isDismissed(finding, dismissedKeys.value);

/** Findings with one cause go and return together. */
export function setIntended(finding: Finding, isOn: boolean): void {
  const file = session.peek()?.file.name ?? '';
  update((all) => {
    if (isOn) all.add(entryFor(finding.cause, file));
    else for (const key of dismissedBy.peek().get(finding) ?? []) all.delete(entryFor(key ?? '', file));
  });
}

export function carryDismissals(from: string, to: string): void {
  update((all) => {
    for (const key of keysFor(from)) all.add(entryFor(key, to));
  });
}
