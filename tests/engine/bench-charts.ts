/** In Chromium, for each exhibit with charts: how long each takes to complete, and the longest wait for input. */
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { allExhibits, loadExhibit } from '../../web/src/model/catalogue.ts';
import { writeFragment } from '../../web/src/share/link/fragment.ts';
import { chromiumOptions, freePort } from '../browser/environment.ts';

const MOST_MS = 200;

/** In the page. A chart is timed from when it appears, while the worker is still starting and its code is cold. */
function watchCharts() {
  const charts = new Map();
  const timing = Object.assign(globalThis, { charts, longestTask: 0 });
  new MutationObserver(() => {
    for (const chart of document.querySelectorAll('.chart')) {
      const times = charts.get(chart) ?? { kind: chart.dataset.kind, shown: performance.now() };
      const isBusy = chart.ariaBusy === 'true' || chart.querySelector('[aria-busy=true]');
      charts.set(chart, { ...times, done: isBusy ? undefined : (times.done ?? performance.now()) });
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['aria-busy'] });
  new PerformanceObserver((list) => {
    const first = Math.min(...[...charts.values()].map(({ shown }) => shown));
    for (const { startTime, duration } of list.getEntries())
      if (startTime >= first) timing.longestTask = Math.max(timing.longestTask, duration);
  }).observe({ type: 'longtask' });
}

const port = await freePort();
const server = await preview({
  configFile: 'web/vite.config.ts',
  logLevel: 'silent',
  preview: { host: '127.0.0.1', port },
});
const browser = await chromium.launch(chromiumOptions());
let slowest = 0;
try {
  for (const { id, revision, charts } of await Promise.all(allExhibits.map(({ id }) => loadExhibit(id)))) {
    if (!charts?.length) continue;
    const page = await browser.newPage({ viewport: { width: 1440, height: 830 }, reducedMotion: 'reduce' });
    await page.addInitScript(watchCharts);
    await page.goto(`http://127.0.0.1:${port}/#${writeFragment({ id, revision, fields: {} })}`);
    await page.waitForFunction(
      (count) => [...globalThis.charts.values()].filter(({ done }) => done).length === count,
      charts.length,
    );
    const [times, blocked] = await page.evaluate(() => [[...globalThis.charts.values()], globalThis.longestTask]);
    slowest = Math.max(slowest, ...times.map(({ shown, done }) => done - shown));
    const parts = times.map(({ kind, shown, done }) => `${kind} ${Math.round(done - shown)} ms`);
    console.log(`${id.padEnd(24)} ${parts.join(', ')}${blocked ? `; input waited ${Math.round(blocked)} ms` : ''}`);
    await page.close();
  }
  console.log(`slowest chart, from cold: ${Math.round(slowest)} ms${slowest > MOST_MS ? `, over ${MOST_MS} ms` : ''}`);
} finally {
  await browser.close();
  await server.close();
}
