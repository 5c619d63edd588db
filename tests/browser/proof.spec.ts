/** "Show me in my own port", in the Export dialog. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect } from './fixtures.ts';
import { test } from './static-host.ts';
import { devices, expectAccessible, textOf, visitor } from './visitor.ts';

const START = 'Show me in my own port';

async function openProofs(you) {
  const dialog = await you.openDialog('Export');
  await you.choose('Demo');
  return dialog;
}

for (const [device, options] of Object.entries(devices)) {
  test.describe(device, () => {
    test.use(options);

    test('a proof is saved as one ZIP, with the files that the command writes', async ({ page, host }, info) => {
      const you = visitor(page, device);
      const modules = [];
      page.on('request', (request) => /proof.*\.wasm/.test(request.url()) && modules.push(request.url()));
      await page.goto(host.exhibit);
      const dialog = await openProofs(you);
      expect(modules).toEqual([]);
      await you.pressButton(START);
      await expect(dialog.getByText(/^At [\d.]+ seconds, /)).toBeVisible({ timeout: 30_000 });
      expect(modules).toHaveLength(1);
      const wikitext = dialog.getByRole('textbox', { name: 'Wikitext' });
      await expect(wikitext).toHaveValue(/Open in Doom Bug Lab/);
      if (device === 'mouse') await expectAccessible(page, 'dialog');

      const zip = await you.save('Save ZIP');
      const name = zip.name.replace(/\.zip$/, '');
      const files = unzipSync(zip.buffer);
      expect(Object.keys(files)).toEqual(['wad', 'lmp', 'txt', 'wikitext'].map((ending) => `${name}.${ending}`));
      expect(strFromU8(files[`${name}.wikitext`])).toBe(`${await textOf(wikitext)}\n`);
      expect(await textOf(wikitext)).toContain(`[[Media:${zip.name}|`);
      expect((await you.save('Save Demo')).buffer).toEqual(Buffer.from(files[`${name}.lmp`]));

      const stem = info.outputPath(name);
      execFileSync('build/buglab', ['prove', page.url(), '-o', stem]);
      expect(readFileSync(`${stem}.wad`)).toEqual(Buffer.from(files[`${name}.wad`]));
      expect(readFileSync(`${stem}.lmp`)).toEqual(Buffer.from(files[`${name}.lmp`]));
      expect(readFileSync(`${stem}.txt`, 'utf8').replace(/Checksums.*\n$/, '')).toBe(strFromU8(files[`${name}.txt`]));

      await you.choose('PNG');
      await you.choose('Demo');
      await expect(dialog.getByRole('button', { name: 'Save ZIP' })).toBeVisible();
    });
  });
}

test('the search can be cancelled and started again', async ({ page, host }) => {
  const you = visitor(page);
  await page.goto(host.exhibit);
  const dialog = await openProofs(you);
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(/proof.*\.wasm/, (route) => held.then(() => route.continue()));
  await dialog.getByRole('button', { name: START }).dblclick();
  await expect(dialog.getByRole('progressbar')).toBeVisible();
  await you.pressButton('Cancel');
  await expect(dialog.getByRole('progressbar')).toBeHidden();
  release();
  await expect(dialog.getByRole('status')).toHaveText('');
  await you.pressButton(START);
  await expect(dialog.getByRole('button', { name: 'Save ZIP' })).toBeVisible({ timeout: 30_000 });
});

test('a scene that has no proof says why', async ({ page, host }) => {
  const you = visitor(page);
  const lift = readFileSync('tests/scenes/lift.scene', 'utf8');
  const open = async (text) => {
    await page.goto('about:blank');
    await page.goto(host.exhibit);
    await you.openDialog('Share');
    await you.openSceneFile({ name: 'lift.scene', buffer: Buffer.from(text) });
    await expect(page).toHaveURL(/-Msandbox/);
    return openProofs(you);
  };
  const modelled = await open(`${lift}\nrules vanilla+torque\n`);
  await you.pressButton(START);
  await expect(modelled.getByRole('status')).toContainText('no port that plays demos has these rules');
  const sound = await open(`${lift}\nrules boom\n`);
  await expect(sound.getByRole('status')).toContainText('No bug happens in this scene');
  await expect(sound.getByRole('button', { name: START })).toBeDisabled();
});
