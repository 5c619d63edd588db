/** The kinds of fix that only the page can choose by name. `buglab fix` has tests of its own. */
import { expect, test } from 'vitest';
import { openFile } from '../../web/src/engine/checker-file.ts';
import { checkerBytes } from '../../web/src/engine/checker-load.ts';
import { mapLumps, wadOf } from '../browser/map-files.ts';

const module = await WebAssembly.compile(await checkerBytes());
const open = (bytes) => openFile(module, bytes, {}, () => {});

function mend(wad, kind) {
  const file = open(wad);
  const [{ key }] = file.check(0).findings;
  const { causes, lumps } = file.mend(0, { choices: [[key, kind]], dismissed: [] });
  const fixed = Buffer.from(file.write(lumps));
  const [before, after] = [mapLumps('MAP01', wad), mapLumps('MAP01', fixed)];
  const changed = before.filter(([, bytes], i) => !bytes.equals(after[i][1])).map(([name]) => name);
  return { cause: causes[0], changed, findings: open(fixed).check(0).findings };
}

const withThing = (text) => wadOf('bonuses', (scene) => scene.replace(/thing bonus.*/s, text));

test('another origin leaves the finding latent', () => {
  const { cause, changed, findings } = mend(withThing('thing it candle 346 246'), 'origin');
  expect(cause).toMatchObject({ fate: 'fixed', fixes: [{ kind: 'origin' }] });
  expect(changed).toEqual(['VERTEXES', 'BLOCKMAP']);
  expect(findings.map(({ latentBecause }) => latentBecause)).toEqual(['origin']);
});

test('a chosen fix is made even where a smaller one would do', () => {
  expect(mend(withThing('thing it candle 346 246'), 'flag')).toMatchObject({ changed: ['LINEDEFS'], findings: [] });
});

test('guts become a decoration that follows its floor', () => {
  expect(mend(withThing('thing it 79 192 160'), 'retype')).toMatchObject({ changed: ['THINGS'], findings: [] });
});

test('a fix that the finding does not have changes nothing, and says so', () => {
  const { cause, changed } = mend(withThing('thing it candle 346 246'), 'ceiling');
  expect(cause).toMatchObject({ fate: 'unfixed', reason: expect.stringContaining('The chosen fix does not work') });
  expect(changed).toEqual([]);
});
