import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect } from './fixtures.ts';
import { test } from './static-host.ts';
import { devices, expectAccessible, markupScene, readStage, scan, textOf, visitor } from './visitor.ts';
import { linkOf } from './written-links.ts';

const fragmentOf = (page) => new URL(page.url()).hash.slice(1);
const linkField = (page) => page.getByRole('textbox', { name: 'Link' });

for (const [device, options] of Object.entries(devices)) {
  test.describe(device, () => {
    test.use({ ...options, permissions: ['clipboard-read', 'clipboard-write'] });

    test('an edit travels by address, link, QR code and file, and Back undoes the trip', async ({
      page,
      context,
      host,
    }) => {
      const you = visitor(page, device);
      const stage = () => page.evaluate(readStage);
      await page.goto(host.exhibit);
      await expect(page).toHaveURL(/#v1-[a-z\d-]+-r\d+(-C\w+)?-K\w{4}$/);
      await expect(page.locator('.handle').first()).toBeVisible();
      const [untouched, { handles }] = [page.url(), await stage()];
      const entries = await page.evaluate(() => history.length);

      await you.drag(page.locator('.handle').first(), 30, -30);
      await you.drag(page.locator('.handle').first(), 10, -10);
      await you.pressButton('Pause');
      await you.unfold('Rules and settings');
      await you.pressButton('Back one tic');
      const edited = await stage();
      expect(edited.handles).not.toEqual(handles);
      await expect(page).toHaveURL(new RegExp(`-Z\\w+.*-T${edited.tic}-`));
      expect(await page.evaluate(() => history.length)).toBe(entries + 1);
      expect(fragmentOf(page).length).toBeLessThan(300);

      const dialog = await you.openDialog('Share');
      await expect(linkField(page)).toHaveValue(page.url());
      await you.pressButton('Copy Link');
      await expect(dialog.getByText('Copied')).toBeVisible();
      const link = await page.evaluate(() => navigator.clipboard.readText());
      expect(link).toBe(page.url());
      expect(await scan(page, dialog.getByRole('img', { name: 'QR code' }))).toBe(link);
      if (device === 'mouse') await expectAccessible(page, 'dialog');
      const file = await you.save('Save scene file');
      await you.pressButton('Close');

      const friend = await context.newPage();
      await friend.goto(link);
      await expect.poll(() => friend.evaluate(readStage)).toEqual(edited);
      await friend.close();

      await page.goBack();
      await expect.poll(stage).toMatchObject({ handles, button: 'Pause' });
      expect(page.url()).toBe(untouched);
      await page.goForward();
      await expect.poll(stage).toEqual(edited);
      await page.goBack();
      await expect.poll(stage).toMatchObject({ handles });

      await you.openDialog('Share');
      await you.openSceneFile(file);
      await expect.poll(stage).toEqual(edited);
      await expect(page).toHaveURL(link);
    });
  });
}

test('a link to a paused moment keeps its exhibit’s speed', async ({ page, host }) => {
  await page.goto(host.lab + linkOf('between-tics-r1', 'T2'));
  await visitor(page).unfold('Rules and settings');
  await expect(page.getByRole('combobox', { name: 'Speed' })).toHaveValue(String(1 / 16));
});

test('a broken link is explained, shows no scene and loses no work', async ({ page, host }) => {
  const you = visitor(page);
  await page.goto(host.exhibit);
  await you.drag(page.locator('.handle').first(), 30, -30);
  await expect(page).toHaveURL(/-Z/);
  await you.pressButton('Pause');
  await expect(page).toHaveURL(/-T/);
  const [link, mine] = [page.url(), await page.evaluate(readStage)];

  for (const [broken, words] of [
    [link.slice(0, -9), 'cut off'],
    [link.replace('-Z', '-Zx'), 'damaged'],
    [link.replace('#v1', '#v2'), 'newer version'],
  ]) {
    await page.goto(broken);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(words);
    await expect(page.locator('canvas')).toHaveCount(0);
    expect(page.url()).toBe(broken);
    await you.pressButton('Back to your scene');
    await expect.poll(() => page.evaluate(readStage)).toEqual(mine);
  }

  await page.goto(link.slice(0, -9));
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('cut off');
  await expectAccessible(page, 'main');
  await you.pressButton('Go to the first exhibit');
  await expect(page.locator('.handle').first()).toBeVisible();
});

test('links use the address that the host set, and a long one gives way to a file', async ({ page, host }) => {
  const you = visitor(page);
  const edited = readFileSync('dist/index.html', 'utf8').replace(
    /(name="buglab-address" content=")[^"]*/,
    '$1https://lab.example/doom',
  );
  host.page(edited, `${new URL(host.lab).pathname}index.html`);
  await page.goto(host.exhibit);
  await you.openDialog('Share');
  expect(await textOf(linkField(page))).toBe(`https://lab.example/doom/#${fragmentOf(page)}`);

  await you.openSceneFile({ name: 'notes.txt', buffer: Buffer.from('shopping list') });
  await expect(page.getByRole('alert')).toContainText('notes.txt is not a scene file');
  const noise = Array.from({ length: 40 }, (_, i) => `# ${createHash('sha256').update(`${i}`).digest('hex')}\n`);
  await you.openSceneFile({ name: 'long.scene', buffer: Buffer.from(markupScene.buffer + noise.join('')) });
  await expect.poll(() => fragmentOf(page).length).toBeGreaterThan(1800);
  const dialog = await you.openDialog('Share');
  await expect(dialog).toContainText('A scene file is safer');
  await expect(dialog.getByRole('img', { name: 'QR code' })).toHaveCount(0);
});
