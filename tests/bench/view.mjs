/** Times the player's view in Chromium, without a GPU, from all over Freedoom's largest map. */
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { createServer, runnerImport } from 'vite';

const BUDGET_MS = 1000 / 60 / 2;
const LINEDEF_SIZE = 14;

/** By linedefs. A map's LINEDEFS is the second lump after its name. */
function largestMap(paths) {
  const maps = paths.flatMap((path) => {
    const wad = readFileSync(path);
    const entry = (i) => wad.readInt32LE(8) + 16 * i;
    const name = (i) => wad.toString('latin1', entry(i) + 8, entry(i) + 16).replace(/\0.*/s, '');
    return Array.from({ length: wad.readInt32LE(4) }, (_, i) => i)
      .filter((i) => name(i) === 'LINEDEFS')
      .map((i) => ({ path, name: name(i - 2), lines: wad.readInt32LE(entry(i) + 4) / LINEDEF_SIZE }));
  });
  return maps.reduce((a, b) => (b.lines > a.lines ? b : a));
}

/** Runs in the page. A frame is all that the panel does: interpolate, copy in, draw and present. */
async function prepareFrames({ path, name }) {
  const [{ Screen }, { openWad }, { loadEngine }] = await Promise.all(
    ['view/screen', 'engine/wad', 'engine/index'].map((module) => import(`/src/${module}.ts`)),
  );
  const wad = await openWad(new Uint8Array(await (await fetch(`/@fs${path}`)).arrayBuffer()));
  const { run, error } = (await loadEngine()).run(`scene 1\nmap ${name} ${wad.hash}\nend 2\n`, { wad });
  if (error) throw new Error(error.message);
  const screen = await Screen.open(document.querySelector('canvas'));
  const things = run.start.things.filter(Boolean);
  const eyes = things
    .filter((_, i) => i % Math.ceil(things.length / 150) === 0)
    .flatMap(({ x, y }) => [10, 100, 190, 280].map((angle) => ({ x, y, angle })));
  return () =>
    eyes.map((eye) => {
      const started = performance.now();
      screen.show({ run, time: 0.5, eye, hitboxes: false });
      return performance.now() - started;
    });
}

function summary(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (part) => sorted[Math.floor((sorted.length - 1) * part)].toFixed(1);
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, worst ${at(1)} ms`;
}

const map = largestMap([process.env.FREEDOOM2, process.env.FREEDOOM2.replace(/2\.wad$/, '1.wad')]);
const { chromiumOptions } = (await runnerImport('./tests/browser/environment.ts')).module;
const server = await createServer({
  configFile: false,
  root: 'web',
  cacheDir: '../build/vite-bench',
  logLevel: 'error',
  optimizeDeps: { noDiscovery: true },
  server: { host: '127.0.0.1', port: 0, ws: false, watch: null, fs: { allow: ['.', map.path] } },
});
await server.listen();
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage();
  await page.route('**/bench', (route) => route.fulfill({ contentType: 'text/html', body: '<canvas></canvas>' }));
  await page.goto(`${server.resolvedUrls.local[0]}bench`);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const cpuSeconds = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value;
  const timeFrames = await page.evaluateHandle(prepareFrames, map);
  const pass = () => timeFrames.evaluate((time) => time());
  const first = await pass();
  const cpuBefore = await cpuSeconds();
  const later = [await pass(), await pass(), await pass()];
  const cpuPerFrame = (((await cpuSeconds()) - cpuBefore) * 1000) / later.flat().length;
  const byView = first.map((_, i) => later.map((times) => times[i]).sort((a, b) => a - b)[1]);
  console.log(`player's view, 640 × 400, ${map.name} (${map.lines} linedefs), Chromium ${browser.version()}`);
  console.log(`  ${byView.length} views, each the median of 3: ${summary(byView)} (budget ${BUDGET_MS.toFixed(1)} ms)`);
  console.log(`  mean processor time: ${cpuPerFrame.toFixed(1)} ms`);
  console.log(`  at first sight, while the map loads and art is decoded: ${summary(first)}`);
} finally {
  await browser.close();
  await server.close();
}
