/** Times the frames that real pointer events cause in Chromium. */
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { chromiumOptions, freePort } from '../browser/environment.ts';

const FRAME_MILLISECONDS = 1000 / 60;

/** Serves a built folder, and gives `use` a page and the folder's address. */
export async function withPage(outDir, use) {
  const port = await freePort();
  const server = await preview({
    configFile: false,

    build: { outDir },
    preview: { host: '127.0.0.1', port },
  });
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 830 }, reducedMotion: 'reduce' });
    await page.addInitScript(timeFrames);
    await use(page, `http://127.0.0.1:${port}/`);
  } finally {
    await browser.close();
    await server.close();
  }
}

/** From the start of an event's handling until the frame that shows its result has been painted. */
function timeFrames() {
  function onInput() {
    const start = performance.now();
    window.frameTime = new Promise((resolve) =>
      requestAnimationFrame(() =>
        scheduler.postTask(() => resolve(performance.now() - start), { priority: 'user-blocking' }),
      ),
    );
  }
  for (const type of ['pointermove', 'wheel']) addEventListener(type, onInput, true);
}

/** Each step's elapsed time, and the main thread's processor time, which other work on the machine disturbs less. */
export async function measure(page, count, step) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const threadTime = async () =>
    1000 * (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value;
  const samples = [];
  let before = await threadTime();
  for (let i = 1; i <= count; i++) {
    await step(i);
    const [elapsed, after] = [await page.evaluate(() => window.frameTime), await threadTime()];
    samples.push({ elapsed, processor: after - before });
    before = after;
  }
  await session.detach();
  return samples;
}

export function printRow(name, samples) {
  const at = (field, part) =>
    samples.map((each) => each[field]).sort((a, b) => a - b)[Math.ceil(part * samples.length) - 1];
  const cells = [at('elapsed', 0.5), at('elapsed', 0.95), at('processor', 0.5), at('processor', 0.95)];
  const isLate = cells[1] > FRAME_MILLISECONDS;
  console.log(
    name.padEnd(24) + cells.map((cell) => cell.toFixed(1).padStart(9)).join('') + (isLate ? '  over one frame' : ''),
  );
}

export const printHeading = () =>
  console.log(
    'milliseconds'.padEnd(24) + ['median', 'p95', 'CPU med', 'CPU p95'].map((name) => name.padStart(9)).join(''),
  );
