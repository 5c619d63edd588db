/** What the page says of the checker's findings: their replays, their cut-outs and their counts. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { setIntended } from '../../web/src/check/dismissals.ts';
import { thingOf } from '../../web/src/check/staging.ts';
import { fileSummary, promiseOf } from '../../web/src/check/summary.ts';
import { replayScene } from '../../web/src/engine/checker-findings.ts';
import { loadChecker } from '../../web/src/engine/checker-load.ts';
import { loadFullEngine } from '../../web/src/engine/full.ts';
import { loadEngine } from '../../web/src/engine/index.ts';
import { exportWad, openWad } from '../../web/src/engine/wad.ts';
import { emptyState } from '../../web/src/model/state.ts';
import { verdictOf } from '../../web/src/model/verdict.ts';
import { mustRun } from '../engine/support.ts';

const engine = await loadEngine();
const checker = await loadChecker();

const sceneOf = (name) => readFileSync(`tests/checker/scenes/${name}.scene`, 'utf8');
const wadOf = async (text) => (await exportWad(mustRun(engine, text))).wad;
const verdictOn = (text, options) => verdictOf(mustRun(engine, text, options), emptyState, null);

const LIFT = `scene 1
sector room floor 0 ceiling 256 rect 0 0 768 384
sector lift floor 0 ceiling 256 rect 128 96 256 224
sector pit floor -64 ceiling 256 rect 128 64 256 96
sector ledge floor 64 ceiling 256 rect 356 64 576 256
line switch 0 128 0 192 special 62 tag lift
thing player player 48 160
`;

async function cutOutOf(text) {
  const bytes = await wadOf(text);
  return checker.cut(bytes, {}, '', checker.check(bytes).maps[0].findings[0].key).scene;
}

test('a medikit that catches on a rim is a bug in its cut-out, and one that rides the lift is not', async () => {
  const scene = await cutOutOf(`${LIFT}thing spare lamp 700 300\nthing it medikit 250 160`);
  expect(verdictOn(scene)).toEqual({ bug: true, text: 'Sector 1 left the medikit (thing 2) 64 units in the air' });
  expect(verdictOn(scene.replace('250 160', '192 160')).bug).toBe(false);
});

test('a cut-out speaks of things, sectors and lines by their numbers in the map', async () => {
  expect(verdictOn(await cutOutOf(sceneOf('stuck-floor'))).text).toBe('The arch vile (thing 1) blocks sector 1');
  const field = `scene 1\nsector field floor 0 ceiling 256 rect 0 0 600 5064\nvertex 600 2000
line a 0 0 0 32\nline b 0 32 0 64\nline wall 0 64 0 5064\nthing player player 300 100`;
  expect(verdictOn(await cutOutOf(field)).text).toMatch(/ linedef 2\b/);
});

test('the replay of a multiplayer finding gives its thing the number that it has in the map', async () => {
  const bytes = await wadOf(`${LIFT}thing it stimpack 346 160\nthing spare lamp 700 300`);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const things = view.getUint32(view.getUint32(8, true) + 16, true);
  bytes[things + 10 + 8] |= 16;
  const report = checker.check(bytes);
  const [finding] = report.maps[0].findings;
  expect(finding).toMatchObject({ thing: 1, spawnedAs: 3, latentBecause: 'multiplayer' });
  const run = mustRun(engine, replayScene(report, report.maps[0], finding), { wad: await openWad(bytes) });
  expect(thingOf(run, finding)).toBe(3);
  expect(verdictOf(run, emptyState, null).text).toBe('The stimpack (thing 1) snapped up 64 units');
});

test.each([
  [9999, 'at 0 trigger switch'],
  [9999, 'at 0 use player 180'],
  [9999, ''],
  [211, 'at 0 trigger switch'],
])('line type %i is not called harmless after "%s"', (special, action) => {
  expect(verdictOn(`${LIFT.replace('special 62', `special ${special}`)}${action}\nend 9`)).toEqual({
    bug: false,
    isIdle: true,
    text: `Line type ${special} is not one of Doom’s own, so it does nothing here`,
  });
});

test.each([
  ['scene 2\nrules boom', 203, false],
  ['scene 2\nrules boom', 252, false],
  ['scene 1\nrules boom\nat 0 enable lines', 203, false],
  ['scene 2\nrules mbf21', 12160, false],
  ['scene 2\nrules mbf', 12160, true],
  ['scene 2\nrules vanilla', 203, true],
  ['scene 2\nrules boom', 9999, true],
])('in %j, whether line type %i is said to do nothing is %s', async (start, special, isSaid) => {
  const text = `${LIFT.replace('scene 1', start).replace('special 62', `special ${special}`)}at 0 trigger switch\nend 9`;
  const verdict = verdictOf(mustRun(await loadFullEngine(), text), emptyState, null);
  expect(verdict.text.includes('does nothing here')).toBe(isSaid);
});

test('a fix that leaves its sector blocked is not said to work', async () => {
  const fixesIn = async (text) => checker.check(await wadOf(text)).maps[0].findings[0].fixes;
  const fixes = await fixesIn(sceneOf('../three-barrels'));
  expect(fixes.map(({ alongWith }) => alongWith)).toEqual([[2, 3], [3]]);
  expect(promiseOf(fixes)).not.toContain('it works');
  expect(promiseOf(await fixesIn(sceneOf('stuck-floor')))).toContain('it works');
});

test('a summary counts what was dismissed', async () => {
  const { maps } = checker.check(await wadOf(sceneOf('stuck-floor')));
  expect(fileSummary(maps)).toBe('1 error.');
  setIntended(maps[0].findings[0], true);
  expect(fileSummary(maps)).toBe('Nothing to report but 1 error that you dismissed.');
  const other = checker.check(await wadOf(sceneOf('candle'))).maps;
  expect(fileSummary([...maps, ...other])).toBe('1 warning in 2 maps. 1 error dismissed.');
});

test('a summary names what was left out of the file', async () => {
  const { maps } = checker.check(await wadOf(LIFT));
  expect(fileSummary(maps, ['more.7z: it is a 7-Zip archive: unpack it first'])).toBe(
    'Nothing found in what was read. Left out more.7z: it is a 7-Zip archive: unpack it first.',
  );
});
