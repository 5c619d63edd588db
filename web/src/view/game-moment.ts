/** What there is to see of the whole game at one time, as the raw numbers that the renderer takes. */
import type { GamePart } from '../engine/types.ts';
import { allowFlashing } from '../model/preferences.ts';
import { LONGEST_STEP } from './moment.ts';

/** As in core/view/game_view.h and snapshot.h. */
export const [SECTOR_COUNT, VIEWER, EYE_Z, WEAPON_Y, HEADER_WORDS] = [2, 4, 5, 7, 16];
export const [FLOOR, CEILING, LIGHT, SECTOR_WORDS] = [0, 1, 3, 4];
export const [ID, X, Y, Z, ANGLE, THING_WORDS] = [0, 3, 4, 5, 8, 11];
/** Lights that change only this often cannot flash three times in a second. */
const CALM_LIGHT_TICS = 6;

export const thingsStart = (words: Int32Array) => HEADER_WORDS + words[SECTOR_COUNT] * SECTOR_WORDS;

function slideTowards(words: Int32Array, next: Int32Array, fraction: number): void {
  // The difference wraps, so an angle turns the short way.
  const slide = (at: number, to = at) => {
    words[at] += ((next[to] - words[at]) | 0) * fraction;
  };
  const start = thingsStart(words);
  for (let at = HEADER_WORDS; at < start; at += SECTOR_WORDS) {
    slide(at + FLOOR);
    slide(at + CEILING);
  }
  const places = new Map<number, number>();
  for (let at = start; at < next.length; at += THING_WORDS) places.set(next[at + ID], at);
  for (let at = start; at < words.length; at += THING_WORDS) {
    const to = places.get(words[at + ID]);
    if (!to || [X, Y].some((field) => Math.abs(next[to + field] - words[at + field]) > LONGEST_STEP)) continue;
    for (const field of [X, Y, Z, ANGLE]) slide(at + field, to + field);
    if (words[at + ID] === words[VIEWER]) for (let field = EYE_Z; field <= WEAPON_Y; field++) slide(field);
  }
}

/** With a fraction of a tic, heights and places lie on a straight line to the next tic's. It reads a signal. */
export function gameWordsAt(game: GamePart, time: number, endTic: number): Int32Array {
  const tic = Math.max(Math.min(Math.floor(time), endTic), 0);
  const lit = game.view(allowFlashing.value ? tic : tic - (tic % CALM_LIGHT_TICS));
  const words = game.view(tic).slice();
  for (let at = HEADER_WORDS + LIGHT; at < thingsStart(words); at += SECTOR_WORDS) words[at] = lit[at];
  if (time > tic && tic < endTic) slideTowards(words, game.view(tic + 1), time - tic);
  return words;
}
