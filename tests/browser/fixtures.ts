import { test as base, expect } from '@playwright/test';

export { expect };

/** For `test.use(phone)`. */
export const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

const isAnotherHost = (url: URL) => /^(http|ws)s?:$/.test(url.protocol) && url.hostname !== '127.0.0.1';

/**
 * Fails a test on any page error, console error or request to another host (which is never sent).
 * A test that provokes one on purpose takes `problems`, and asserts on `problems.splice(0)`.
 */
export const test = base.extend<{ problems: string[] }>({
  problems: [
    async ({ context }, use) => {
      const problems: string[] = [];
      context.on('weberror', (event) => problems.push(`page error: ${event.error().stack ?? event.error()}`));
      context.on('console', (message) => {
        if (message.type() === 'error') problems.push(`console error: ${message.text()} (${message.location().url})`);
      });
      await context.route(isAnotherHost, (route) => {
        problems.push(`request to another host: ${route.request().url()}`);
        return route.abort();
      });
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});
