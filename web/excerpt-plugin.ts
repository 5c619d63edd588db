import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import type { Excerpt, SourceLine } from './src/inspector/excerpt.ts';

const MODULE = 'virtual:excerpts';
const folder = new URL('../core/sim/', import.meta.url);
const indentOf = (text: string) => text.search(/\S/);
const nameOf = (constant: string) => constant.toLowerCase().replaceAll('_', '-');

/** By constant, the switch that turns an option on. rules.h lists the options in paragraphs, each under a comment. */
function readSwitches(): Map<string, string> {
  const paragraphs = readFileSync(new URL('rules.h', folder), 'utf8').split(/\r?\n\r?\n/);
  return new Map(
    paragraphs.flatMap((text) => {
      const group = /The switch `(.+)` stands for/.exec(text)?.[1];
      const constants = group || text.includes('is a switch') ? [...text.matchAll(/#define RULE_(\w+)/g)] : [];
      return constants.map(([, constant]) => [constant, group ?? nameOf(constant)] as const);
    }),
  );
}

const switches = readSwitches();

/** The last line of the statement that starts at `start`. */
function endOfStatement(lines: string[], start: number): number {
  let end = start;
  while (indentOf(lines[end + 1]) > indentOf(lines[start])) end++;
  return lines.slice(start, end + 1).some((text) => text.endsWith('{')) && lines[end + 1].trim() === '}'
    ? end + 1
    : end;
}

/** Leaves out the statements that only report, and marks those that a rule adds. */
function readFunction(lines: string[], start: number, file: string): Excerpt {
  const name = /(\w+)\(/.exec(lines[start])?.[1] ?? '';
  const excerpt: Excerpt = { file, name, lines: [], emits: {} };
  let fix = { rule: '', until: -1 };
  let first = start;
  while (/^(\/\*| \*)/.test(lines[first - 1] ?? '')) first--;
  for (let at = first; at <= lines.indexOf('}', start); at++) {
    const event = /^\s*EMIT\(world, (\w+)/.exec(lines[at])?.[1];
    const isWholeBranch = /^\s*(if|else)\b.*[^{;]$/.test(lines[at - 1] ?? '');
    if (event) excerpt.emits[nameOf(event)] ??= isWholeBranch ? at + 1 : Math.max(at, start + 1);
    if (event && !isWholeBranch) {
      at = endOfStatement(lines, at);
      continue;
    }
    const rule = switches.get(/^\s*if \(has_rule\(world, RULE_(\w+)/.exec(lines[at])?.[1] ?? '');
    if (rule && at > fix.until) fix = { rule, until: endOfStatement(lines, at) };
    const line: SourceLine = { number: at + 1, text: lines[at] };
    excerpt.lines.push(at <= fix.until ? { ...line, rule: fix.rule } : line);
  }
  return excerpt;
}

/** Every function of the simulation that reports an event or holds a fix. */
export function readExcerpts(): Excerpt[] {
  return readdirSync(folder, { encoding: 'utf8', recursive: true })
    .sort()
    .filter((file) => /\.[ch]$/.test(file))
    .flatMap((file) => {
      const lines = readFileSync(new URL(file, folder), 'utf8').split(/\r?\n/);
      const isSignature = (at: number) =>
        /^\w.*\(/.test(lines[at]) && /\) \{$/.test(lines[at] + (lines[at].endsWith(',') ? lines[at + 1] : ''));
      return lines.flatMap((_, at) => (isSignature(at) ? readFunction(lines, at, `core/sim/${file}`) : []));
    })
    .filter(({ lines, emits }) => Object.keys(emits).length > 0 || lines.some(({ rule }) => rule));
}

/** Gives the inspector our own C, as it stands when the page is built. */
export const excerpts = (): Plugin => ({
  name: 'excerpts',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
  load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(readExcerpts())}` : null),
});
