/** Drops a folder's files on the page as a player would, uses the run, and watches the memory of the page's process. */
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { dragPaths } from '../browser/dropping.ts';
import { withPage } from './frames.ts';

const MOST_MEGABYTES = 400;
const SEEKS = 30;
const timeout = 600_000;
const [folder] = process.argv.slice(2);
const files = readdirSync(folder).map((name) => resolve(folder, name));

/** In MB. `own` leaves out the browser's program and fonts, which all its processes share. */
const peak = { own: 0, resident: 0 };

/** A worker is a thread of its page's process. Linux keeps the highest resident size that a process has had. */
async function notePeak(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  for (const { id } of processInfo.filter(({ type }) => type === 'renderer')) {
    const status = readFileSync(`/proc/${id}/status`, 'utf8');
    const megabytes = (name) => Math.round((new RegExp(`${name}:\\s*(\\d+)`).exec(status)[1] * 1024) / 1e6);
    peak.resident = Math.max(peak.resident, megabytes('VmHWM'));
    peak.own = Math.max(peak.own, megabytes('VmHWM') - megabytes('RssFile'));
  }
}

await withPage(resolve('dist'), async (page, address) => {
  const drawn = () => page.locator('.eye-screen[aria-busy=false]').first().waitFor({ timeout });
  async function step(name, work, count = 1) {
    const start = performance.now();
    for (let i = 0; i < count; i++) await work(i);
    const seconds = ((performance.now() - start) / count / 1000).toFixed(2);
    await notePeak(page);
    console.log(
      `${name.padEnd(40)}${seconds.padStart(6)} s   peak ${peak.own} MB, or ${peak.resident} MB with the shared program`,
    );
  }

  await step('open the page', async () => {
    await page.goto(address);
    await page.getByRole('button', { name: 'Watch my demo' }).click();
    await page.getByRole('button', { name: 'Choose files…' }).waitFor();
  });
  await step('play the demo', async () => {
    await (await dragPaths(page, files))();
    await page.locator('.demo-run').waitFor({ timeout });
  });
  await step('draw the first bug', drawn);
  console.log((await page.locator('.demo-summary').innerText()).replace(/\n+/g, ' | '));

  const bugs = page.locator('.finding');
  await step(
    'show a bug and replay it in Boom, each',
    async (i) => {
      await bugs.nth(i).click();
      await page.getByRole('button', { name: /^Would this happen/ }).click();
      await page
        .getByRole('region', { name: 'Comparison' })
        .locator('.eye-screen[aria-busy=false]')
        .waitFor({ timeout });
    },
    await bugs.count(),
  );
  await step('make a GIF', async () => {
    await page.getByRole('button', { name: 'Make a GIF' }).click();
    await page.locator('.export-preview img').waitFor({ timeout });
    await page.keyboard.press('Escape');
  });
  const maps = page.getByRole('combobox', { name: 'Map' });
  const mapCount = await maps.locator('option').count();
  await step(
    'seek to a map and its middle, each',
    async (i) => {
      await maps.selectOption({ index: Math.floor((i * mapCount) / SEEKS) });
      const heading = page.locator('.demo-heading h2');
      const before = await heading.innerText();
      await page.getByRole('slider', { name: /^Time in/ }).click();
      await heading.filter({ hasNotText: before }).waitFor();
      await drawn();
    },
    SEEKS,
  );
  if (peak.own >= MOST_MEGABYTES) throw new Error(`The page took ${MOST_MEGABYTES} MB or more.`);
});
