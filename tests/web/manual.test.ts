/** The manual's links lead somewhere, and its commands work. */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const manual = ['README.md', ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))];
const read = (page) => readFileSync(page, 'utf8');
const withoutCode = (page) => read(page).replace(/```.*?```/gs, '');
const anchorsOf = (page) =>
  [...withoutCode(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w\- ]/g, '')
      .replaceAll(' ', '-'),
  );
const commandsOf = (page) =>
  [...read(page).matchAll(/```sh\n(.*?)```/gs)]
    .flatMap(([, block]) => block.split('\n'))
    .filter((line) => /(^|\| |^build\/)buglab /.test(line));

test.each([...manual, 'core/sim/README.md', 'tests/oracle/README.md'])('every link in %s leads somewhere', (page) => {
  const text = withoutCode(page).replace(/`[^`\n]*`/g, '');
  const broken = [...text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && target.endsWith('.md') && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the README names every page', () => {
  expect(manual.slice(1).filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

test.each(manual.filter((page) => commandsOf(page).length))(
  'the commands in %s work, in order',
  (page) => {
    const cwd = mkdtempSync(join(tmpdir(), 'manual-'));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    for (const folder of ['build', 'tests', 'web']) symlinkSync(resolve(folder), join(cwd, folder));
    const env = { ...process.env, PATH: `${resolve('build')}:${process.env.PATH}` };
    for (const command of commandsOf(page)) {
      const { status, stderr } = spawnSync('sh', ['-c', command], { cwd, env, encoding: 'utf8', maxBuffer: 1 << 26 });
      const showsAnError = /check \S+freedoom2.wad --map/.test(command);
      expect(status, `${command}\n${stderr}`).toBe(showsAnError ? 1 : 0);
    }
  },
  120_000,
);
