/** Edits to a scene's text. Each keeps comments, spacing and every other line as they are. */
import type { Pair, Values, Variation } from './state.ts';

export interface Statement {
  /** Counted from 0. */
  index: number;
  /** In lower case, without the comment. */
  words: string[];
}

/** Splitting every line into words is slow, so a search names a word that its lines must have. */
export function statements(scene: string, word = ''): Statement[] {
  return scene
    .toLowerCase()
    .split('\n')
    .flatMap((line, index) => {
      const words = line.includes(word) && line.replace(/#.*/, '').match(/\S+/g);
      return words ? { index, words } : [];
    });
}

/** The last statement that begins with these words. */
export function findStatement(scene: string, start: string): Statement | undefined {
  const wanted = start.toLowerCase().split(' ');
  return statements(scene, wanted.at(-1)).findLast(({ words }) => wanted.every((word, i) => words[i] === word));
}

/** Replaces one line's statement, or with null removes the line. */
export function replaceStatement(scene: string, index: number, text: string | null): string {
  const lines = scene.split('\n');
  if (text === null) lines.splice(index, 1);
  else lines[index] = lines[index].replace(/^(\s*)[^#]*?(\s*(#.*)?\s*)$/, (_, before, after) => before + text + after);
  return lines.join('\n');
}

export function appendStatement(scene: string, text: string): string {
  return `${scene}${scene.endsWith('\n') ? '' : '\n'}${text}\n`;
}

export function removeStatements(scene: string, unwanted: (words: string[]) => boolean): string {
  return statements(scene)
    .filter(({ words }) => unwanted(words))
    .reduceRight((text, { index }) => replaceStatement(text, index, null), scene);
}

/** Rewrites the statement that begins with `start`, or adds it. */
export function setStatement(scene: string, start: string, rest: string | number): string {
  const found = findStatement(scene, start);
  const text = `${start} ${rest}`;
  return found ? replaceStatement(scene, found.index, text) : appendStatement(scene, text);
}

export function setValues(scene: string, values: Values): string {
  return Object.entries(values).reduce((text, [name, value]) => setStatement(text, `let ${name}`, value), scene);
}

export const readRules = (scene: string): string => findStatement(scene, 'rules')?.words[1] ?? 'vanilla';
export const setRules = (scene: string, rules: string): string =>
  readRules(scene) === rules ? scene : setStatement(scene, 'rules', rules);

export const BLOCK_SIZE = 128;

/** Any whole shift will do: the grid repeats every block. */
export const setShift = (scene: string, shift: Pair): string =>
  setStatement(scene, 'blockmap shift', shift.map((part) => Math.round(part) & (BLOCK_SIZE - 1)).join(' '));

export const setEnd = (scene: string, tic: number): string => setStatement(scene, 'end', tic);

/** Adds a command that acts once `tic` tics have run. */
export const addAction = (scene: string, tic: number, command: string): string =>
  appendStatement(scene, `at ${tic} ${command}`);

export function applyVariation(scene: string, { values, rules, shift }: Variation): string {
  let text = setValues(scene, values ?? {});
  if (rules) text = setRules(text, rules);
  return shift ? setShift(text, shift) : text;
}
