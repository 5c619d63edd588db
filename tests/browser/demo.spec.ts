/** A player drops a demo, and looks at what happened in it. Freedoom's own demos end in a death, so they are in doubt. */
import { tourDemo, tourScene } from '../../web/src/engine/tour.ts';
import { bugsIn, demoOf, FREEDOOM, idleDemo, mapOf, wadWith, withFooter, zipOf } from './demo-files.ts';
import { asking, clock, expectRun, files, heading, moment, momentHeading, picture, rows, timeOf } from './demo-page.ts';
import { dragPaths, drop, dropAll } from './dropping.ts';
import { expect } from './fixtures.ts';
import { wadFrom, wadOf } from './map-files.ts';
import { test } from './static-host.ts';
import { devices, expectAccessible, textOf, visitor } from './visitor.ts';

test.use({ reducedMotion: 'reduce' });

const demo = demoOf('DEMO2');
const map = mapOf(demo);
const wad = wadWith(map);
const bugs = bugsIn(demo);
const fireball = bugs.find(({ kind }) => kind === 'fireball');
const notes = 'Iwad: doom2.wad\r\nPwad: Castle.wad\r\n-complevel 2\r\n';

async function openLab(page, host, device = 'mouse') {
  await page.goto(host.lab);
  await expect(page.locator('.handle')).toBeVisible();
  return visitor(page, device);
}

async function openRun(page, host, device) {
  const you = await openLab(page, host, device);
  await dropAll(page, { 'run.lmp': demo, 'castle.wad': wad });
  await expectRun(page, 'run.lmp');
  return you;
}

for (const [device, options] of Object.entries(devices))
  test.describe(`by ${device}`, () => {
    test.use(options);

    test('files are asked for by name, and the run shows its bugs, its doubt and each moment', async ({
      page,
      host,
    }) => {
      const you = await openLab(page, host, device);
      await you.pressInHeader('Watch my demo');
      await expect(asking(page)).toContainText('never leave your browser');
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), you.pressButton('Choose files…')]);
      await chooser.setFiles({
        name: 'run.zip',
        mimeType: 'application/zip',
        buffer: zipOf({ 'run.lmp': demo, 'run.txt': notes }),
      });
      await expect(asking(page)).toContainText('run.txt says that the run was recorded with Castle.wad');
      await expectAccessible(page, 'html');
      const requests = [];
      page.on('request', (request) => requests.push(request.method()));
      await drop(
        page,
        'castle.zip',
        zipOf({ 'CASTLE.WAD': wad, 'other.lmp': demoOf('DEMO1'), 'file_id.diz': 'A castle' }),
      );
      await expectRun(page, 'run.lmp');
      expect(new Set(requests)).toEqual(new Set(['GET']));

      await expect(heading(page)).toHaveText(`${bugs.length} bugs in this playback`);
      await expect(page.locator('.demo-doubt')).toContainText(/probably not the run.*stays dead.*another version/);
      await expect(rows(page).filter({ hasText: 'Probably out of sync' })).toHaveCount(bugs.length);
      const pictures = new Set();
      for (const bug of bugs) {
        await you.press(rows(page).filter({ hasText: new RegExp(bug.thing, 'i') }));
        await expect(momentHeading(page)).toContainText(
          `Probably out of sync${map} at ${timeOf(bug.levelTic)}. ${bug.text}`,
        );
        await expect(clock(page)).toHaveText(timeOf(bug.levelTic));
        pictures.add((await picture(page)).toString('base64'));
      }
      expect(pictures.size).toBe(bugs.length);
      await expectAccessible(page, 'html');
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);

      await you.press(rows(page).filter({ hasText: 'fireball' }));
      await you.pressButton('Would this happen in Boom?');
      const comparison = page.getByRole('region', { name: 'Comparison' });
      await expect(comparison).toContainText(/Boom.*modelled.*Yes, it goes through the wall there too/);
      await you.pressButton('Stop comparing');

      await you.pressButton('Inside a tic');
      await expect(page.locator('.inspector')).toContainText(`Inside the tic at ${timeOf(fireball.levelTic)}`);
      await expect(page.locator('.inspector')).toContainText('The shot is about to move');
      await you.pressButton('Why does this happen?');
      await expect(page).toHaveURL(/#v1-fireballs/);
      await page.goBack();
      await expect(momentHeading(page)).toContainText(fireball.text);
      await expect(rows(page)).toHaveCount(bugs.length);
    });
  });

test('a typed time says what hit the player, and the run can be scrubbed and played on', async ({ page, host }) => {
  const you = await openRun(page, host);
  const [death] = /\d:\d\d\.\d\d/.exec(await page.locator('.demo-doubt').innerText());
  const field = page.getByRole('textbox', { name: 'What hit me at' });
  await field.fill(`${map} ${death}`);
  await field.press('Enter');
  await expect(clock(page)).toHaveText(death);
  await expect(page.getByRole('list', { name: 'What hit the player' })).toContainText('and the player died');
  await field.fill('9:00');
  await you.pressButton('Go');
  await expect(moment(page).getByRole('status').last()).toContainText(`${map} lasts only 2:16`);
  await expect(clock(page)).toHaveText(death);

  const slider = page.getByRole('slider', { name: `Time in ${map}` });
  await slider.click();
  await expect(clock(page)).toHaveText(/^1:0[78]/);
  await slider.press('Home');
  await expect(clock(page)).toHaveText('0:00.00');
  await slider.press('ArrowRight');
  await expect(clock(page)).toHaveText('0:01.00');
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('2');
  await you.pressButton('Play');
  await expect(clock(page)).toHaveText(/^0:0[6-9]|^0:1/);

  await field.fill('2:16');
  await field.press('Enter');
  await you.pressButton('Play');
  await expect(clock(page)).toHaveText('2:16.69');
  await expect(page.locator('.play')).toHaveText('Play');
});

test('a link asks for its files, warns of another version, and opens on the same moment', async ({ page, host }) => {
  const you = await openRun(page, host);
  await rows(page).last().click();
  const words = await momentHeading(page).innerText();
  await you.pressButton('Get a link');
  await expect(page.getByRole('dialog')).toContainText(/asked for run.lmp and castle.wad.*out of sync/);
  const link = await textOf(page.getByRole('textbox', { name: 'Link' }));

  await page.goto('about:blank');
  await page.goto(link);
  await expect(asking(page)).toContainText(/run.lmp \(checksum \w{8}\).*castle.wad \(checksum \w{8}\)/);
  await dropAll(page, { 'renamed.lmp': demo, 'castle.wad': wadWith(map, { extra: [['NOTES', Buffer.from('2')]] }) });
  await expect(page.getByRole('alert')).toContainText('castle.wad is not the version that the link was made with');
  await you.pressButton('Play it anyway');
  await expect(page.locator('.demo-summary')).toContainText('castle.wad is not the version');
  await expect(momentHeading(page)).toHaveText(words, { useInnerText: true });

  await drop(page, 'castle.wad', wad);
  await expect(page.locator('.demo-summary')).not.toContainText('not the version');
  await expect(momentHeading(page)).toHaveText(words, { useInnerText: true });
});

test('a moment leaves as a GIF and as a scene, and both carry the doubt', async ({ page, host }) => {
  const you = await openRun(page, host);
  await you.pressButton('Make a GIF');
  const gif = await you.save('Save GIF');
  expect(gif.buffer.toString('latin1', 0, 6)).toBe('GIF89a');
  expect(gif.name).toContain(`Probably-out-of-sync-${map}`);
  await expect(page.getByRole('dialog').getByRole('img')).toHaveAttribute(
    'alt',
    /^Animated view.*Probably out of sync.*Baron fireball vanished into a wall/,
  );
  await you.pressButton('Close');

  await you.pressButton('Cut out as a scene');
  await expect(page).toHaveURL(/-Msandbox-Z/);
  const link = page.url();
  await page.goBack();
  await expect(momentHeading(page)).toContainText(fireball.text);
  await page.goto('about:blank');
  await page.goto(link);
  await expect(page.locator('.verdict')).toContainText(/^Bug: .*wall/);
  await you.pressInHeader('Export');
  await expect(page.getByRole('textbox', { name: 'Caption' })).toHaveValue(/^Probably out of sync/);
});

test('a demo on the game’s own maps asks for the game, and a run may have no bugs', async ({ page, host }) => {
  await openLab(page, host);
  await dropAll(page, {
    'idle.lmp': withFooter(idleDemo(demo), '-iwad "freedoom2.wad" -complevel 2'),
    'photo.png': 'x',
  });
  await expect(asking(page)).toContainText(
    `Drop freedoom2.wadThat is the game itself. None of your other files has ${map}`,
  );
  await expect(page.getByRole('alert')).toContainText('photo.png was left out');
  await (await dragPaths(page, [FREEDOOM]))();
  await expect(heading(page)).toHaveText('No bugs happened in this playback');
  await expect(page.getByRole('list', { name: 'What hit the player' })).toContainText('Nothing hurt the player');
  expect((await picture(page)).length).toBeGreaterThan(20_000);

  await drop(page, 'second.lmp', demo);
  await expectRun(page, 'second.lmp');
  await expect(rows(page)).toHaveCount(bugs.length);
});

test('the files, their order and the rules can be corrected, and a named one done without', async ({ page, host }) => {
  const you = await openLab(page, host);
  const wrong = wadWith('MAP01', { as: map });
  await dropAll(page, {
    'run.lmp': demo,
    'run.txt': '-file castle.wad wrong.wad music.wad',
    'castle.wad': wad,
    'wrong.wad': wrong,
  });
  await you.pressButton('Go on without music.wad');
  await you.pressButton('Play it anyway');
  await expect(page.locator('.demo-summary')).toContainText('run.txt names music.wad, which is left out.');
  await expect(page.getByText(fireball.text)).toHaveCount(0);

  await you.pressButton('Check the files');
  await expect(files(page)).toContainText('FreedoomIt stands in for doom2.wad');
  await you.pressButton('Load wrong.wad earlier');
  await page.getByRole('combobox', { name: 'Rules' }).selectOption({ label: 'Final Doom (complevel 4)' });
  await you.pressButton('Play it anyway');
  await expect(page.locator('.demo-summary')).toContainText('Final Doom');
  await expect(momentHeading(page)).toContainText(fireball.text);

  await you.pressButton('Files');
  await page.getByRole('checkbox', { name: /^castle.wad/ }).uncheck();
  await page.getByRole('checkbox', { name: /^wrong.wad/ }).uncheck();
  await expect(asking(page)).toContainText('Drop doom2.wad');
  await you.pressButton('Back to the run of run.lmp');
  await expect(momentHeading(page)).toContainText(fireball.text);
});

test('a WAD alone goes to the checker, and serves the demo that follows it', async ({ page, host }) => {
  const you = await openLab(page, host);
  await drop(page, 'castle.wad', wad);
  await expect(page.locator('.check-file')).toContainText('castle.wad');
  await drop(page, 'run.lmp', demo);
  await expect(momentHeading(page)).toContainText(fireball.text);

  await you.pressButton('Sandbox');
  await expect(page.locator('.verdict')).toContainText('Nothing goes wrong');
  await you.pressButton('Watch my demo');
  await expect(momentHeading(page)).toContainText(fireball.text);
  await you.pressButton('Check my map');
  await expect(page.locator('.check-file')).toContainText('castle.wad');
  await drop(page, 'release.zip', zipOf({ 'release.wad': wadOf('bonuses'), 'max.lmp': demo }));
  await expect(page.locator('.check-file')).toContainText('release.zip');
});

test('playing can be cancelled and begun again, and a demo that cannot be played says why', async ({ page, host }) => {
  const you = await openLab(page, host);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = () => Object.assign(Worker.prototype, { postMessage });
  });
  await dropAll(page, { 'run.lmp': demo, 'castle.wad': wad });
  await expect(page.getByRole('progressbar', { name: 'Playing run.lmp' })).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);
  await you.pressButton('Cancel');
  await expect(page.getByRole('alert')).toHaveText('You stopped run.lmp before its end.');
  await expect.poll(() => page.workers().length).toBe(0);
  await page.getByRole('button', { name: 'Play the demo' }).dblclick();
  await expectRun(page, 'run.lmp');

  const udmf = wadFrom([
    [map, Buffer.alloc(0)],
    ['TEXTMAP', Buffer.from('namespace = "zdoom";')],
    ['ENDMAP', Buffer.alloc(0)],
  ]);
  await drop(page, 'castle.wad', udmf);
  await expect(page.getByRole('alert')).toContainText(/run.lmp cannot be played: .*UDMF/);
  await you.pressButton('Back to the run of run.lmp');
  await expect(rows(page)).toHaveCount(bugs.length);
});

test('files may come before their demo, and a run that leaves the WAD’s maps says where it stopped', async ({
  page,
  host,
}) => {
  await openLab(page, host);
  await drop(page, 'walk.txt', 'PWAD: tour.wad');
  await expect(asking(page)).toContainText('Now drop the demo');
  await drop(
    page,
    'tour.wad',
    wadOf('bonuses', () => tourScene),
  );
  await expect(asking(page)).toContainText('Here already: walk.txt and tour.wad.');
  const pressingUse = Array.from({ length: 400 }, (_, tic) => [0, 0, 0, tic % 8 < 4 ? 2 : 0]).flat();
  await drop(page, 'walk.lmp', Buffer.from([...tourDemo.slice(0, -1), ...pressingUse, 0x80]));
  await expect(page.locator('.demo-doubt')).toContainText(/could not be played to its end.*MAP02.*game’s own file/);
  await expect(momentHeading(page)).toContainText(/out of sync/i);
});

test('the sample is a click away, is in no doubt, and its links need no files', async ({ page, host }) => {
  const you = await openLab(page, host);
  await you.pressButton('Watch my demo');
  await you.pressButton('A short walk past all five bugs');
  await expect(heading(page)).toHaveText(/^\d+ bugs in this run$/);
  await expect(rows(page).first()).toContainText('Mancubus fireball went through a wallMAP01 at 0:19 · took 40 health');
  await expect(page.getByText(/out of sync/i)).toHaveCount(0);

  await rows(page).filter({ hasText: '3 times' }).click();
  await you.pressButton('The next time');
  await expect(momentHeading(page)).toContainText(/MAP01 at 0:01.51.*2 of 3 times/);
  await page.getByRole('textbox', { name: 'What hit me at' }).fill('0:19');
  await you.pressButton('Go');
  await expect(momentHeading(page)).toContainText('0:19.66 A mancubus fireball that had come through a wall took 40');
  await you.pressButton('Show the bug');
  const fromPlayer = await picture(page);
  await you.pressButton('Look at the bug');
  await expect.poll(() => picture(page)).not.toEqual(fromPlayer);

  await you.pressButton('Would this happen in Boom?');
  await you.pressButton('In MBF');
  await you.pressButton('Share');
  await expect(page.getByRole('dialog')).toContainText('needs no files');
  const link = await textOf(page.getByRole('textbox', { name: 'Link' }));
  await page.goto('about:blank');
  await page.goto(link);
  await expect(page.getByRole('region', { name: 'Comparison' })).toContainText(
    /MBF.*modelled.*No, it does not go through/,
  );
  await expect(clock(page)).toHaveText('0:19.57');

  await drop(page, 'map.wad', wadOf('bonuses'));
  await expect(page.locator('.check-file')).toContainText('map.wad');
});
