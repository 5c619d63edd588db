/** Game time as players write it, and the demo's tics that it stands for. */
import type { LevelVisit } from '../engine/review-types.ts';
import { TICS_PER_SECOND } from '../model/pacing.ts';

const two = (value: number) => String(value).padStart(2, '0');

/** `1:23`, or `1:02:03`. */
export function roughTime(tics: number): string {
  const seconds = Math.floor(Math.max(tics, 0) / TICS_PER_SECOND);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** `1:23.46` */
export const exactTime = (tics: number): string =>
  `${roughTime(tics)}.${two(Math.round(((Math.max(tics, 0) % TICS_PER_SECOND) * 100) / TICS_PER_SECOND))}`;

export const lastTicOf = ({ firstTic, tics }: LevelVisit): number => firstTic + Math.max(tics - 1, 0);

/** A tic between levels belongs to the next. */
export const visitAt = (levels: readonly LevelVisit[], tic: number): LevelVisit =>
  levels.find((each) => tic <= lastTicOf(each)) ?? levels[levels.length - 1];

/** The game's clock stands still during a pause. */
export const levelTicOf = ({ firstTic, pauses }: LevelVisit, tic: number): number =>
  pauses.reduce((left, pause) => left - Math.max(0, Math.min(pause.tics, tic - pause.tic)), tic - firstTic);

export const ticOf = ({ firstTic, pauses }: LevelVisit, levelTic: number): number =>
  pauses.reduce((tic, pause) => (pause.tic <= tic ? tic + pause.tics : tic), firstTic + levelTic);

export const lengthOf = (visit: LevelVisit): number => levelTicOf(visit, visit.firstTic + visit.tics);

/** A map that is played more than once says which time this is. */
export function visitName(levels: readonly LevelVisit[], visit: LevelVisit): string {
  const same = levels.filter(({ map }) => map === visit.map);
  return same.length > 1 ? `${visit.map}, attempt ${same.indexOf(visit) + 1}` : visit.map;
}

const MAP = /\b(?:e(\d+) ?m(\d+)|(?:map|level|lv|m) ?(\d+))\b:?/;
const TIME = /^(?:(?:(\d+):)?(\d*):)?(\d+(?:[.,]\d+)?) ?s?$/;
const EXAMPLE = 'Type a time such as 1:23 or 1:23.45, or a map and a time, such as MAP07 1:23.';

function readTyped(text: string): { map?: string; tics: number } {
  const typed = text.toLowerCase();
  const [written, episode, mission, number] = MAP.exec(typed) ?? [];
  const map = written && (episode ? `E${Number(episode)}M${Number(mission)}` : `MAP${two(Number(number))}`);
  const rest = typed
    .replace(MAP, ' ')
    .replace(/\b(at|in|on|of)\b|[@()]/g, ' ')
    .replace(/^[\s,]+|[\s,.]+$/g, '');
  const time = TIME.exec(map ? rest.replace(/^- +| +-$/, '') || '0' : rest);
  if (!time) throw new Error(EXAMPLE);
  const [hours, minutes, seconds] = time.slice(1).map((part = '') => Number(part.replace(',', '.')));
  if ((time[2] !== undefined && seconds >= 60) || (time[1] !== undefined && minutes >= 60)) throw new Error(EXAMPLE);
  return { map, tics: Math.round((hours * 3600 + minutes * 60 + seconds) * TICS_PER_SECOND) };
}

/**
 * A time without a map is in the level on show. If that is too short, it counts from the start of the run, and `note`
 * says so. Throws an Error that says why if there is no such moment.
 */
export function findTime(
  text: string,
  levels: readonly LevelVisit[],
  shown: LevelVisit,
): { tic: number; note?: string } {
  const { map, tics } = readTyped(text);
  const at = (visit: LevelVisit, levelTic: number) => Math.min(ticOf(visit, levelTic), lastTicOf(visit));
  const visits = [shown, ...levels].filter((each) => each.map === (map ?? shown.map));
  if (visits.length === 0) throw new Error(`This run does not visit ${map}.`);
  const fitting = visits.find((each) => tics <= lengthOf(each));
  if (fitting) return { tic: at(fitting, tics) };
  const tooLate = `${visits[0].map} lasts only ${exactTime(Math.max(...visits.map(lengthOf)))}`;
  if (map || levels.length === 1) throw new Error(`${tooLate}.`);
  let left = tics;
  for (const visit of levels) {
    if (left <= lengthOf(visit))
      return { tic: at(visit, left), note: `${tooLate}, so this is ${roughTime(tics)} into the whole run.` };
    left -= lengthOf(visit);
  }
  throw new Error(`${tooLate}, and the whole run ${roughTime(tics - left)}.`);
}
