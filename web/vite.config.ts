import { fileURLToPath } from 'node:url';
import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';
import { publicAddress } from './address-plugin.ts';
import { browserWarning } from './browser-plugin.ts';
import { excerpts } from './excerpt-plugin.ts';
import { exhibits } from './exhibit-plugin.ts';
import { bareImports, ownDeflate, plainElements } from './lean-plugins.ts';

const fromRepository = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export default defineConfig({
  root: fromRepository('web'),
  publicDir: fromRepository('public'),
  cacheDir: fromRepository('build/vite'),
  base: './',
  plugins: [
    exhibits(),
    excerpts(),
    publicAddress(),
    browserWarning(),
    preact(),
    plainElements(),
    bareImports(),
    ownDeflate(),
  ],
  worker: { format: 'es' },
  build: {
    outDir: fromRepository('dist'),
    emptyOutDir: true,
    target: 'es2022',
    modulePreload: false,
    // The first download has to hold the name of every later one.
    rolldownOptions: {
      output: {
        hashCharacters: 'hex',
        chunkFileNames: 'assets/[hash:7].js',
        assetFileNames: ({ names }) => `assets/${names[0]?.endsWith('.css') ? '[hash:7]' : '[name]-[hash]'}[extname]`,
      },
    },
  },
});
