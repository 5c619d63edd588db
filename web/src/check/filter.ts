/** Which findings the list and the plan show. */
import { computed, signal } from '@preact/signals';
import type { Finding, MapReport } from '../engine/checker-types.ts';
import { isIntended } from './dismissals.ts';
import { session } from './session.ts';
import { byCause, isSmallFloater, labelsOf, numbersOf } from './summary.ts';

export const search = signal('');
/** A kind, a severity, `new`, or empty for everything. */
export const category = signal('');

const terms = computed(() => search.value.toLowerCase().match(/-?\d+|[\p{L}\d]+/gu) ?? []);
export const isFiltering = computed(() => terms.value.length > 0 || category.value !== '');

const added = computed(() => new Set(session.value?.changes?.added));
/** Since the build before. */
export const isNew = (finding: Finding): boolean => added.value.has(finding);

export function clearFilter(): void {
  search.value = '';
  category.value = '';
}

function matches(map: MapReport, finding: Finding): boolean {
  const categories = ['', finding.kind, finding.severity, isNew(finding) && 'new'];
  if (!categories.includes(category.value)) return false;
  const words = [map.name, finding.kind, finding.title, finding.message, numbersOf(finding), ...labelsOf(finding)];
  const text = words.join(' ').toLowerCase();
  // Thing 15 is not thing 150.
  const numbers: string[] = text.match(/-?\b\d+/g) ?? [];
  return terms.value.every((term) => (/^-?\d+$/.test(term) ? numbers.includes(term) : text.includes(term)));
}

export interface Groups {
  /** Errors, warnings and small floaters, which are listed at once. */
  serious: Finding[];
  notes: Finding[];
  dismissed: Finding[];
}

/** Of each cause, the worst finding that passes the filter. */
export function groupsOf(map: MapReport): Groups {
  const groups: Groups = { serious: [], notes: [], dismissed: [] };
  for (const finding of byCause(isFiltering.value ? map.findings.filter((each) => matches(map, each)) : map.findings))
    groups[
      isIntended(finding)
        ? 'dismissed'
        : finding.severity === 'note' && !isSmallFloater(map, finding)
          ? 'notes'
          : 'serious'
    ].push(finding);
  return groups;
}

export function listedIn(map: MapReport): Finding[] {
  const { serious, notes } = groupsOf(map);
  return [...serious, ...notes];
}
