import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { matchKeys } from '../../web/src/engine/checker-dismissals.ts';
import { isDismissed } from '../../web/src/engine/checker-findings.ts';
import { mapLumps, wadFrom, wadOf } from '../browser/map-files.ts';

const folder = mkdtempSync(join(tmpdir(), 'buglab-'));
afterAll(() => rmSync(folder, { recursive: true }));

const wad = wadFrom([...mapLumps('MAP01', wadOf('bonuses')), ...mapLumps('MAP02', wadOf('stuck-floor'))]);

function checkIgnoring(keys) {
  writeFileSync(join(folder, 'keys'), keys.join('\n'));
  const words = ['check', '-', '--json', '--fail-on', 'never', '--ignore', join(folder, 'keys')];
  return JSON.parse(execFileSync('build/buglab', words, { input: wad })).maps;
}

const moved = (key, east, north) => key.replace(/@(\d+),(\d+)/, (_, x, y) => `@${+x + east},${+y + north}`);

test('the page forgives the same moves as the command', () => {
  const all = checkIgnoring([]).flatMap(({ findings }) => findings.map(({ key }) => key));
  const counts = new Set();
  // The bonuses stand 32 apart, so some of these keys lie between two of them.
  for (const east of [0, 15, 16, 17, -16, 32])
    for (const north of [0, 16, 17])
      for (const keys of [all, all.slice(0, 1), [all[0], moved(all[0], 1, 0)]].map((some) =>
        some.map((key) => moved(key, east, north)),
      ))
        for (const { findings } of checkIgnoring(keys)) {
          const matched = new Set(matchKeys(findings, new Set(keys)).keys());
          expect(
            findings.map((each) => isDismissed(each, matched)),
            keys.join(' '),
          ).toEqual(findings.map(({ dismissed }) => dismissed));
          counts.add(matched.size);
        }
  expect(counts.size).toBeGreaterThan(3);
});
