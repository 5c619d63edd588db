/** Pans and zooms the largest map of a file. */
import { resolve } from 'node:path';
import { build } from 'vite';
import { measure, printHeading, printRow, withPage } from './frames.ts';

const MOVES = 80;
const [file] = process.argv.slice(2);
const outDir = resolve('build/bench-pan');

await build({
  configFile: 'web/vite.config.ts',
  root: resolve('tests/page'),
  logLevel: 'error',
  build: { outDir, rolldownOptions: { input: resolve('tests/page/map.html') } },
});

await withPage(outDir, async (page, address) => {
  async function pan() {
    await page.mouse.move(700, 400);
    await page.mouse.down();
    const samples = await measure(page, MOVES, (i) =>
      page.mouse.move(700 + 200 * Math.sin(i / 8), 400 + 100 * Math.sin(i / 5)),
    );
    await page.mouse.up();
    return samples;
  }

  await page.goto(`${address}map.html`);
  await page.locator('input').setInputFiles(file);
  await page.locator('canvas').waitFor({ timeout: 120_000 });
  console.log(await page.title());
  printHeading();
  printRow('pan, whole map', await pan());
  printRow('zoom in', await measure(page, MOVES, () => page.mouse.wheel(0, -7)));
  printRow('pan, close up', await pan());
  await page.screenshot({ path: `${outDir}/close-up.png` });
  printRow('zoom out', await measure(page, MOVES, () => page.mouse.wheel(0, 7)));
  await page.screenshot({ path: `${outDir}/whole-map.png` });
});
