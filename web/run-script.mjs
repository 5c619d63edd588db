// run-script.mjs SCRIPT [ARGUMENT...]: runs a TypeScript file that imports the page's modules, exhibits included.
import { resolve } from 'node:path';
import { createServer } from 'vite';

const [script] = process.argv.splice(2, 1);
const vite = await createServer({
  configFile: 'web/vite.config.ts',
  logLevel: 'warn',
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
});
try {
  await vite.ssrLoadModule(resolve(script));
} finally {
  await vite.close();
}
