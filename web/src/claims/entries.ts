/** The claims of all the exhibits, as the index lists and searches them. */
import { allExhibits, loadExhibit } from '../model/catalogue.ts';
import type { Claim } from '../model/exhibit.ts';
import { inArticleOrder } from './order.ts';

export interface Entry extends Claim {
  id: string;
  exhibit: string;
  /** The id and label of the preset that shows it. */
  preset?: { id: string; label: string };
}

const notShown: Entry = {
  id: 'H11',
  statement: 'Cutting long walls up also makes the “long wall error” less visible.',
  verdict: 'unverified',
  note: 'That is a separate bug, in how walls are drawn, so it has no scene here.',
  exhibit: 'split-walls',
};

export async function loadEntries(): Promise<Entry[]> {
  const exhibits = await Promise.all(allExhibits.map(({ id }) => loadExhibit(id)));
  const shown = exhibits.flatMap(({ id: exhibit, presets = [] }) =>
    presets.flatMap(({ id, label, claim }) => (claim ? { ...claim, id, exhibit, preset: { id, label } } : [])),
  );
  return [...shown, notShown].sort(inArticleOrder);
}

/** Without case, accents, or the typography that a keyboard lacks. */
const plain = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]|(?<=\d),(?=\d)/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ');

const isClaimId = (word: string) => /^[a-z]x?\d+$/.test(word);

/** Every word of the query must occur in the text. Ids, such as F1, pick those claims and no others. */
export function matches(query: string, id: string, text: string): boolean {
  const words = plain(query).split(' ').filter(Boolean);
  if (words.length > 0 && words.every(isClaimId)) return words.includes(id.toLowerCase());
  const searched = plain(`${id} ${text}`);
  return words.every((word) => searched.includes(word));
}
