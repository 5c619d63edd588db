/** docs/bugs.md links to functions by line, and lines drift. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** A link that is out by less than this still puts the function on the screen. */
const DRIFT = 12;
const links = [...readFileSync('docs/bugs.md', 'utf8').matchAll(/\[`(\w+)`\]\(\.\.\/(core\/[\w./]+)#L(\d+)/g)];

test.each(links.map((link) => link.slice(1)))('the link to %s in %s lands on it', (name, file, line) => {
  const definition = new RegExp(`^\\w.*\\b${name}\\(.*\\{$`);
  const found =
    readFileSync(file, 'utf8')
      .split('\n')
      .findIndex((text) => definition.test(text)) + 1;
  expect(found, 'its line').toBeGreaterThan(0);
  expect(Math.abs(found - Number(line)), `it is now at line ${found}`).toBeLessThan(DRIFT);
});
