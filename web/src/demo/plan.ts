/** Settles which of the visitor's files a demo is played with, and what is still missing. */
import type { DemoHeader } from '../engine/review-types.ts';
import type { GameName } from '../engine/stand-in.ts';
import { gameCalled } from './clues.ts';
import type { GivenFile } from './files.ts';
import { stemOf } from './names.ts';
import { fileFor, type Need, type Needs, needsOfDemo, needsOfLink } from './needs.ts';
import type { FileMark, OwnRecipe } from './place.ts';

/** What the visitor has corrected. */
export interface Choices {
  isUsed?: ReadonlyMap<GivenFile, boolean>;
  order?: GivenFile[];
  game?: GivenFile | 'stand-in';
  /** 0 leaves it to the engine. */
  complevel?: number;
  /** The names of the files to go on without. */
  waived?: string[];
}

export interface Request {
  /** Everything given so far, the oldest first. */
  files: GivenFile[];
  /** Those of them that were there for an earlier demo, and those that it was played with. */
  stale: GivenFile[];
  usedBefore: GivenFile[];
  demo?: GivenFile;
  link?: OwnRecipe;
  choices: Choices;
}

export interface Plan {
  demo: GivenFile;
  needs: Needs;
  firstMap: string;
  /** Undefined while the IWAD is missing. */
  game?: GivenFile | GameName;
  /** The IWAD to ask for. */
  gameName: string;
  canStandIn: boolean;
  used: GivenFile[];
  unused: GivenFile[];
  missing: Need[];
  /** Only for a demo that does not say. */
  complevel?: number;
  /** Reasons why the run may not be the one that was recorded or linked. */
  warnings: string[];
  /** A file is not the version that the link names. */
  hasOtherVersion: boolean;
}

export const DOOM_LEVELS = [2, 3, 4];
const FINAL_DOOM = ['tnt.wad', 'plutonia.wad'];
const FIRST_BOOM_VERSION = 200;

export const hasOwnLevel = ({ version }: DemoHeader): boolean => version >= FIRST_BOOM_VERSION;

const startOf = ({ episode, map }: DemoHeader, game: GameName) =>
  game === 'doom' ? `E${episode}M${map}` : `MAP${String(map).padStart(2, '0')}`;
const holds = (files: GivenFile[], map: string) => files.some(({ maps }) => maps?.includes(map));

/** The games that it could be for, the likelier first. */
function gamesOf(header: DemoHeader, { iwad }: Needs): GameName[] {
  const named = iwad && gameCalled(iwad.name);
  if (header.isForDoom1 || named === 'doom.wad' || named === 'freedoom1.wad') return ['doom'];
  return named ? ['doom2'] : ['doom2', 'doom'];
}

/** For a demo that names no WAD. An archive may hold several sets of maps, and the largest is the likeliest. */
function guessWads(wads: GivenFile[], starts: string[]): GivenFile[] {
  const hasStart = (wad: GivenFile) => starts.some((map) => holds([wad], map));
  const isOutdone = (wad: GivenFile) =>
    wads.some((other) => other.archive === wad.archive && hasStart(other) && other.bytes.length > wad.bytes.length);
  const isReplaced = (wad: GivenFile) => fileFor({ name: wad.name }, wads) !== wad;
  return wads.filter((wad) => !isReplaced(wad) && !(wad.archive && hasStart(wad) && isOutdone(wad)));
}

function suggestFiles({ files, stale, usedBefore }: Request, needs: Needs, starts: string[]): GivenFile[] {
  const named = needs.files.flatMap((need) => fileFor(need, files) ?? []);
  if (needs.isWhole) return named;
  const fresh = files.filter((each) => !stale.includes(each));
  const freshWads = fresh.filter(({ kind }) => kind === 'wad');
  const isSilent = needs.files.length === 0;
  const earlier = needs.iwad || freshWads.length > 0 ? [] : usedBefore;
  const wads = isSilent ? [...earlier, ...guessWads(freshWads, starts)] : named;
  const belongs = (patch: GivenFile) =>
    wads.some(({ name }) => stemOf(name) === stemOf(patch.name)) || (!patch.archive && fresh.includes(patch));
  const patches = files.filter((each) => each.kind === 'patch' && fileFor({ name: each.name }, files) === each);
  return [...wads, ...patches.filter(belongs)];
}

function correct(suggested: GivenFile[], { files, choices: { isUsed, order = [] } }: Request): GivenFile[] {
  const chosen = [...new Set([...suggested, ...files])].filter((each) => isUsed?.get(each) ?? suggested.includes(each));
  return [...order.filter((each) => chosen.includes(each)), ...chosen.filter((each) => !order.includes(each))];
}

/** Another game's maps are no use, but under a WAD that has its own, any IWAD of the right kind will do. */
function suggestIwad(iwads: GivenFile[], { iwad }: Needs, starts: string[]): GivenFile | undefined {
  const fitting = iwads.filter(({ maps = [] }) => starts.some((start) => maps.some((map) => map[0] === start[0])));
  if (!iwad) return fitting.at(-1);
  const game = gameCalled(iwad.name);
  return fileFor(iwad, iwads) ?? fitting.findLast(({ name }) => game && (gameCalled(name) ?? game) === game);
}

function otherVersions(pairs: [Need | undefined, GivenFile | undefined][]): string[] {
  return pairs.flatMap(([need, file]) =>
    need?.hash && file && file.hash !== need.hash
      ? `${file.name} is not the version that the link was made with: its checksum is ${file.hash}, not ${need.hash}.`
      : [],
  );
}

/** Undefined until there is a demo. */
export function planOf(request: Request): Plan | undefined {
  const { files, stale, link, choices } = request;
  const linked = link && { name: link.demo[0], hash: link.demo[1] };
  const demo = linked ? fileFor(linked, files) : request.demo;
  if (!demo?.header) return undefined;
  const { header } = demo;
  const fresh = files.filter((each) => !stale.includes(each));
  const needs = link ? needsOfLink(link) : needsOfDemo(demo, files, fresh);
  const linkedGame = typeof link?.game === 'string' ? link.game : undefined;
  const games = linkedGame ? [linkedGame] : gamesOf(header, needs);
  const starts = games.map((each) => startOf(header, each));

  const used = correct(suggestFiles(request, needs, starts), request);
  const ownGame = games.find((each) => holds(used, startOf(header, each)));
  const iwads = files.filter((each) => each.kind === 'iwad' && !used.includes(each));
  const suggested =
    linkedGame && ownGame ? undefined : suggestIwad(iwads, needs, ownGame ? [startOf(header, ownGame)] : starts);
  const iwad = choices.game === 'stand-in' ? undefined : (choices.game ?? suggested);
  const kind = ownGame ?? games.find((each) => iwad && holds([iwad], startOf(header, each))) ?? games[0];

  const absent = needs.files.filter((need) => !used.includes(fileFor(need, files) as GivenFile));
  const missing = absent.filter((need) => !fileFor(need, files) && !choices.waived?.includes(need.name));
  const versions = otherVersions([
    [linked, demo],
    [needs.iwad, iwad],
    ...needs.files.map((need): [Need, GivenFile | undefined] => [need, fileFor(need, used)]),
  ]);
  const leftOut = absent.filter((need) => !missing.includes(need));
  const isFinalDoom = !header.complevel && FINAL_DOOM.includes(gameCalled(needs.iwad?.name ?? '') ?? '');
  const level = choices.complevel ?? needs.complevel ?? (isFinalDoom ? 4 : 0);
  const isPossible = DOOM_LEVELS.includes(level) && !hasOwnLevel(header);
  return {
    demo,
    needs,
    firstMap: startOf(header, kind),
    game: iwad ?? ownGame,
    gameName: needs.iwad?.name ?? `${kind}.wad`,
    canStandIn: ownGame !== undefined,
    used,
    unused: files.filter((each) => (each.kind === 'wad' || each.kind === 'patch') && !used.includes(each)),
    missing,
    complevel: isPossible ? level : undefined,
    warnings: [
      ...versions,
      ...leftOut.map(({ name }) => `${needs.source} names ${name}, which is left out.`),
      ...(level && !isPossible
        ? [`${needs.text?.name} names complevel ${level}, which a demo of this kind cannot have. It is ignored.`]
        : []),
    ],
    hasOtherVersion: versions.length > 0,
  };
}

const markOf = ({ name, hash }: GivenFile): FileMark => [name, hash];

/** Undefined while something is missing. */
export function recipeOf({ demo, game, used, missing, complevel }: Plan): OwnRecipe | undefined {
  if (!game || missing.length > 0) return undefined;
  return {
    demo: markOf(demo),
    game: typeof game === 'string' ? game : markOf(game),
    files: used.map(markOf),
    complevel,
  };
}
