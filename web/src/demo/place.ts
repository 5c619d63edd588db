/** This page's part of a link: the files of a run, and a moment in it. docs/links.md describes the form. */
import type { BugKind } from '../engine/review-types.ts';
import type { GameName } from '../engine/stand-in.ts';
import type { Json } from '../model/state.ts';
import { isNumber, listOf, matches, someOf, type Test } from '../share/link/shapes.ts';
import { kinds } from './kinds.ts';

export type FileMark = [name: string, hash: string];

export interface OwnRecipe {
  demo: FileMark;
  /** An IWAD, or the game for which Freedoom stands in. */
  game: FileMark | GameName;
  files: FileMark[];
  complevel?: number;
}

/** All that decides how a run plays. */
export type Recipe = OwnRecipe | { sample: string };
export type OtherRules = 'vanilla' | 'boom' | 'mbf';

export interface Place {
  /** Without one, the page asks for files. */
  run?: Recipe;
  /** Counted through the whole demo. */
  tic?: number;
  /** Which bug of that tic: its kind, and where it is to the nearest unit. */
  bug?: [kind: BugKind, x: number, y: number];
  /** Replays it beside the original. */
  rules?: OtherRules;
}

const FORM = 1;
const MOST_FILES = 100;

const tuple =
  (...tests: Test[]): Test =>
  (value) =>
    Array.isArray(value) && value.length === tests.length && tests.every((test, i) => test(value[i]));
const isCount: Test = (value) => isNumber(value) && Number.isInteger(value) && (value as number) >= 0;
const isMark = tuple(matches(/^.{1,255}$/s), matches(/^[\da-f]{8}$/));

const isOwnRecipe = someOf<OwnRecipe>({
  demo: isMark,
  game: (value) => isMark(value) || matches(/^doom2?$/)(value),
  files: (value) => listOf(isMark)(value) && (value as []).length <= MOST_FILES,
  complevel: (value) => [2, 3, 4].includes(value as number),
});
const hasKeys = (value: unknown, ...keys: string[]) => keys.every((key) => key in Object(value));

const isPlace = someOf<Place & { form: number }>({
  form: (value) => value === FORM,
  run: (value) =>
    hasKeys(value, 'sample')
      ? someOf({ sample: matches(/^[\w-]{1,40}$/) })(value)
      : hasKeys(value, 'demo', 'game', 'files') && isOwnRecipe(value),
  tic: isCount,
  bug: tuple((value) => Object.hasOwn(kinds, String(value)), isNumber, isNumber),
  rules: matches(/^(vanilla|boom|mbf)$/),
});

/** Null if it is in a form that this copy does not know. */
export function readPlace(packed: Json | undefined): Place | null {
  if (packed === undefined) return {};
  if (!hasKeys(packed, 'form') || !isPlace(packed)) return null;
  const { form: _, ...place } = packed as unknown as Place & { form: number };
  return place;
}

/** What is undefined is left out. */
export const packPlace = (place: Place): Json => JSON.parse(JSON.stringify({ form: FORM, ...place }));

function keyOf(recipe?: Recipe): string {
  if (!recipe || 'sample' in recipe) return recipe?.sample ?? '';
  const { demo, game, files, complevel } = recipe;
  return [demo[1], typeof game === 'string' ? game : game[1], ...files.map(([, hash]) => hash), complevel].join();
}

/** Names do not matter. */
export const isSameRecipe = (a?: Recipe, b?: Recipe): boolean => keyOf(a) === keyOf(b);
