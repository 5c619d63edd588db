/** What a demo's text file says of its files: fields such as `Pwad:`, as on the DSDA, and command lines. */
import { extensionOf, isSameName, withoutFolder } from './names.ts';

export interface Clues {
  iwad?: string;
  /** WADs and patches, in load order. */
  files: string[];
  complevel?: number;
}

/** Each game's file, and what people call it. */
const games: [file: string, words: RegExp][] = [
  ['freedoom1.wad', /^freedoom\W*(phase\W*)?1$/],
  ['freedoom2.wad', /^freedoom\W*(phase\W*)?2$/],
  ['freedm.wad', /^freedm$/],
  ['tnt.wad', /^(final doom\W*)?(tnt|(tnt\W*)?evilution)$/],
  ['plutonia.wad', /^(final doom\W*)?(the )?plutonia( experiment)?$/],
  ['doom2.wad', /^doom ?(2|ii|\]\[)(\W+hell on earth)?$/],
  ['doom.wad', /^(the )?(ultimate )?doom ?[1u]?$/],
];

/** The file of the game that these words name, if they name one. */
export function gameCalled(words: string): string | undefined {
  const name = words.toLowerCase().replace(/\.wad\b.*|\s*\(.*|\s+v(ersion)?\.? ?\d.*/, '');
  return games.find(([, pattern]) => pattern.test(name.trim()))?.[0];
}

const FILE_NAME = /"([^"\n]+\.(?:wad|deh|bex|pk3))"|([^\s,;"'()<>[\]=]+\.(?:wad|deh|bex|pk3))\b/gi;
const FIELD =
  /^[^\w\n]*(i ?wad|(?:p ?wad|wad)(?:s|\(s\))?|deh|dehacked)(?: files?| used)?[ \t.]*[:=\t][ \t]*(\S.*)$/gim;
const OPTION = /(?:^|[\s"'(])-(iwad|file|merge|deh|bex)[ \t]+((?:(?![ \t]-\w).)*)/gim;
const COMPLEVEL = /(?:\bcomp(?:at(?:ibility)?)?[ _-]?level|(?:^|[\s(,-])cl)[ \t:=]*(\d{1,2})\b/im;
const NO_FILE = /^(none|no|n\/?a|-+)$/i;

/** A value that is one bare word is a name too, as in `Pwad: scythe`. */
function namesIn(value: string, extension: string): string[] {
  const names = [...value.matchAll(FILE_NAME)].map(([, quoted, bare]) => withoutFolder(quoted ?? bare));
  const word = value.trim();
  if (names.length > 0 || !/^[\w-]+$/.test(word) || NO_FILE.test(word)) return names;
  return [`${word}.${extension}`];
}

export function readClues(text: string): Clues {
  const clues: Clues = { files: [] };
  // A command line has the true order, so it goes first.
  for (const [, label, value] of [...text.matchAll(OPTION), ...text.matchAll(FIELD)]) {
    const key = label.toLowerCase();
    const names = namesIn(value, /^(deh|bex)/.test(key) ? key.slice(0, 3) : 'wad');
    if (key.startsWith('i')) clues.iwad ??= names.length > 0 ? (gameCalled(names[0]) ?? names[0]) : gameCalled(value);
    else
      for (const name of names) {
        const game = extensionOf(name) === 'wad' && gameCalled(name);
        if (game) clues.iwad ??= game;
        else if (!clues.files.some((known) => isSameName(known, name))) clues.files.push(name);
      }
  }
  const [, level] = COMPLEVEL.exec(text) ?? [];
  if (level) clues.complevel = Number(level);
  return clues;
}

export function hasClues(text: string): boolean {
  const { iwad, files, complevel } = readClues(text);
  return Boolean(iwad || files.length > 0 || complevel);
}
