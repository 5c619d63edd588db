import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import site from '../../web/vite.config.ts';

export default defineConfig({
  ...site,
  root: fileURLToPath(new URL('../..', import.meta.url)),
  test: {
    include: ['tests/web/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
