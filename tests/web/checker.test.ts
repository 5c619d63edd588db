import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  compareReports,
  ignoreFile,
  isClean,
  isDismissed,
  replayScene,
} from '../../web/src/engine/checker-findings.ts';
import { loadChecker } from '../../web/src/engine/checker-load.ts';
import { loadEngine } from '../../web/src/engine/index.ts';
import { exportWad, openWad } from '../../web/src/engine/wad.ts';
import { mustRun } from '../engine/support.ts';

const engine = await loadEngine();
const checker = await loadChecker();
const incidentOf = { blocked: 'wrong-block', snap: 'snap', flicker: 'flicker', barrier: 'ghost-hit' };

async function wadOf(name, values = {}) {
  const text = readFileSync(`tests/checker/scenes/${name}.scene`, 'utf8');
  return (await exportWad(mustRun(engine, text, { values }))).wad;
}

test.each(['stuck-floor', 'long-line-zero', 'bonuses', 'storeroom', 'shielded'])(
  '%s gives the report of the command, and each finding replays on the file and cut out',
  async (name) => {
    const bytes = await wadOf(name);
    const report = checker.check(bytes);
    const native = execFileSync('build/buglab', ['check', '-', '--json', '--fail-on', 'never'], { input: bytes });
    expect({ ...report, file: '-' }).toEqual(JSON.parse(native.toString()));

    const wad = await openWad(bytes);
    const [map] = report.maps;
    expect(map.findings.length).toBeGreaterThan(0);
    for (const finding of map.findings) {
      const [west, south, east, north] = finding.view;
      const isIt = ({ kind, x, y }) =>
        kind === incidentOf[finding.kind] && Math.floor(x) === finding.x && Math.floor(y) === finding.y;
      expect(finding.x > west && finding.x < east && finding.y > south && finding.y < north).toBe(true);
      expect(mustRun(engine, replayScene(report, map, finding), { wad }).incidents.some(isIt), finding.key).toBe(true);
      const { scene } = checker.cut(bytes, {}, map.source, finding.key);
      expect(mustRun(engine, scene).incidents.some(isIt), scene).toBe(true);
    }
  },
);

test('reports progress and each map as it goes', async () => {
  const [fractions, names] = [[], []];
  const watched = await loadChecker({
    onProgress: ({ fraction }) => fractions.push(fraction),
    onMap: ({ name }) => names.push(name),
  });
  watched.check(await wadOf('bonuses'));
  expect(names).toEqual(['MAP01']);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBeGreaterThan(0.75);
});

test('takes a target, and finds another origin on request', async () => {
  const bytes = await wadOf('shielded');
  expect(checker.check(bytes, { rules: 'boom' }).maps[0].findings[0].severity).toBe('note');
  const [finding] = checker.check(bytes).maps[0].findings;
  expect(finding.moreFixes).toBe(true);
  expect(checker.fixes(bytes, {}, '', finding.key).map(({ kind }) => kind)).toEqual(['nudge', 'flag', 'origin']);
});

test('says why a file cannot be checked', async () => {
  expect(() => checker.check(new TextEncoder().encode('some words, and no map'))).toThrow(/WAD/);
  const bytes = await wadOf('candle');
  expect(() => checker.check(bytes, { map: 'E1M1' })).toThrow(/MAP01/);
  expect(() => checker.check(bytes, { skill: 9 })).toThrow(/skill/);
  expect(() => checker.cut(bytes, {}, '', 'MAP01/fireball')).toThrow(/no such finding/);
});

test('tells fixed from new, and is not fooled by a nudge that falls short or a map left unexamined', async () => {
  const [before, short, after] = await Promise.all([216, 218, 220].map((x) => wadOf('stuck-floor', { x })));
  const sizes = (old, current) => Object.values(compareReports(old, current)).map((list) => list.length);
  const [jammed, stillJammed, mended] = [before, short, after].map((bytes) => checker.check(bytes));
  expect(sizes(jammed, mended)).toEqual([1, 0, 0]);
  expect(sizes(mended, jammed)).toEqual([0, 1, 0]);
  expect(sizes(jammed, stillJammed)).toEqual([0, 0, 1]);
  expect(isClean(mended.maps[0])).toBe(true);

  const unexamined = { ...mended, maps: [{ ...mended.maps[0], skipped: 'it is in Hexen format' }] };
  expect(sizes(jammed, unexamined)).toEqual([0, 0, 0]);
  expect(isClean(unexamined.maps[0])).toBe(false);
});

test('dismissing a finding dismisses its cause, and makes an ignore file', async () => {
  const [snap, flicker] = checker.check(await wadOf('candle')).maps[0].findings;
  expect(isDismissed(flicker, new Set([snap.key]))).toBe(true);
  expect(isDismissed(snap, new Set([flicker.key]))).toBe(false);
  expect(ignoreFile([snap])).toBe('MAP01/snap/34@266,160  # Candle jumps 63 up\n');
});
