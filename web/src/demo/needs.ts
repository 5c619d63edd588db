/** Which files a demo asks for: by a link, by its own footer, or by the text file beside it. */
import { gameCalled, hasClues, readClues } from './clues.ts';
import type { GivenFile } from './files.ts';
import { isSameName, stemOf } from './names.ts';
import type { OwnRecipe } from './place.ts';

export interface Need {
  name: string;
  /** Only a link knows it. */
  hash?: string;
}

export interface Needs {
  iwad?: Need;
  files: Need[];
  complevel?: number;
  /** Who names the files, as the subject of a sentence. */
  source: string;
  /** No file is used that it does not name. */
  isWhole: boolean;
  /** The text file that was read. */
  text?: GivenFile;
}

const isLoadable = ({ kind }: GivenFile) => kind === 'wad' || kind === 'iwad';

/** A WAD has a text file too, which says nothing of how a demo was recorded. */
function textBeside(demo: GivenFile, files: GivenFile[], fresh: GivenFile[]): GivenFile | undefined {
  const texts = files.filter(({ kind }) => kind === 'text');
  const isOfAnother = ({ name, archive }: GivenFile) =>
    files.some((other) => other.kind !== 'text' && other !== demo && stemOf(other.name) === stemOf(name)) ||
    (archive !== undefined && files.some((other) => other.archive === archive && isLoadable(other)));
  const strays = texts.filter((each) => fresh.includes(each) && each.archive === demo.archive && !isOfAnother(each));
  return (
    texts.findLast(({ name }) => isSameName(`${stemOf(name)}.lmp`, `${stemOf(demo.name)}.lmp`)) ??
    strays.findLast(({ text = '' }) => text.toLowerCase().includes(demo.name.toLowerCase())) ??
    strays.findLast(({ text = '' }) => hasClues(text))
  );
}

/** `fresh` are the files that were not given for an earlier demo. */
export function needsOfDemo(demo: GivenFile, files: GivenFile[], fresh: GivenFile[]): Needs {
  const { iwad, files: wads = [], patches = [], complevel } = demo.header ?? {};
  const text = textBeside(demo, files, fresh);
  const clues = readClues(text?.text ?? '');
  const hasFooter = Boolean(iwad) || wads.length + patches.length > 0;
  const names = hasFooter ? [...wads, ...patches].filter((name) => !gameCalled(name)) : clues.files;
  const game = iwad ?? clues.iwad;
  return {
    iwad: game ? { name: game } : undefined,
    files: names.map((name) => ({ name })),
    complevel: complevel ? undefined : clues.complevel,
    source: hasFooter || !text ? 'The demo' : text.name,
    isWhole: hasFooter,
    text,
  };
}

export const needsOfLink = ({ game, files, complevel }: OwnRecipe): Needs => ({
  iwad: typeof game === 'string' ? undefined : { name: game[0], hash: game[1] },
  files: files.map(([name, hash]) => ({ name, hash })),
  complevel,
  source: 'The link',
  isWhole: true,
});

/** The very file, under any name, or else the newest of that name. */
export const fileFor = ({ name, hash }: Need, files: GivenFile[]): GivenFile | undefined =>
  files.find((each) => each.hash === hash) ?? files.findLast((each) => isSameName(each.name, name));
