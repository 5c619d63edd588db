/** Which findings a list of keys dismisses. It follows core/check/report/ignore.c, and a test holds the two together. */
import type { Finding } from './checker-types.ts';

/** In units, east or west and north or south. */
const FORGIVEN_MOVE = 16;

/** A thing's key, taken apart at its place. */
function placeIn(key: string) {
  const [, before, x, y, after = ''] = key.match(/^([^@]*)@(-?\d+),(-?\d+)(?:~\d+)?(\/.*)?$/) ?? [];
  return before ? { rest: before + after, x: Number(x), y: Number(y) } : undefined;
}

/** Infinite unless the keys are alike but for a short move. */
function moveBetween(a: ReturnType<typeof placeIn>, b: ReturnType<typeof placeIn>): number {
  if (!a || !b || a.rest !== b.rest) return Number.POSITIVE_INFINITY;
  const [east, north] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  return Math.max(east, north) <= FORGIVEN_MOVE ? east + north : Number.POSITIVE_INFINITY;
}

/**
 * For one map: the key of each finding that is named, with the key that names it. A key that names none takes the
 * nearest finding whose thing has moved a few units.
 */
export function matchKeys(findings: readonly Finding[], keys: ReadonlySet<string>): Map<string, string> {
  const matched = new Map(findings.filter(({ key }) => keys.has(key)).map(({ key }) => [key, key]));
  const places = findings.map(({ key }) => placeIn(key));
  const subjects = new Set(places.map((place) => place?.rest));
  for (const key of [...keys].filter((each) => !matched.has(each))) {
    const old = placeIn(key);
    if (!old || !subjects.has(old.rest)) continue;
    const moves = findings.map((each, i) => moveBetween(old, matched.has(each.key) ? undefined : places[i]));
    const least = moves.reduce((a, b) => Math.min(a, b));
    if (Number.isFinite(least)) matched.set(findings[moves.indexOf(least)].key, key);
  }
  return matched;
}
