/** Scenes in format 2, and MBF21 as an exact set of rules. */
import { spawnSync } from 'node:child_process';
import { expect, test } from './fixtures.ts';
import { openRoom } from './sandbox-room.ts';
import { visitor } from './visitor.ts';
import { FIRST_EXHIBIT } from './written-links.ts';

test.use({ reducedMotion: 'reduce' });

/** The candle overhangs the ledge and touches the sector whose ceiling type 203 lowers. */
const BOOM_LIFT = `scene 2
rules boom
sector room floor 0 ceiling 192 rect 0 0 768 512
sector lift floor 0 ceiling 192 rect 128 96 256 224
sector ledge floor 64 ceiling 192 rect 256 64 576 256
line switch 0 128 0 192 special 203 tag lift pass-use
thing player player 48 160 facing 180
thing candle candle 246 176
at 0 trigger switch
end 20
`;
const verdict = (page) => page.locator('.verdict').first();

async function typeScene(page, text) {
  const lab = await openRoom(page);
  await lab.tab('Text');
  await lab.editor.fill(text);
  await lab.editor.blur();
  return lab;
}

test('a Boom line works in format 2 only, and its link opens in a new tab', async ({ page, context }) => {
  const lab = await typeScene(page, BOOM_LIFT.replace('scene 2', 'scene 1').replace(' pass-use', ''));
  await expect(verdict(page)).not.toContainText(/candle/i);
  const before = page.url();
  await lab.editor.fill(BOOM_LIFT);
  await lab.editor.blur();
  await expect(verdict(page)).toContainText(/candle/i);
  await expect(page.locator('.pane-rules')).toContainText('modelled');
  await expect(page).not.toHaveURL(before);
  // The address follows a moment behind, so the change may have been that of the first edit.
  await expect.poll(() => `${spawnSync('build/buglab', ['run', page.url()]).stdout}`).toContain('enable forces');

  const other = await context.newPage();
  await other.route('**/full*.wasm', (route) => setTimeout(() => route.continue(), 1000));
  await other.goto(page.url());
  await other.getByRole('heading', { name: 'Sandbox' }).waitFor();
  expect(await other.getByText('needs the whole lab').count()).toBe(0);
  await expect(verdict(other)).toContainText(/candle/i);
  await expect(await lab.openDialog('Embed')).toContainText('cannot run Boom’s line types');
});

test('changing what a Boom line acts on keeps its later flags', async ({ page }) => {
  const lab = await typeScene(page, BOOM_LIFT);
  await lab.tab('Parts');
  await lab.tapAt([0, 160]);
  const targets = page.getByRole('group', { name: 'Acts on' });
  await targets.getByRole('checkbox', { name: 'lift' }).uncheck();
  await targets.getByRole('checkbox', { name: 'ledge' }).check();
  await lab.expectText(/special 203 pass-use tag ledge\n/);
});

test('an exhibit under MBF21 is not called modelled, and one under a single switch is', async ({ page }) => {
  await page.goto(FIRST_EXHIBIT);
  await visitor(page).unfold('Rules and settings');
  const rules = page.getByRole('combobox', { name: 'Rules' }).first();
  await rules.selectOption('vanilla+halve-both-ways');
  await expect(page.locator('.pane-rules')).toContainText('modelled');
  await rules.selectOption('mbf21');
  await expect(page.locator('.pane-rules')).toContainText('MBF21');
  await expect(page.locator('.pane-rules')).not.toContainText('modelled');
});
