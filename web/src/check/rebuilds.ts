/** Tells a new build of the open file from an unrelated one. Names cannot: half of all maps are called MAP01. */
import type { Line } from '../engine/types.ts';
import { engine } from '../model/runs.ts';
import type { MapFile, Session } from './session.ts';
import { mapScene } from './staging.ts';

const MAPS_TO_TRY = 3;
/** Of the smaller map's lines. */
const SHARE_IN_COMMON = 0.3;

type Checked = Pick<Session, 'file' | 'report'>;

const endsOf = ({ x1, y1, x2, y2 }: Line) => `${x1} ${y1} ${x2} ${y2}`;
const examinedNames = ({ report }: Checked) => report.maps.flatMap(({ name, skipped }) => (skipped ? [] : name));
const linesOf = ({ wad }: MapFile, map: string) =>
  engine.peek()?.run(mapScene(map, wad.hash), { wad }).run?.level.lines.map(endsOf) ?? [];

export function isRebuild(before: Checked, after: Checked): boolean {
  const earlier = new Set(examinedNames(before));
  const inBoth = examinedNames(after).filter((name) => earlier.has(name));
  return inBoth.slice(0, MAPS_TO_TRY).some((name) => {
    const [old, lines] = [new Set(linesOf(before.file, name)), linesOf(after.file, name)];
    return lines.filter((line) => old.has(line)).length > SHARE_IN_COMMON * Math.min(old.size, lines.length);
  });
}
