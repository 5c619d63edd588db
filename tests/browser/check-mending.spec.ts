import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { heading, list, openChecker, rows, summary } from './check-page.ts';
import { drop, dropAll } from './dropping.ts';
import { expect } from './fixtures.ts';
import { mapLumps, wadFrom, wadOf } from './map-files.ts';
import { test } from './static-host.ts';
import { devices, expectAccessible } from './visitor.ts';

test.use({ reducedMotion: 'reduce' });

const bar = (page) => page.getByRole('region', { name: 'Applied fixes' });
const fixes = (page) => page.getByRole('region', { name: 'Fixes', exact: true });
const button = (within, name) => within.getByRole('button', { name, exact: true });

const severalMaps = () =>
  wadFrom(
    ['protected', 'candle', 'stuck-floor', 'long-line-zero', 'bonuses'].flatMap((scene, i) =>
      mapLumps(`MAP0${i + 1}`, wadOf(scene)),
    ),
  );

async function download(page, you, within, label = 'Download fixed WAD') {
  await expect(button(within, label)).toBeEnabled();
  const [file] = await Promise.all([page.waitForEvent('download'), you.press(button(within, label))]);
  return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()) };
}

function fixedByCommand(name, content, ...options) {
  const [input, output] = [name, `out-${name}`].map((each) => test.info().outputPath(each));
  writeFileSync(input, content);
  execFileSync('build/buglab', ['fix', input, '-o', output, '--force', ...options]);
  return readFileSync(output);
}

const checkedByCommand = (input) =>
  JSON.parse(execFileSync('build/buglab', ['check', '-', '--json', '--fail-on', 'never'], { input })).maps;

for (const [device, options] of Object.entries(devices)) {
  test.describe(device, () => {
    test.use(options);

    test('one fix is applied, changed for another, downloaded and taken back', async ({ page, host }) => {
      const you = await openChecker(page, host.lab, device);
      const wad = wadOf('stuck-floor');
      await drop(page, 'My Floor.WAD', wad);
      await you.press(rows(page).first());
      await you.press(button(fixes(page), 'Apply').last());
      await expect(fixes(page)).toContainText('Fixed in the copy that you download');
      await you.press(button(fixes(page), 'Apply').first());
      await expect(button(fixes(page), 'Take back')).toHaveCount(1);
      await expect(bar(page)).toContainText('1 change fixed 1 error. No error or warning is left.');
      await expect(rows(page).first()).toContainText('fixed');
      await expect(page.locator('.check-heading')).toContainText('The replay still shows your own file.');

      const { name, buffer } = await download(page, you, fixes(page));
      expect(name).toBe('My Floor-fixed.WAD');
      expect(buffer.equals(fixedByCommand('floor.wad', wad))).toBe(true);
      await expect(fixes(page)).toContainText('Demos that were recorded on a changed map may go out of step');
      await expectAccessible(page, 'body');
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);

      await you.press(button(fixes(page), 'Take back'));
      await expect(bar(page)).toBeHidden();
    });
  });
}

test('fixing all of a ZIP gives what the command gives, and leaves what was dismissed', async ({ page, host }) => {
  const zip = Buffer.from(zipSync({ 'read me.txt': Buffer.from('Hello'), 'maps.wad': severalMaps() }));
  const you = await openChecker(page, host.lab);
  await drop(page, 'set.zip', zip);
  await page.getByRole('button', { name: /^MAP02/ }).click();
  await rows(page).click();
  await you.pressButton('Dismiss');
  await button(page, 'Fix all errors and warnings').dblclick();
  await expect(bar(page)).toContainText('No error or warning is left.');
  await expect(page.getByRole('dialog')).toBeHidden();
  const { path } = await you.save('Save ignore file');
  const { name, buffer } = await download(page, you, bar(page), 'Download fixed ZIP');
  expect(name).toBe('set-fixed.zip');
  expect(buffer.equals(fixedByCommand('set.zip', zip, '--ignore', path))).toBe(true);

  await you.pressButton('Review');
  const review = page.getByRole('dialog');
  await expect(review.getByRole('heading', { level: 3 })).toHaveText([/^MAP03/, /^MAP04/, /^MAP05/]);
  await expect(review).toContainText('Split line 0 into 2 equal pieces');
  await expectAccessible(page, 'body');
  await button(review, 'Take back').first().press('Enter');
  await expect(review).toContainText('Left: 1 error.');
  await button(review, 'Take all back').click();
  await button(review, 'Put them back').click();
  await button(review, 'Fix the rest').click();
  await expect(review).toContainText('No error or warning is left.');
  await page.keyboard.press('Escape');

  await drop(page, name, buffer);
  await expect(summary(page)).toContainText(/Since the last build: \d+ fixed, 0 new/);
  await expect(summary(page)).not.toContainText('error');
});

test('applied fixes outlast another file, a reload, a rebuild and another target', async ({ page, host }) => {
  const you = await openChecker(page, host.lab);
  const wad = wadOf('stuck-floor');
  await drop(page, 'floor.wad', wad);
  await you.pressButton('Fix all errors and warnings');
  await expect(bar(page)).toContainText('1 change fixed 1 error.');
  await page.getByRole('combobox', { name: 'Target' }).selectOption('Boom');
  await expect(bar(page)).toContainText('Nothing was changed.');
  await expect(button(bar(page), 'Download fixed WAD')).toBeDisabled();
  await page.getByRole('combobox', { name: 'Target' }).selectOption('');
  await expect(bar(page)).toContainText('1 change fixed 1 error.');

  await drop(page, 'yard.wad', wadOf('long-line-zero'));
  await expect(page.getByRole('alert')).toContainText('The fixes that you applied to floor.wad are kept');
  await expect(bar(page)).toBeHidden();
  await page.reload();
  await expect(heading(page)).toHaveText('This link needs its map file');
  await drop(page, 'floor.wad', wad);
  await expect(bar(page)).toContainText('1 change fixed 1 error.');

  const rebuilt = wadOf('stuck-floor', (text) => `${text}thing lamp lamp 600 300\n`);
  await drop(page, 'floor.wad', rebuilt);
  await expect(page.getByRole('alert')).toContainText('applied to this build too');
  expect((await download(page, you, bar(page))).buffer.equals(fixedByCommand('new.wad', rebuilt))).toBe(true);
});

test('several workers give the command’s report, and the worst maps come first', async ({ page, host }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 }));
  const you = await openChecker(page, host.lab);
  const wad = severalMaps();
  let [open, most] = [0, 0];
  page.on('worker', (worker) => {
    most = Math.max(most, ++open);
    worker.on('close', () => open--);
  });
  await drop(page, 'maps.wad', wad);
  await expect(summary(page)).toContainText('in 5 maps');
  expect(most).toBeGreaterThanOrEqual(3);
  expect(JSON.parse((await you.save('Save report')).buffer).maps).toEqual(checkedByCommand(wad));
  await expect(page.locator('.map-row b')).toHaveText(['MAP05', 'MAP03', 'MAP02', 'MAP04', 'MAP01']);
  await expect(heading(page)).toContainText('MAP05');
  await expect(rows(page).first()).toContainText('cannot be picked up');
});

test('a small floater is listed at once, and stays dismissed when it moves a little', async ({ page, host }) => {
  const floater = (y) => wadOf('candle', (text) => text.replace('floor 63', 'floor 16').replace('x 160', `x ${y}`));
  const you = await openChecker(page, host.lab);
  await drop(page, 'a.wad', floater(160));
  await rows(page).filter({ hasText: 'Candle jumps 16 up' }).click();
  await you.pressButton('Dismiss');
  await drop(page, 'b.wad', floater(190));
  await expect(summary(page)).toContainText(/^1 note\. Since/);
  await drop(page, 'c.wad', floater(170));
  await expect(summary(page)).toContainText('1 note that you dismissed');
  await list(page).getByText('1 dismissed').click();
  await rows(page).first().click();
  await you.pressButton('Restore');
  await expect(summary(page)).toContainText(/^1 note\. Since/);
});

test('a patch is applied whether it comes before, with or after its WAD', async ({ page, host }) => {
  const wad = wadOf('stuck-floor', (text) => text.replace('let x 216', 'let x 224'));
  const patch = `Patch File for DeHackEd v3.0\nDoom version = 21\nPatch format = 6\n\nThing 4\nWidth = ${30 * 65536}\n`;
  const you = await openChecker(page, host.lab);
  async function expectPatched() {
    await expect(list(page)).toContainText('The patch wide.deh is applied.');
    await expect(heading(page)).toHaveText('MAP01 has 1 error');
  }
  async function remove() {
    await you.pressButton('Remove wide.deh');
    await expect(heading(page)).toHaveText('MAP01 is clean');
  }
  await drop(page, 'wide.deh', patch);
  await expect(page.getByRole('main')).toContainText('The patch wide.deh is waiting for its WAD.');
  await drop(page, 'floor.wad', wad);
  await expectPatched();
  await remove();
  await drop(page, 'wide.deh', patch);
  await expectPatched();
  await remove();
  await dropAll(page, { 'wide.deh': patch, 'floor.wad': wad });
  await expectPatched();

  await rows(page).click();
  await expect(page.locator('.verdict').first()).toHaveText(/^Bug: .*blocks sector 1/);
  await button(fixes(page), 'Apply').first().click();
  await expect(bar(page)).toContainText('1 change fixed 1 error.');
  await expectAccessible(page, 'body');

  await drop(page, 'yard.wad', wadOf('long-line-zero'));
  await expect(page.getByRole('alert')).toContainText('yard.wad is checked without wide.deh.');
  await you.pressButton('Use it here too');
  await expect(list(page)).toContainText('The patch wide.deh is applied.');
});
