/** Checks and mends a visitor's file in workers. Import it on demand. The file never leaves the browser. */
import { findMap } from './checker-file.ts';
import { type PoolWatch, withPool } from './checker-pool.ts';
import type { CheckOptions, CutOut, FileReport, Finding, Fix, MapReport } from './checker-types.ts';
import type { MendedMap, MendRequest } from './mending-types.ts';

export * from './checker-findings.ts';
export type * from './checker-types.ts';
export type * from './mending-types.ts';

export interface Watch extends PoolWatch {
  /** Each map as it is finished, in any order, with its place in the report. */
  onMap?(map: MapReport, position: number): void;
}

/**
 * Checks every map of a WAD, ZIP or PK3. Rejects with an Error whose message (lower case, no full stop) says why if the
 * file cannot be read.
 */
export const checkFile = (bytes: Uint8Array, options: CheckOptions = {}, watch: Watch = {}): Promise<FileReport> =>
  withPool(bytes, options, watch, async ({ listing, eachMap }) => ({
    ...listing,
    maps: await eachMap(listing.maps, async (ask, position) => {
      const map = await ask('check', listing.maps[position].index);
      watch.onMap?.(map, position);
      return map;
    }),
  }));

/** A finding of an earlier `checkFile`, with the bytes and options that were given to it. */
export interface Subject {
  bytes: Uint8Array;
  options?: CheckOptions;
  map: MapReport;
  finding: Finding;
}

const revisit = <Name extends 'fixes' | 'cut'>(name: Name, subject: Subject, watch: Watch) => {
  const { bytes, options = {}, map, finding } = subject;
  return withPool(bytes, options, watch, ({ listing, ask }) =>
    ask<'fixes' | 'cut'>(name, findMap(listing, map.source, finding.key).index, finding.key),
  ) as Promise<{ fixes: Fix[]; cut: CutOut }[Name]>;
};

/** All of a finding's fixes, with those that need a whole-map search: another origin, and any split not yet tried. */
export const moreFixes = (subject: Subject, watch: Watch = {}): Promise<Fix[]> => revisit('fixes', subject, watch);

/** "Cut out this case": a small scene that needs no file. */
export const cutOut = (subject: Subject, watch: Watch = {}): Promise<CutOut> => revisit('cut', subject, watch);

/** For each map, makes the chosen fixes and checks them together. A map must have at least one choice. */
export const mendMaps = (
  bytes: Uint8Array,
  options: CheckOptions,
  requests: (MendRequest & { source: string })[],
  watch: PoolWatch & { onMended(map: MendedMap, position: number): void },
): Promise<unknown> =>
  withPool(bytes, options, watch, ({ listing, eachMap }) => {
    const maps = requests.map(({ source, choices: [[key]] }) => findMap(listing, source, key));
    return eachMap(maps, async (ask, i) => watch.onMended(await ask('mend', maps[i].index, requests[i]), i));
  });

/** The same file, of the same kind, with those maps in it. */
export const writeMended = (bytes: Uint8Array, maps: MendedMap[], watch: PoolWatch = {}) =>
  withPool(bytes, {}, watch, ({ ask }) =>
    ask(
      'write',
      maps.flatMap(({ lumps }) => lumps),
    ),
  );
