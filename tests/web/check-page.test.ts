import { expect, test } from 'vitest';
import { contrastFor, cutFor, incidentOf, thingOf } from '../../web/src/check/staging.ts';
import { replayScene } from '../../web/src/engine/checker-findings.ts';
import { loadChecker } from '../../web/src/engine/checker-load.ts';
import { loadEngine } from '../../web/src/engine/index.ts';
import { openWad } from '../../web/src/engine/wad.ts';
import { applyVariation } from '../../web/src/model/scene-text.ts';
import { mapLumps, wadFrom, wadOf } from '../browser/map-files.ts';
import { mustRun } from '../engine/support.ts';

const MULTIPLAYER_FLAG = 16;
const engine = await loadEngine();
const checker = await loadChecker();

async function replayOfFirst(bytes) {
  const [report, wad] = [checker.check(bytes), await openWad(bytes)];
  const [finding] = report.maps[0].findings;
  const text = replayScene(report, report.maps[0], finding);
  const contrast = mustRun(engine, applyVariation(text, contrastFor(finding, 'vanilla')), { wad });
  return { finding, run: mustRun(engine, text, { wad }), contrast };
}

test.each(['stuck-floor', 'bonuses', 'long-line-zero'])(
  '%s is compared with an engine that spares it',
  async (name) => {
    const { finding, run, contrast } = await replayOfFirst(wadOf(name));
    expect(incidentOf(run, finding)).toBeDefined();
    expect(incidentOf(contrast, finding)).toBeUndefined();
  },
);

test('the side view cuts across the ledge that the thing overlaps', async () => {
  const { finding, run } = await replayOfFirst(wadOf('bonuses'));
  expect(cutFor(run, finding)).toEqual([300, 118, 300, 374]);
});

test('a thing caught on a rim is shown when its floor is furthest away', async () => {
  const { finding, run } = await replayOfFirst(wadOf('lift-medikit'));
  const { z, to } = incidentOf(run, finding);
  expect(finding.title).toContain(`${z - to} in the air`);
});

test('a multiplayer thing is followed through the stand-in that its replay spawns', async () => {
  const lumps = mapLumps('MAP01', wadOf('candle'));
  const [, things] = lumps.find(([name]) => name === 'THINGS');
  things[things.length - 2] |= MULTIPLAYER_FLAG;
  const { finding, run } = await replayOfFirst(wadFrom(lumps));
  expect(finding.latentBecause).toBe('multiplayer');
  expect(run.things[thingOf(run, finding)].type.name).toBe('candle');
  expect(incidentOf(run, finding).kind).toBe('snap');
});
