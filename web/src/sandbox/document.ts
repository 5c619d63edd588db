/** A scene's text, open for editing. Statements are read with their values put in, and written back sparingly. */
import type { Run } from '../engine/types.ts';
import { replaceStatement, statements } from '../model/scene-text.ts';

export type Word = string | number;

export interface Row {
  /** From 0, in the text that the document was opened on; -1 for a new row. */
  readonly index: number;
  source: string;
  /** Empty for a blank line, a `let`, or a statement whose `if` fails. */
  words: string[];
}

const wordsOf = (line: string) => statements(line)[0]?.words ?? [];

/** A type's name, as a part may be called. */
export const stemOf = (type: string): string => type.replaceAll('-', '_');

function splitConditions(source: string): [conditions: string[], statement: string[]] {
  const written = wordsOf(source);
  const conditions: string[] = [];
  while (written[0] === 'if') conditions.push(...written.splice(0, 2));
  return [conditions, written];
}

export class SceneDocument {
  private rows: Row[];

  constructor(readonly run: Run) {
    const flat = run.flatText.split('\n');
    this.rows = run.text
      .replace(/\n$/, '')
      .split('\n')
      .map((source, index) => ({ index, source, words: wordsOf(flat[index] ?? '') }));
  }

  get text(): string {
    return this.rows.map(({ source }) => `${source}\n`).join('');
  }

  all(...kinds: string[]): Row[] {
    return this.rows.filter(({ words }) => kinds.includes(words[0]));
  }

  named(kind: string, name: string): Row | undefined {
    return this.all(kind).find(({ words }) => words[1] === name);
  }

  at(index: number): Row | undefined {
    return this.rows.find((row) => row.index === index);
  }

  /** Keeps the row's comment, its conditions, and the expressions behind the words that stay as they were. */
  set(row: Row, words: Word[]): void {
    const [conditions, written] = splitConditions(row.source);
    const next = words.map(String);
    const isAligned = written.length === row.words.length;
    const kept = next.map((word, i) => (isAligned && word === row.words[i] ? written[i] : word));
    row.source = replaceStatement(row.source, 0, [...conditions, ...kept].join(' '));
    row.words = next;
  }

  /** After the last statement of these kinds, or of its own; else at the end. */
  add(words: Word[], ...after: string[]): Row {
    const last = this.all(String(words[0]), ...after).at(-1);
    return this.insert(words, last ? this.rows.indexOf(last) + 1 : this.rows.length);
  }

  /** The moved row loses its expressions, which might name values that are given further down. */
  moveBefore(row: Row, other: Row): void {
    if (row === other) return;
    this.remove(row);
    const comment = row.source.match(/\s*#.*/)?.[0] ?? '';
    this.insert(row.words, this.rows.indexOf(other)).source += comment;
  }

  remove(row: Row): void {
    this.rows = this.rows.filter((each) => each !== row);
  }

  /** Rewrites the statement that begins with `start`, adds it, or with null removes it. */
  setting(start: string, rest: Word[] | null): void {
    const first = start.split(' ');
    const found = this.all(first[0]).filter(({ words }) => first.every((word, i) => words[i] === word));
    const kept = rest && found.pop();
    for (const row of found) this.remove(row);
    if (kept) this.set(kept, [...first, ...rest]);
    else if (rest) this.add([...first, ...rest]);
  }

  /** Rewrites the statements whose `if` fails. They have no values, so `rewrite` gets their words as written. */
  rewriteSwitchedOff(rewrite: (words: string[]) => string[]): void {
    for (const row of this.rows.filter(({ words }) => words.length === 0)) {
      const [conditions, written] = splitConditions(row.source);
      const next = rewrite(written);
      if (next.join() !== written.join())
        row.source = replaceStatement(row.source, 0, [...conditions, ...next].join(' '));
    }
  }

  /** `imp`, then `imp2`: a name that the text uses nowhere as a name of this kind, even behind a false `if`. */
  freshName(kind: string, wanted: string): string {
    const stem = stemOf(wanted);
    const before = kind === 'thing' ? [kind, 'as'] : [kind];
    const taken = this.rows.flatMap(({ source }) => wordsOf(source).filter((_, i, all) => before.includes(all[i - 1])));
    let name = stem;
    for (let count = 2; taken.includes(name); count++) name = stem + count;
    return name;
  }

  private insert(words: Word[], place: number): Row {
    const row = { index: -1, source: words.join(' '), words: words.map(String) };
    this.rows.splice(place, 0, row);
    return row;
  }
}

const lineFlags = ['impassable', 'blocks-monsters', 'pass-use', 'blocks-players', 'blocks-land-monsters'];
/** How many words come before a statement's options, and the words that may end an option. */
const grammar: Record<string, [fixed: number, keywords: string[]]> = {
  sector: [2, ['floor', 'ceiling', 'sky', 'type', 'light', 'flat', 'rect', 'polygon']],
  line: [6, [...lineFlags, 'special', 'tag', 'pieces']],
  thing: [5, ['facing', 'ambush', 'friend']],
};

export function spanOf(words: string[], keyword: string): [start: number, end: number] {
  const [fixed, keywords] = grammar[words[0]];
  const start = words.indexOf(keyword, fixed);
  if (start < 0) {
    const shape = words[0] === 'sector' ? words.findLastIndex((word) => /^(rect|polygon)$/.test(word)) : words.length;
    return [shape, shape];
  }
  const end = words.findIndex((word, i) => i > start && keywords.includes(word));
  return [start, end < 0 ? words.length : end];
}

/** The words after a keyword of a sector, line or thing; undefined if it is absent. */
export function optionOf({ words }: Row, keyword: string): string[] | undefined {
  const [start, end] = spanOf(words, keyword);
  return start < end ? words.slice(start + 1, end) : undefined;
}

export function setOption(document: SceneDocument, row: Row, keyword: string, value: Word[] | null): void {
  const [start, end] = spanOf(row.words, keyword);
  document.set(row, [...row.words.slice(0, start), ...(value ? [keyword, ...value] : []), ...row.words.slice(end)]);
}
