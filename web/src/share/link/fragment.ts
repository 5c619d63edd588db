/** A link's outer form: version, words and check value. docs/links.md describes it. */
import { checkValue } from './packing.ts';

export const MAX_LINK_SIZE = 500_000;

const faults = {
  foreign: 'This is not a link to a scene of Doom Bug Lab.',
  cut: 'This link is cut off: its end is missing.',
  damaged: 'This link is damaged: some of its characters were changed or lost.',
  newer: 'This link was made by a newer version of Doom Bug Lab.',
  long: 'This is too large for a link.',
};
export type Fault = keyof typeof faults;

export class LinkError extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(faults[fault]);
    this.fault = fault;
  }
}

/** Mode, scene, comparison, tic, step within the tic, view, and the data of features. */
export type Fields = Partial<Record<'M' | 'Z' | 'C' | 'T' | 'S' | 'V' | 'D', string>>;

export interface Fragment {
  /** Empty without an exhibit. */
  id: string;
  revision: number;
  preset: string;
  fields: Fields;
}

export function readFields(words: string[]): Fields {
  if (words.some((word) => !/^[MZCTSVD]/.test(word))) throw new LinkError('newer');
  return Object.fromEntries(words.map((word) => [word[0], word.slice(1)]));
}

export const writeFields = (fields: Fields): string[] => Object.entries(fields).map((field) => field.join(''));

/** Takes an address or a bare fragment, and ignores what a sentence or a chat left after it. */
export function readFragment(text: string): Fragment {
  const [, fragment, rest] = /^\s*([\w-]*[^\W_])?(.*)/s.exec(text.slice(text.indexOf('#') + 1)) as string[];
  if (fragment?.length > MAX_LINK_SIZE) throw new LinkError('long');
  const [version, ...words] = (fragment ?? '').split('-');
  if (!/^v\d*$/.test(version)) throw new LinkError('foreign');
  if (version.length > 1 && version !== 'v1') throw new LinkError('newer');
  const check = words.pop() ?? '';
  if (check !== `K${checkValue([version, ...words].join('-'))}`) {
    throw new LinkError(/-K[a-z\d]{4}/i.test(`-${check}${rest}`) ? 'damaged' : 'cut');
  }
  const isField = (word: string) => /^[A-Z]/.test(word);
  const name = words.filter((word) => !isField(word)).join('-');
  const parts = /^(?:(.+?)-r([1-9]\d{0,5})(?:-(.+))?)?$/.exec(name);
  if (!parts || words.includes('')) throw new LinkError('damaged');
  const [, id = '', revision = 0, preset = ''] = parts;
  return { id, revision: Number(revision), preset, fields: readFields(words.filter(isField)) };
}

export function writeFragment({ id, revision, preset, fields }: Fragment): string {
  const body = ['v1', id && `${id}-r${revision}`, preset, ...writeFields(fields)].filter(Boolean).join('-');
  const fragment = `${body}-K${checkValue(body)}`;
  if (fragment.length > MAX_LINK_SIZE) throw new LinkError('long');
  return fragment;
}
