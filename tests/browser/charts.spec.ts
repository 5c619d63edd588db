import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from './fixtures.ts';
import { devices, expectAccessible, keepUnfolded, visitor } from './visitor.ts';
import { FIRST_EXHIBIT, linkOf } from './written-links.ts';

/** Matches the address of the style sheet that holds a rule. Their names are only hashes. */
const sheetWith = (rule) =>
  new RegExp(
    readdirSync('dist/assets').find(
      (name) => name.endsWith('.css') && readFileSync(`dist/assets/${name}`).includes(rule),
    ) ?? `no sheet has ${rule}`,
  );

/** Opens a chapter's main exhibit, still, and waits for one of its charts. */
async function openChart(page, exhibit, kind) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await keepUnfolded(page);
  await page.goto(linkOf(`${exhibit}-r1`));
  await page.getByRole('complementary').scrollIntoViewIfNeeded();
  const chart = page.locator(`.chart[data-kind=${kind}]`);
  await expect(chart).toHaveAttribute('aria-busy', 'false');
  return {
    chart,
    plot: chart.getByRole('application'),
    readout: chart.locator('.chart-readout'),
    verdict: page.locator('.verdict').first(),
  };
}

/** Presses a point of the chart, given as fractions of a part's box. */
async function pressAt(page, device, part, across, down) {
  await part.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await part.boundingBox();
  const at = [x + width * across, y + height * down];
  await (device === 'touch' ? page.touchscreen.tap(...at) : page.mouse.click(...at));
  if (device === 'mouse') await page.mouse.move(0, 0);
}

for (const [device, settings] of Object.entries(devices)) {
  test.describe(`by ${device}`, () => {
    test.use(settings);

    test('the rose and the grid fire the shot that is chosen', async ({ page }) => {
      const { chart, readout, verdict } = await openChart(page, 'shoot-the-wall', 'headings');
      await expect(readout).toHaveText('A shot aimed due south (270°) gets through from 40% of distances.');
      const passing = await verdict.textContent();
      const dial = chart.locator('.chart-plot .chart-ground');
      await pressAt(page, device, dial, 0.5, 0.05);
      await expect(readout).toHaveText(/\((89|90|91)°\) never gets through/);
      await expect(verdict).not.toHaveText(passing);
      await pressAt(page, device, dial, 0.5, 0.95);
      await expect(verdict).toHaveText(passing);

      const mbf = chart.getByRole('button', { name: /^MBF/ });
      await expect(chart.getByRole('button', { name: /^ZDoom/ })).toContainText('never');
      await visitor(page, device).press(mbf);
      await expect(readout).toHaveText(/never gets through/);
      await visitor(page, device).press(chart.getByRole('button', { name: /^Vanilla/ }));

      const grid = page.locator('.chart[data-kind=values]');
      await expect(grid.locator('.chart-readout')).toHaveText(/thickness 20: gets through/);
      await pressAt(page, device, grid.locator('.chart-ground'), 0.44, 0.57);
      await expect(grid.locator('.chart-readout')).toHaveText('Mancubus’s position 150, wall thickness 20: no bug.');
      await expect(verdict).not.toHaveText(passing);
    });

    test('the origins move the grid, and the heights the clock', async ({ page }) => {
      const { chart, readout, verdict } = await openChart(page, 'jumping-candle', 'origins');
      await expect(readout).toHaveText(/: jumps\./);
      const snapped = await verdict.textContent();
      await pressAt(page, device, chart.locator('.chart-ground'), 0.19, 0.5);
      await expect(readout).toHaveText(/Grid moved west 10\d, grid moved south 6\d: no bug\./);
      await expect(verdict).not.toHaveText(snapped);

      const heights = page.locator('.chart[data-kind=heights]');
      await pressAt(page, device, heights.locator('.chart-ground'), 0.5, 0.5);
      await expect(heights.locator('.chart-readout')).toHaveText(
        /^On tic 11, the candle is at 0 and the lift floor is at 32\./,
      );
      await expect(page.getByLabel('Tic', { exact: true })).toHaveValue('11');
    });

    test('the plan of ghosts places the shooter', async ({ page }) => {
      const { chart, plot, readout, verdict } = await openChart(page, 'ghost-wall', 'ghosts');
      await expect(chart).toContainText(/a ghost is in reach from \d+% of places/);
      await pressAt(page, device, plot, 0.2, 0.5);
      await expect(readout).toHaveText(/none of the shots/);
      await expect(verdict).not.toContainText(/ghost|nothing there|thin air/i);
      const clear = await verdict.textContent();
      await pressAt(page, device, plot, 0.95, 0.3);
      await expect(readout).toHaveText(/\d% of the shots fired all round go wrong/);
      await expect(verdict).not.toHaveText(clear);
    });
  });
}

test('a legend that gets shorter leaves the charts where they are, at the end of the column', async ({ page }) => {
  const { chart, plot } = await openChart(page, 'shoot-the-wall', 'values');
  const legendHeight = async () => (await chart.locator('.chart-legend').boundingBox()).height;
  await page.getByRole('complementary').evaluate((column) => column.scrollTo(0, column.scrollHeight));
  const [box, height] = [await plot.boundingBox(), await legendHeight()];
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('mbf');
  await expect.poll(legendHeight).toBeLessThan(height);
  expect(await plot.boundingBox()).toEqual(box);
});

test('the arrow keys choose cases, and do not also step the clock', async ({ page }) => {
  const { plot, readout } = await openChart(page, 'jumping-candle', 'origins');
  const tic = await page.getByLabel('Tic', { exact: true }).inputValue();
  for (const key of ['ArrowRight', 'Shift+ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowLeft']) await plot.press(key);
  await expect(readout).toHaveText('Grid moved west 49, grid moved south 103: jumps.');
  await expect(page.getByLabel('Tic', { exact: true })).toHaveValue(tic);
});

test('a chart that is out of sight is still made, and follows an edit', async ({ page }) => {
  const { chart, readout } = await openChart(page, 'shoot-the-wall', 'values');
  await expect(chart).not.toBeInViewport();
  await expect(readout).toHaveText(/thickness 20: gets through/);
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('mbf');
  await expect(readout).toHaveText(/thickness 20: no bug/);
});

test('the charts wait for a late inspector, which would push them down', async ({ page }) => {
  await keepUnfolded(page);
  const routes = [];
  const [inspector, charts] = [sheetWith('.inspector{'), sheetWith('.chart{')];
  await page.route(inspector, (route) => routes.push(route));
  const unfinished = new Set();
  page.on('request', (request) => unfinished.add(request));
  page.on('requestfinished', (request) => unfinished.delete(request));
  await Promise.all([page.waitForResponse(charts), page.goto(FIRST_EXHIBIT)]);
  await expect.poll(() => [...unfinished].map((each) => each.url())).toEqual([expect.stringMatching(inspector)]);
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(() => requestAnimationFrame(resolve))));
  await expect(page.locator('.chart')).toHaveCount(0);
  await routes[0].continue();
  await expect(page.locator('.aside > section:last-child .chart').first()).toHaveAttribute('aria-busy', 'false');
});

test('a chart says when its module cannot be had, and tries again after an edit', async ({ page, context }) => {
  await context.route(/full-.*\.wasm/, (route) => route.fulfill({ body: 'not what was built' }));
  const { readout } = await openChart(page, 'jumping-candle', 'origins');
  await expect(readout).toHaveText('The sweep could not be started.');
  await context.unroute(/full-.*\.wasm/);
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('boom');
  await expect(readout).toHaveText(/^Grid moved west .*: no bug\./);
});

for (const [theme, exhibit, kind] of [
  ['dark', 'jumping-candle', 'origins'],
  ['light', 'shoot-the-wall', 'values'],
  ['projector', 'ghost-wall', 'ghosts'],
]) {
  test(`axe passes the charts of ${exhibit} in the ${theme} theme`, async ({ page }) => {
    await page.addInitScript((name) => localStorage.setItem('buglab-theme', name), theme);
    await openChart(page, exhibit, kind);
    await expectAccessible(page, '.charts');
  });
}
