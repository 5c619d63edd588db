import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { FREEDOOM } from '../engine/support.ts';
import { rows } from './demo-page.ts';
import { drop } from './dropping.ts';
import { expect } from './fixtures.ts';
import { test } from './static-host.ts';
import { devices, expectAccessible, keepUnfolded, visitor } from './visitor.ts';
import { linkOf } from './written-links.ts';

test.use({ reducedMotion: 'reduce' });

const LIVE_STEP = linkOf('fireballs-r1', 'live');
const game = (page) => page.getByLabel('The game', { exact: true });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const count = async (page, label) =>
  Number((await page.locator('.live-tally div', { hasText: label }).locator('dd').allTextContents())[0] ?? 0);

/** Puts the page's frames in the test's hands, 20 to a second. The result plays on for some seconds. */
async function holdFrames(page) {
  await page.evaluate(() => {
    const waiting = new Map();
    let [id, now] = [1e6, 0];
    window.requestAnimationFrame = (callback) => waiting.set(++id, callback) && id;
    window.cancelAnimationFrame = (request) => waiting.delete(request);
    window.runFrames = async (frames) => {
      for (let frame = 0; frame < frames; frame++) {
        const due = [...waiting.values()];
        waiting.clear();
        now += 50;
        for (const callback of due) callback(now);
        await null;
      }
    };
  });
  return (seconds) => page.evaluate((frames) => window.runFrames(frames), Math.round(seconds * 20));
}

/** Each tic's forward, sideways, turn and buttons, from the saved files, which the command must be able to play. */
async function savedInputs(you, folder) {
  const files = unzipSync((await you.save('Save demo')).buffer);
  expect(Object.keys(files)).toEqual(['buglive.lmp', 'buglive.wad', 'buglive.txt']);
  expect(`${Buffer.from(files['buglive.txt'])}`).toContain('-file buglive.wad -complevel 2 -playdemo buglive.lmp');
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(`${folder}/${name}`, bytes);
  const options = ['--json', '--iwad', FREEDOOM, '--file', `${folder}/buglive.wad`, `${folder}/buglive.lmp`];
  const { bugs } = JSON.parse(`${spawnSync('build/buglab', ['demo', ...options]).stdout}`);
  const tics = Int8Array.from(files['buglive.lmp'].subarray(13, -1));
  return { bugs, inputs: Array.from({ length: tics.length / 4 }, (_, i) => [...tics.subarray(4 * i, 4 * i + 4)]) };
}

for (const [device, options] of Object.entries(devices))
  test.describe(device, () => {
    test.use(options);

    test('the story ends in cover: shots come through, the player fights back, and the demo is saved', async ({
      page,
    }, info) => {
      const you = visitor(page, device);
      await page.goto(linkOf('fireballs-r1', 'where'));
      await you.pressButton('Next');
      await expect(button(page, 'Wake the mancubus')).toBeVisible();
      await expectAccessible(page, 'main');
      await you.pressButton('Wake the mancubus');
      await expect.poll(() => count(page, 'Came through')).toBeGreaterThan(0);
      await you.pressButton('Next weapon');
      await page.waitForTimeout(200);
      await you.press(game(page));
      await you.drag(game(page), 40, -60);
      await you.pressButton('Use');
      await page.waitForTimeout(200);
      await you.pressButton('Pause');
      await page.waitForTimeout(600); // Sooner, a tap in the same place would be half of a double one.
      const through = await count(page, 'Came through');
      const { bugs, inputs } = await savedInputs(you, info.outputPath());
      expect(bugs.filter(({ kind }) => kind === 'fireball').length).toBeGreaterThanOrEqual(through);
      expect(inputs.map((input) => input[3]).filter(Boolean)).toEqual([4 | (3 << 3), 1, 2]);
      expect(inputs.some(([forward]) => forward >= 25) && inputs.some((input) => input[2] < 0)).toBe(true);

      await you.pressButton('Back');
      await you.pressButton('Next');
      await expect(button(page, 'Go on')).toBeVisible();
      expect(await count(page, 'Came through')).toBe(through);
    });
  });

test('keys play without turning the story’s page, and death offers another try', async ({ page }) => {
  await page.goto(LIVE_STEP);
  await button(page, 'Wake the mancubus').focus();
  const playFor = await holdFrames(page);
  await page.keyboard.press('Enter');
  await expect(game(page)).toBeFocused();
  for (const key of ['ArrowLeft', 'ArrowRight', 'Digit5']) {
    await page.keyboard.press(key);
    await playFor(0.5);
  }
  // A rocket into the wall is the quickest way.
  await page.keyboard.down('w');
  await playFor(1);
  await page.keyboard.down('f');
  await playFor(7);
  await page.keyboard.up('f');
  await page.keyboard.up('w');
  await expect(page.getByText('You died.')).toBeVisible();
  await expect(button(page, 'Try again')).toBeFocused();
  await page.keyboard.press('Enter');
  await playFor(6);
  await page.keyboard.press('Escape');
  await playFor(0.2);
  await expect(button(page, 'Go on')).toBeFocused();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Now take cover yourself');
  await button(page, 'New game').dblclick();
  await expect(page.getByText('This game is not saved.')).toBeVisible();
  expect(await count(page, 'Shots fired')).toBeGreaterThan(0);
});

test('from the player’s view, a visitor starts the crusher and walks under a real corpse', async ({ page }) => {
  await keepUnfolded(page);
  await page.goto(linkOf('blinking-corpse-r1'));
  await button(page, 'Player’s view').click();
  await button(page, 'Wake the monsters').click();
  await expect(game(page)).toBeFocused();
  await expect(page.getByRole('dialog')).toContainText('Face one and press E');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Go on')).toBeFocused();
  const playFor = await holdFrames(page);
  await page.keyboard.press('Enter');
  const hold = async (key, seconds) => {
    await page.keyboard.down(key);
    await playFor(seconds);
    await page.keyboard.up(key);
    await playFor(0.8);
  };
  await hold('a', 0.25);
  await hold('ArrowLeft', 0.85);
  await hold('e', 0.1);
  await expect.poll(() => count(page, 'Things that jumped')).toBe(1);
  await hold('s', 0.2);
  await hold('d', 0.5);
  await hold('a', 0.5);
  await expect.poll(() => count(page, 'Flickers')).toBe(2);
});

test('the sandbox wakes its monsters, says if the game cannot be fetched, and keeps it when closed', async ({
  page,
  problems,
}) => {
  await page.goto(linkOf('fireballs-r1', 'bug'));
  await visitor(page).pressInHeader('Sandbox');
  await page.route(/game-.*\.wasm/, (route) => route.fulfill({ status: 503 }), { times: 1 });
  await button(page, 'Wake the monsters').click();
  await expect(page.getByRole('dialog')).toContainText('The monsters cannot be woken: the simulation could not be');
  expect(problems.splice(0)).toHaveLength(1);
  const address = page.url();
  await button(page, 'Try again').click();
  await expect(game(page)).toBeFocused();
  await page.keyboard.press('f');
  await page.keyboard.down('a');
  await expect.poll(() => count(page, 'Shots fired')).toBeGreaterThan(0);
  await page.keyboard.up('a');
  await page.keyboard.press('Escape');
  await expectAccessible(page, 'dialog');
  const fired = await count(page, 'Shots fired');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(page.url()).toBe(address);
  await button(page, 'Wake the monsters').click();
  await expect(button(page, 'Go on')).toBeVisible();
  expect(await count(page, 'Shots fired')).toBe(fired);
  await button(page, 'New game').click();
  await expect(game(page)).toBeFocused();
  expect(await count(page, 'Shots fired')).toBe(0);
});

test('in a frame, the live step leads to the lab', async ({ page, host }) => {
  await page.goto(`${host.lab}story.html${LIVE_STEP.slice(LIVE_STEP.indexOf('#'))}`);
  await expect(page.locator('.step-verdict')).toContainText('choose Open in the lab');
  await page.goto(await page.getByRole('link', { name: /Open in the lab/ }).evaluate((link) => link.href));
  await expect(button(page, 'Wake the mancubus')).toBeVisible();
  expect(host.sent.filter(({ path }) => /whole-/.test(path))).toEqual([]);
});

test('a cut-out’s switch sets its bug off, the game outlasts wrong turns, and its ZIP opens as a demo', async ({
  page,
  host,
}) => {
  const you = visitor(page);
  await page.goto(host.lab);
  await you.pressInHeader('Watch my demo');
  await you.pressButton('A short walk past all five bugs');
  await rows(page)
    .filter({ hasText: /flicker/i })
    .click();
  await you.pressButton('Cut out as a scene');
  // The second click lands outside the dialog.
  const { x, y, height } = await button(page, 'Wake the monsters').boundingBox();
  await page.mouse.dblclick(x + 20, y + height - 3, { delay: 60 });
  await expect(game(page)).toBeFocused();
  await expect(page.getByRole('dialog')).toContainText('You start facing a switch. Press E');
  await you.pressButton('Use');
  await expect.poll(() => count(page, 'Things that jumped')).toBe(1);

  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await page.getByText('Paused').dblclick();
  expect(await page.evaluate(() => `${getSelection()}`)).toBe('');
  await you.pressButton('Go on');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.goForward();
  await you.pressButton('Wake the monsters');
  await expect(button(page, 'Go on')).toBeVisible();
  const { name, buffer } = await you.save('Save demo');
  await drop(page, name, buffer);
  await expect(rows(page)).toHaveText([/^Dead imp jumped/]);
});
