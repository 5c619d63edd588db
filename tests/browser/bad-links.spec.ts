/** Links with a right check value and wrong contents, as only a stranger's program would write them. */
import { expect, test } from './fixtures.ts';
import { readStage } from './visitor.ts';
import { LEAKED_FAULT, linkOf, packed } from './written-links.ts';

test.use({ reducedMotion: 'reduce' });

const EXHIBIT = 'shoot-the-wall-r1';
const ROOM = 'scene 1\nsector room floor 0 ceiling 128 rect 0 0 512 512\nthing you player 48 48\n';
const lines = (count, line) => Array.from({ length: count }, (_, i) => `${line(i)}\n`).join('');
const inSandbox = (text) => linkOf('Msandbox', `Z${packed(text)}`);
const withField = (letter, content) => linkOf(EXHIBIT, letter + packed(content));

const wrongFeatures = { deck: [7], draft: {}, snap: -1, handout: 3, check: [null], eye: 'x', inspector: {} };

const links = {
  'a field that unpacks to 50 MB': inSandbox(' '.repeat(50e6)),
  'a scene of rubbish': inSandbox('\u0000\u001b[2J<script>'),
  'endless tics': inSandbox(`${ROOM}end 2000000000\n`),
  'a crowd under a crusher': inSandbox(
    `${ROOM}${lines(2000, (i) => `thing t${i} candle ${200 + (i % 9)} 200`)}at 0 every 200 plane room ceiling down 0.01 0\nend 21000\n`,
  ),
  'a web of edges': inSandbox(
    ROOM + lines(500, (i) => `sector s${i} floor 0 ceiling 99 polygon ${i} 100 ${511 - i} 500 ${512 - i} 500`),
  ),
  'a storm of fireballs': inSandbox(
    `${ROOM.replace('512 512', '30000 30000')}at 0 every 1 times 8000 launch imp you 45\nend 21000\n`,
  ),
  'a tic and check far past the end': linkOf(EXHIBIT, 'T999999999', 'S999999999'),
  'a camera of no size': withField('V', { camera: [0, 0, 0, 0], layers: { grid: true } }),
  'a camera of every size': withField('V', { camera: [-9e9, -9e9, 9e9, 9e9], layers: { grid: true } }),
  'a view of wrong types': withField('V', { camera: 'x', cut: {}, layers: 3, selection: [], panels: [null], raw: [] }),
  'a selection that is not there': withField('V', { selection: { kind: 'sector', index: 1e9 }, panels: ['eye'] }),
  'a side view of no length': linkOf('jumping-candle-r1', `V${packed({ cut: [5, 5, 5, 5] })}`),
  'JSON nested deep': withField('V', '['.repeat(200_000)),
  'a comparison of wrong types': withField('C', { values: { wall: {} }, rules: 7, shift: 'x' }),
  'a comparison with unknown rules': withField('C', { rules: '<b>', values: { wall: 9e9 } }),
  ...Object.fromEntries(
    ['sandbox', 'teach', 'present', 'handout', 'check'].map((mode) => [
      `features of wrong types in ${mode}`,
      linkOf(EXHIBIT, `M${mode}`, `V${packed({ panels: ['eye'] })}`, `D${packed(wrongFeatures)}`),
    ]),
  ),
  'a prototype among the features': withField('D', '{"__proto__":{"polluted":1},"constructor":{"prototype":1}}'),
};

/** The other links open, with what is wrong in them left aside. */
const messages = {
  'a field that unpacks to 50 MB': 'This link is damaged',
  'a scene of rubbish': 'a scene begins with',
  'endless tics': 'is too large',
  'a crowd under a crusher': 'too much work to finish',
  'a web of edges': 'more than 4096 pieces',
  'a storm of fireballs': 'more than 8192 commands',
  'a view of wrong types': 'newer version',
  'JSON nested deep': 'This link is damaged',
  'a comparison of wrong types': 'newer version',
  'features of wrong types in teach': 'This deck cannot be opened',
};

test('no link hangs or breaks the page, and Back brings the visitor’s work back', async ({ page }) => {
  await page.goto(linkOf(EXHIBIT));
  await page.getByRole('button', { name: 'drag the wall' }).press('ArrowUp');
  await expect(page).toHaveURL(/-Z/);
  const mine = await page.evaluate(readStage);

  for (const [name, fragment] of Object.entries(links))
    await test.step(name, async () => {
      const address = page.url();
      await page.evaluate((hash) => {
        location.hash = hash;
      }, fragment);
      await expect.poll(() => page.evaluate(readStage)).not.toEqual(mine);
      if (name in messages) await expect(page.locator('body')).toContainText(messages[name]);
      expect(await page.locator('body').innerText()).not.toMatch(LEAKED_FAULT);
      expect(await page.evaluate(() => 'polluted' in {})).toBe(false);
      await page.goBack();
      await expect(page).toHaveURL(address);
      await expect.poll(() => page.evaluate(readStage)).toEqual(mine);
      await expect(page.locator('.notice')).toHaveCount(0);
    });
});
