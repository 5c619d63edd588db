/** The visitor's file and what the checker said of it. It lasts as long as the tab, whatever the mode. */
import { computed, signal } from '@preact/signals';
import type { Comparison } from '../engine/checker-findings.ts';
import type { CheckOptions, FileReport, Finding, MapReport, Patch } from '../engine/checker-types.ts';
import type { Wad } from '../engine/types.ts';
import { place } from './place.ts';

export interface MapFile {
  name: string;
  wad: Wad;
  /** The sample's name, if it is one. */
  sample?: string;
  /** Those that were given beside it. */
  patches?: Patch[];
}

/** A sample of a map's lines, by their ends, and how many it has in all. */
export interface Outline {
  map: string;
  count: number;
  sample: string[];
}

/** A file as it was checked. After a reload, outlines stand in for the file itself. */
export interface Build {
  name: string;
  options: CheckOptions;
  report: FileReport;
  file?: MapFile;
  outlines?: Outline[];
}

export interface Session {
  file: MapFile;
  options: CheckOptions;
  /** It lists every map. Those that the check has not reached count as skipped. */
  report: FileReport;
  /** The build before it, if it is a rebuild, and what has changed since. */
  earlier?: Build;
  changes?: Comparison & { since: string };
}

export const session = signal<Session | null>(null);

/** Patches stay out of a session's own options, which are stored and put in links. */
export const optionsWithPatches = ({ file, options }: Pick<Session, 'file' | 'options'>): CheckOptions => ({
  ...options,
  patches: file.patches,
});

const NOT_REACHED = 'the check has not reached it';
export const isUnreached = (map: MapReport): boolean => map.skipped === NOT_REACHED;
export const isUnfinished = ({ report }: Pick<Session, 'report'>): boolean => report.maps.some(isUnreached);

/** `checked` is in file order. */
export function partialReport({ hash, maps: names }: Wad, checked: MapReport[]): FileReport {
  const blank = { source: '', target: null, complete: false, notes: [], dehacked: false, tried: 0, untried: [] };
  const byName = new Map<string, MapReport[]>();
  for (const map of checked) byName.set(map.name, [...(byName.get(map.name) ?? []), map]);
  const maps = names.map(
    (name): MapReport => byName.get(name)?.shift() ?? { ...blank, name, skipped: NOT_REACHED, findings: [] },
  );
  return { version: 1, hash, maps: [...maps, ...[...byName.values()].flat()] };
}

/** Whether the address names a file other than the one that is open. */
export const needsFile = computed(() => Boolean(place.value.hash) && place.value.hash !== session.value?.file.wad.hash);

export const shownMap = computed((): MapReport | undefined => {
  const { map, source } = place.value;
  const named = needsFile.value ? [] : (session.value?.report.maps.filter(({ name }) => name === map) ?? []);
  return named.findLast((each) => each.source === source) ?? named.at(-1);
});

export const shownFinding = computed((): Finding | undefined =>
  shownMap.value?.findings.find(({ key }) => key === place.value.finding),
);

/** Why the stage cannot show a map that was examined, if it cannot. */
export function obstacleTo(map: MapReport, { report }: Session): string | undefined {
  if (/[\s#]|^$/.test(map.name))
    return 'A scene cannot name a map whose name is empty or has a space or a # in it. Rename the map to replay its findings.';
  if (report.maps.findLast(({ name }) => name === map.name) !== map)
    return `A later ${map.name} in this archive hides this one. Drop ${map.source} by itself to replay its findings.`;
  return undefined;
}
