/** What an editor pastes into a MediaWiki. Whatever a scene or a visitor supplied is escaped, and so stays text. */

export const THUMBNAIL_WIDTH = 250;

/** Anything that wikitext could take for markup: always, when doubled, in an address, or at the start of a line. */
const MARKUP = /[[\]{}<>|&=~]|'(?=')|^'|'$|_(?=_)|:(?=\S)|^[*#:;!-]|(?<=ISBN|RFC|PMID) /g;

export const escapeWikitext = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(MARKUP, (letter) => `&#${letter.charCodeAt(0)};`);

export interface WikiPicture {
  /** From `fileName`. */
  file: string;
  width: number;
  caption: string;
  alt: string;
  fragment: string;
  /** The fragment at the public address, if there is one and the fragment is not too long. */
  link: string | null;
  /** The loaded map that it shows, if any. */
  map?: string;
  /** A sentence that credits any art in it. */
  art?: string;
}

/** Works on any wiki. */
export function thumbnailWikitext({ file, width, caption, alt, link }: WikiPicture): string {
  // The caption always goes on to name the lab, so it is never taken for an option such as `left`.
  const credit = link ? `[${link} Open in Doom Bug Lab].` : 'Drawn by Doom Bug Lab.';
  return `[[File:${file}|thumb|${width}px|alt=${escapeWikitext(alt)}|${escapeWikitext(caption)} ${credit}]]`;
}

/** For a wiki that has the template in public/wiki. */
export function templateWikitext({ file, width, caption, alt, fragment }: WikiPicture): string {
  const rows = [
    `file = ${file}`,
    `link = ${fragment}`,
    ...(width === THUMBNAIL_WIDTH ? [] : [`width = ${width}`]),
    `caption = ${escapeWikitext(caption)}`,
    `alt = ${escapeWikitext(alt)}`,
  ];
  return `{{Bug lab\n| ${rows.join('\n| ')}\n}}`;
}

/** The text of the file's own page. */
export function fileDescription({ alt, link, map, art = 'It holds no game art.' }: WikiPicture): string {
  const layout = map ? ` The layout of ${escapeWikitext(map)} is its author's work, and keeps its own licence.` : '';
  return [
    '== Summary ==',
    escapeWikitext(alt),
    '',
    `* Source: ${link ? `[${link} this scene in Doom Bug Lab]` : 'a scene in Doom Bug Lab'}`,
    `* Credit: made with Doom Bug Lab, from its simulation of the engine. ${art}`,
    '',
    '== Licensing ==',
    `GNU General Public License, version 2 or later.${layout}`,
  ].join('\n');
}

export interface WikiProof extends Pick<WikiPicture, 'file' | 'caption' | 'link'> {
  sight: string;
  commands: string[];
}

/** Links to the ZIP of a proof, and says how to play it. Works on any wiki that takes ZIP files. */
export function proofWikitext({ file, caption, link, sight, commands }: WikiProof): string {
  const credit = link ? `[${link} Open in Doom Bug Lab].` : 'Made by Doom Bug Lab.';
  return [
    `[[Media:${file}|A map and a demo]] show it in the game: ${escapeWikitext(caption)} ${escapeWikitext(sight)} ${credit}`,
    ...commands.map((command) => `* <code>${escapeWikitext(command)}</code>`),
  ].join('\n');
}
