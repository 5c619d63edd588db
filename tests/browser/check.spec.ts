import { execFileSync } from 'node:child_process';
import { crc32 } from 'node:zlib';
import { zipSync } from 'fflate';
import { heading, list, openChecker, rows, summary } from './check-page.ts';
import { drop } from './dropping.ts';
import { expect } from './fixtures.ts';
import { mapLumps, wadFrom, wadOf } from './map-files.ts';
import { test } from './static-host.ts';
import { devices, expectAccessible, visitor } from './visitor.ts';

test.use({ reducedMotion: 'reduce' });

const verdicts = (page) => page.locator('.verdict');
const details = (page) => page.getByRole('tabpanel');
const hashOf = (buffer) => crc32(buffer).toString(16).padStart(8, '0');

async function choose(page, name, buffer, device = 'mouse') {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    visitor(page, device).press(page.getByRole('button', { name: /^(Choose (a|the) file|Open)…$/ })),
  ]);
  await chooser.setFiles({ name, buffer, mimeType: 'application/octet-stream' });
}

/** Taps a place on the first plan, which must show a whole map of the checker's scenes: 768 by 384. */
async function tapPlan(page, x, y, device = 'mouse') {
  const plan = page.locator('.drawing').first();
  const { width, height } = await plan.boundingBox();
  const scale = Number(await plan.getAttribute('data-scale'));
  const position = { x: width / 2 + (x - 384) * scale, y: height / 2 - (y - 192) * scale };
  await plan[device === 'touch' ? 'tap' : 'click']({ position });
}

for (const [device, options] of Object.entries(devices)) {
  test.describe(device, () => {
    test.use(options);

    test('a mark on the map replays its finding, with fixes, and it can be cut out', async ({ page, host }) => {
      const you = await openChecker(page, host.lab, device);
      if (device === 'mouse') await expectAccessible(page, 'body');
      const methods = new Set();
      page.on('request', (request) => methods.add(request.method()));
      await choose(page, 'shielded.wad', wadOf('shielded'), device);
      await expect(heading(page)).toHaveText('MAP01 has 1 error');
      await tapPlan(page, 346, 160, device);
      await expect(heading(page)).toHaveText('This armor bonus cannot be picked up: it jumps 64 up');
      await expect(verdicts(page)).toHaveText([/^Bug: .*thing 1\) snapped up 64/, /^No bug/]);
      await expect(page.getByRole('img', { name: /^Plan and side view/ })).toHaveCount(2);
      await details(page).getByRole('complementary').scrollIntoViewIfNeeded();
      await expect(page.getByRole('region', { name: 'Inside a tic' })).toContainText('Thing 1');
      await expectAccessible(page, 'body');
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);

      await expect(page.locator('.fixes p')).toHaveText([/^Move thing 1 by 10 west/, /^Flag line/]);
      await you.press(page.locator('.fixes').getByRole('button', { name: 'Show' }).first());
      await expect(page.locator('.drawing').first()).toBeInViewport({ ratio: 0.9 });
      await you.pressButton('Search the whole map for more');
      await expect(page.locator('.fixes p').last()).toHaveText(/^Add a vertex/);
      await you.pressButton('Try it');
      await expect(verdicts(page).first()).toHaveText(/^No bug/);
      await expect(details(page)).toContainText('blockmap was rebuilt');
      await you.pressButton('Replay as found');

      await you.pressButton('Cut out this case');
      await expect(heading(page)).toHaveText('Sandbox');
      await expect.poll(() => page.url()).toContain('Msandbox');
      await page.reload();
      await expect(verdicts(page)).toHaveText([/^Bug: .*snapped up 64/]);
      expect([...methods]).toEqual(['GET']);
    });
  });
}

test('the list says what was skipped or untried, folds notes, and filters', async ({ page, host }) => {
  const withOddLine = (text) => `${text}line odd 768 192 768 128 special 300 tag lift\n`;
  const wad = wadFrom([
    ...mapLumps('MAP01', wadOf('protected')),
    ...mapLumps('MAP02', wadOf('bonuses')),
    ...mapLumps('MAP03', wadOf('protected')),
    ['BEHAVIOR', Buffer.from('ACS\0')],
    ...mapLumps('MAP04', wadOf('protected', withOddLine)),
    ...mapLumps('<b>M', wadOf('stuck-floor')).filter(([name]) => name !== 'BLOCKMAP'),
  ]);
  const you = await openChecker(page, host.lab);
  await drop(page, '<img src=x>.pk3', Buffer.from(zipSync({ 'maps/<i>a.wad': wad })));
  await expect(summary(page)).toHaveText('4 errors and 1 note in 4 maps. 1 map only partly tried. 1 map skipped.');
  await expect(list(page)).toContainText('<img src=x>.pk3');
  const maps = page.locator('.map-row');
  await expect(maps).toHaveText([/^MAP02/, /^<B>M/i, /^MAP01maps\/<i>a.wadclean$/, /skipped$/, /1 untried$/]);

  await expect(rows(page)).toHaveCount(3);
  await page.getByText('1 note', { exact: true }).click();
  await rows(page).filter({ hasText: 'latent' }).click();
  await expect(verdicts(page)).toHaveText([/^Bug: .*thing 4\)/, /^(?!Bug: .*thing 4\))/]);

  await maps.nth(3).click();
  await expect(heading(page)).toHaveText('MAP03 was skipped');
  await expect(page.locator('.no-stage')).toContainText('Hexen format');
  await expectAccessible(page, 'body');
  await maps.nth(4).click();
  await expect(heading(page)).toHaveText('Nothing found in MAP04, but not everything was tried');
  await expect(page.getByRole('region', { name: 'Not tried' })).toContainText('Unknown line types');

  const filter = page.getByRole('searchbox');
  await filter.fill('ARCH-VILE ');
  await expect(rows(page)).toHaveText([/jams sector 1.*modelled/]);
  await rows(page).click();
  await expect(verdicts(page).first()).toHaveText(/^Bug: .*blocks sector 1/);
  await filter.fill('33');
  await you.pressButton('Clear the filter');
  await filter.fill('332');
  await expect(rows(page)).toHaveText([/jumps 96 up\s*thing 2/]);
  await page.getByRole('combobox', { name: 'Show' }).selectOption('Flicker');
  await expect(rows(page)).toHaveText([/flickers\s*thing 2/]);
});

test('whatever a check leaves out is named', async ({ page, host }) => {
  const broken = Buffer.from('PK\x03\x04 and no more');
  const zip = (entries) => Buffer.from(zipSync(entries));
  await openChecker(page, host.lab);
  await drop(page, 'only.zip', zip({ 'inner.zip': broken }));
  await expect(page.getByRole('alert')).toContainText('no maps outside inner.zip');

  const lumps = mapLumps('MAP01', wadOf('protected'));
  const [, things] = lumps.find(([name]) => name === 'THINGS');
  things.writeInt16LE(7777, things.length - 4);
  const archives = Object.fromEntries(['a', 'b', 'c', 'd'].map((name) => [`${name}.zip`, broken]));
  await drop(page, 'mod.zip', zip({ 'map.wad': wadFrom([...lumps, ['COMPLVL', Buffer.from('boom\n')]]), ...archives }));
  await expect(summary(page)).toContainText('Left out a.zip');
  for (const words of ['7777', 'COMPLVL', 'd.zip']) await expect(details(page)).toContainText(words);
});

test('another target changes what counts, and Nightmare is opt-in', async ({ page, host }) => {
  await openChecker(page, host.lab);
  await choose(page, 'floor.wad', wadOf('stuck-floor'));
  await expect(details(page)).toContainText('The map is judged by Vanilla');
  await page.getByRole('combobox', { name: 'Target' }).selectOption('Boom');
  await expect(heading(page)).toHaveText('MAP01 has 1 note');
  await expect(page.getByRole('combobox', { name: 'Rules' })).toHaveValue('boom');

  const twoRooms = () => `scene 1
sector north floor 0 ceiling 128 rect 0 0 512 256
sector south floor 0 ceiling 128 rect 0 -256 512 -20
thing player player 32 -128
thing imp imp 128 100
`;
  await page.getByRole('combobox', { name: 'Target' }).selectOption('');
  await expect(heading(page)).toHaveText('MAP01 has 1 error');
  await choose(page, 'imp.wad', wadOf('stuck-floor', twoRooms));
  await expect(heading(page)).toHaveText('MAP01 is clean');
  await expect(summary(page)).toHaveText('Nothing to report.');
  await page.getByRole('checkbox', { name: 'Nightmare' }).check();
  await page.getByRole('button', { name: 'Replay the first' }).click();
  await expect(page.locator('.check-heading')).toContainText('Nightmare only');
  await expect(verdicts(page).first()).toHaveText(/^Bug: .*passed through the wall/);
});

test('a rebuilt file shows what was fixed and what is new, and dismissals outlast it', async ({ page, host }) => {
  const you = await openChecker(page, host.lab);
  await drop(page, 'first.wad', wadOf('bonuses'));
  await rows(page).filter({ hasText: 'thing 3' }).click();
  await you.pressButton('Dismiss');
  await expect(summary(page)).toHaveText('2 errors and 1 note. 1 error dismissed.');

  const edited = (text) => `${text.replace(/thing bonus0 .*\n/, '')}thing candle candle 262 270\n`;
  const rebuilt = wadOf('bonuses', edited);
  await drop(page, 'second.wad', rebuilt);
  const changes = page.getByRole('region', { name: 'Since the last build' });
  await expect(changes.locator('s')).toHaveText(['This armor bonus cannot be picked up: it jumps 96 up']);
  await expect(changes.getByRole('button').first()).toHaveText(/^Candle jumps 96 up/);
  await expect(list(page)).toContainText('1 dismissed');
  await expectAccessible(page, 'body');

  const ignore = await you.save('Save ignore file');
  const args = ['check', '-', '--json', '--fail-on', 'never', '--ignore', ignore.path];
  const { maps } = JSON.parse(execFileSync('build/buglab', args, { input: rebuilt }));
  expect(maps[0].findings.some(({ dismissed }) => dismissed)).toBe(true);
  expect(JSON.parse((await you.save('Save report')).buffer).maps).toEqual(maps);

  await page.reload();
  await choose(page, 'renamed.wad', rebuilt);
  await page.getByText('1 dismissed').click();
  await list(page).getByRole('group').filter({ hasText: '1 dismissed' }).locator('.finding').click();
  await you.pressButton('Restore');
  await expect(list(page)).not.toContainText('dismissed');
});

test('a link names the file and asks for it, in any mode', async ({ page, host, context }) => {
  const wad = wadOf('stuck-floor');
  const you = await openChecker(page, host.lab);
  await choose(page, 'floor.wad', wad);
  await rows(page).click();
  await page.getByRole('slider', { name: 'Tic' }).fill('7');
  await expect.poll(() => page.url()).toContain('-T7-');

  const friend = await context.newPage();
  await friend.goto(page.url());
  await expect(friend.getByRole('main')).toContainText(`floor.wad, in the build whose hash (CRC-32) is ${hashOf(wad)}`);
  await choose(friend, 'floor.wad', wadOf('candle'));
  await expect(friend.getByRole('alert')).toContainText('is not the file that this link was made from');
  await expectAccessible(friend, 'body');
  await choose(friend, 'copy.wad', wad);
  await expect(summary(friend)).toHaveText('1 error.');
  await expect(heading(friend)).toHaveText('Arch-vile jams sector 1');
  await expect(friend.getByRole('slider', { name: 'Tic' })).toHaveValue('7');
  await friend.close();

  await you.pressButton('Sandbox');
  await expect.poll(() => page.url()).toContain('Msandbox');
  await page.reload();
  await choose(page, 'floor.wad', wad);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(verdicts(page).first()).toHaveText(/^Bug: /);
});

test('the map can be triggered and its origin shifted', async ({ page, host }) => {
  const you = await openChecker(page, host.lab);
  await choose(page, 'bonuses.wad', wadOf('bonuses'));
  await you.pressButton('Trigger');
  await tapPlan(page, 0, 160);
  await expect(verdicts(page)).toHaveText([/^Bug: .*snapped up 96/]);
  await you.pressButton('Select');
  await page.getByRole('tab', { name: 'Blockmap' }).click();
  await expect(details(page)).toContainText('the map’s own blockmap');
  await you.drag(page.getByRole('button', { name: 'Drag the grid' }), -30, 0);
  await expect(page.getByRole('spinbutton', { name: 'Grid moved west' })).not.toHaveValue('0');
  await expect(details(page)).toContainText('blockmap was rebuilt');
});

test('a bad file or a cancelled check loses nothing', async ({ page, host }) => {
  const wad = wadOf('stuck-floor');
  const you = await openChecker(page, host.lab);
  await choose(page, 'floor.wad', wad);
  await rows(page).click();
  await expect(page.getByRole('region', { name: 'Every case at once' })).toBeAttached();
  const refusals = [
    ['empty.wad', Buffer.alloc(0), /^empty.wad cannot be checked: .*(empty|WAD)/],
    ['cut.wad', wad.subarray(0, 200), /^cut.wad cannot be checked: .*(cut|directory)/],
    ['art.wad', wadFrom([['TITLEPIC', Buffer.alloc(8)]]), /^art.wad cannot be checked: .*no maps/],
    ['same.wad', wad, /byte for byte the file that is open/],
  ];
  for (const [name, buffer, reason] of refusals) {
    await choose(page, name, buffer);
    await expect(page.getByRole('alert')).toHaveText(reason);
  }
  const slow = wadOf('long-line-zero');
  const many = wadFrom(Array.from({ length: 4000 }, (_, i) => mapLumps(`M${i}`, slow)).flat());
  const started = page.waitForEvent('worker');
  await choose(page, 'many.wad', many);
  await expect(page.getByText(/^Checking M\d+ \(\d+ of 4000\)/)).toBeVisible();
  await Promise.all([(await started).waitForEvent('close'), you.pressButton('Cancel')]);
  await expect(page.getByRole('alert')).toHaveText('The check of many.wad was cancelled.');
  await expect(heading(page)).toHaveText('Arch-vile jams sector 1');
  await expect(verdicts(page).first()).toHaveText(/^Bug: /);
});

test('a sample replays, exports, and opens from its link without asking', async ({ page, host }) => {
  const you = await openChecker(page, host.lab);
  const sample = page.locator('.samples button').first();
  const worst = await sample.locator('span').textContent();
  await sample.click();
  await you.pressButton('Replay the first');
  await expect(heading(page)).toHaveText(worst);
  await expect(list(page)).toContainText('Freedoom, by its contributors');
  await expect.poll(() => page.url()).toMatch(/-V\w/);
  await page.reload();
  await expect(heading(page)).toHaveText(worst);
  await expect(verdicts(page).first()).toHaveText(/^Bug: /);
  await you.pressButton('Player’s view');
  await expect(page.getByRole('button', { name: 'Take over' })).toBeEnabled();

  await you.openDialog('Export');
  for (const [format, button, magic] of [
    ['PNG', 'Save PNG', 'PNG'],
    ['SVG', 'Save SVG', '<svg'],
    ['Animated GIF', 'Save GIF', 'GIF89a'],
  ]) {
    await you.choose(format);
    const { buffer } = await you.save(button);
    expect(buffer.toString('latin1', 0, 80)).toContain(magic);
    expect(buffer.length).toBeGreaterThan(5000);
  }
});
