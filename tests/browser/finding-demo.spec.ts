/** "Show me in my own port", on a finding of the checker. */
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { heading, openChecker, rows } from './check-page.ts';
import { drop, dropAll } from './dropping.ts';
import { expect } from './fixtures.ts';
import { wadOf } from './map-files.ts';
import { test } from './static-host.ts';
import { devices, expectAccessible } from './visitor.ts';

test.use({ reducedMotion: 'reduce' });

const START = 'Show me in my own port';
const section = (page) => page.getByRole('region', { name: 'See it in the game' });
const status = (page) => section(page).getByRole('status').first();

async function openFinding(page, host, file, device = 'mouse') {
  const you = await openChecker(page, host.lab, device);
  await drop(page, file.name, file.buffer);
  await you.press(rows(page).first());
  await expect(section(page)).toBeVisible();
  return you;
}

for (const [device, options] of Object.entries(devices)) {
  test.describe(device, () => {
    test.use(options);

    test('a finding’s demo is saved as one ZIP, with the files that the command writes', async ({
      page,
      host,
    }, info) => {
      const modules = [];
      page.on('request', (request) => /proof.*\.wasm/.test(request.url()) && modules.push(request.url()));
      const buffer = wadOf('storeroom');
      const you = await openFinding(page, host, { name: 'my map.wad', buffer }, device);
      expect(modules).toEqual([]);
      const zip = await you.save(START);
      await expect(status(page)).toHaveText(/^At [\d.]+ seconds, the stimpack jumps \d+ units up\./);
      await expect(section(page).getByRole('textbox')).toHaveValue(
        /^dsda-doom -iwad freedoom2.wad -file 'my map.wad' /,
      );
      if (device === 'mouse') await expectAccessible(page, 'body');
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
      await section(page).getByRole('textbox').scrollIntoViewIfNeeded();
      if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${device}.png` });

      const name = zip.name.replace(/\.zip$/, '');
      const files = unzipSync(zip.buffer);
      expect(Object.keys(files)).toEqual(['wad', 'lmp', 'txt'].map((ending) => `${name}.${ending}`));
      const text = strFromU8(files[`${name}.txt`]);
      const [wad, stem] = [info.outputPath('my map.wad'), info.outputPath(name)];
      writeFileSync(wad, buffer);
      execFileSync('build/buglab', ['prove', wad, '--key', text.match(/^Key: (.*)/m)[1], '-o', stem]);
      expect(readFileSync(`${stem}.wad`)).toEqual(Buffer.from(files[`${name}.wad`]));
      expect(readFileSync(`${stem}.lmp`)).toEqual(Buffer.from(files[`${name}.lmp`]));
      expect(readFileSync(`${stem}.txt`, 'utf8').replace(/Checksums.*\n$/, '')).toBe(text);
      expect((await you.save('Save the ZIP again')).buffer).toEqual(zip.buffer);
    });
  });
}

test('the search can be cancelled, saves nothing then, and can be started again', async ({ page, host }) => {
  const buffer = Buffer.from(zipSync({ 'maps.wad': wadOf('stuck-floor') }));
  const you = await openFinding(page, host, { name: 'release.zip', buffer });
  let saved = 0;
  page.on('download', () => saved++);
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(/proof.*\.wasm/, (route) => held.then(() => route.continue()));
  await section(page).getByRole('button', { name: START }).dblclick();
  await expect(section(page).getByRole('progressbar')).toBeVisible();
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/busy.png` });
  await you.pressButton('Cancel');
  await expect(section(page).getByRole('progressbar')).toBeHidden();
  release();
  await expect(status(page)).toHaveText('');
  await you.save(START);
  await expect(section(page)).toContainText('and release.zip into one folder');
  await expect(section(page).getByRole('textbox')).toHaveValue(/ -file maps.wad map01-/);
  expect(saved).toBe(1);
});

test('a finding that has no demo says why', async ({ page, host }) => {
  const you = await openChecker(page, host.lab);
  await drop(page, 'bonuses.wad', wadOf('bonuses'));
  await expect(heading(page)).toContainText('MAP01');
  await you.press(page.getByText(/^\d+ notes?$/));
  await you.press(rows(page).filter({ hasText: 'latent' }).first());
  await you.pressButton(START);
  await expect(status(page)).toContainText('does not happen in this version of the map');
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/none.png` });
});

test('a sample’s demo needs no file but its own', async ({ page, host }) => {
  const you = await openChecker(page, host.lab);
  await you.press(page.getByRole('button', { name: /^MAP\d\d/ }).first());
  await you.press(rows(page).first());
  await you.save(START);
  await expect(section(page).getByRole('textbox')).toHaveValue(
    /^dsda-doom -iwad freedoom2.wad -file map\S+ -playdemo /,
  );
  await section(page).getByRole('textbox').scrollIntoViewIfNeeded();
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/sample.png` });
});

test('a patch that was dropped with the map is played, and named in the command', async ({ page, host }) => {
  const you = await openChecker(page, host.lab);
  // Only the patch's wider candle reaches the ledge.
  const wad = wadOf('candle', (text) => text.replace('let x 266', 'let x 284'));
  await dropAll(page, { 'candle.wad': wad, 'wide.deh': 'Doom version = 19\n\nThing 100\nWidth = 2097152\n' });
  await you.press(rows(page).first());
  await you.save(START);
  await expect(status(page)).toContainText('the candle jumps');
  await expect(section(page).getByRole('textbox')).toHaveValue(/ -deh wide.deh -playdemo /);
});
