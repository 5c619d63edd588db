/** The checker's example does what the docs say, on the Freedoom that is installed. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const manual = readFileSync('docs/mappers.md', 'utf8');
const [, firstFinding] = /```\n( {2}error .*?)```/s.exec(manual);

test.each(['README.md', 'docs/mappers.md'])('the example in %s prints the finding that the manual quotes', (page) => {
  const [, words] = /buglab (check \/usr\/\S+ --map \w+)\n/.exec(readFileSync(page, 'utf8'));
  const { stdout } = spawnSync('build/buglab', words.split(' '), { encoding: 'utf8' });
  expect(stdout.slice(stdout.indexOf('  error ')).slice(0, firstFinding.length)).toBe(firstFinding);
});
