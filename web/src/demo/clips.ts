/** Makes the few seconds that show a bug or a time, and says how to stage them. */
import { cutThrough } from '../check/staging.ts';
import type { Clip, DemoBug, LevelVisit, Review } from '../engine/review-types.ts';
import type { Incident, Point } from '../engine/types.ts';
import { type Cues, cues } from '../model/cues.ts';
import { TICS_PER_SECOND } from '../model/pacing.ts';
import type { Region } from '../model/state.ts';
import type { Verdict } from '../model/verdict.ts';
import { engineNames } from '../model/words.ts';
import { exactTime, lastTicOf, levelTicOf, visitAt } from './clock.ts';
import { doubtAt } from './doubt.ts';
import { headlineOf, isHitscan, kinds } from './kinds.ts';
import type { OtherRules, Place } from './place.ts';

export interface Shown {
  /** As it was played, and perhaps under other rules. */
  clips: Clip[];
  visit: LevelVisit;
  /** The frame that the place names. */
  frame: number;
  bug?: DemoBug;
  incident?: Incident;
}

const TICS_BEFORE_BUG = 3 * TICS_PER_SECOND;
const TICS_AFTER_BUG = 1.2 * TICS_PER_SECOND;
const TICS_BEFORE_TIME = 2 * TICS_PER_SECOND;
const TICS_AFTER_TIME = 2 * TICS_PER_SECOND;
/** Other rules soon make another game of it, so their replay starts only this long before. */
const TICS_BEFORE_REPLAY = 10;
/** In map units: the least that the plan shows round its subject, and how far it widens to take in the player. */
const MARGIN = 160;
const PLAYER_REACH = 600;

export const frameOf = ({ firstTic }: Clip, tic: number): number => tic - firstTic + 1;
export const ticAt = ({ firstTic }: Clip, frame: number): number => firstTic + frame - 1;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const nearest = <T extends Point>(to: Point, all: readonly T[]): T | undefined =>
  all.toSorted((a, b) => distance(a, to) - distance(b, to))[0];

export function bugAt({ bugs }: Review, { tic, bug }: Place): DemoBug | undefined {
  if (!bug) return undefined;
  const [kind, x, y] = bug;
  return nearest(
    { x, y },
    bugs.filter((each) => each.tic === tic && each.kind === kind),
  );
}

/** A clip that starts between two jumps sees a flicker's next one as a snap. */
const isOfKind = ({ kind }: Incident, bug: DemoBug) =>
  kind === kinds[bug.kind].incident || (bug.kind === 'flicker' && kind === 'snap');

function incidentOf(clip: Clip, bug: DemoBug): Incident | undefined {
  const frame = frameOf(clip, bug.tic);
  const isThen = (each: Incident) => isOfKind(each, bug) && each.tic <= frame && frame <= each.lastTic;
  return nearest(bug, clip.incidents.filter(isThen));
}

export function regionRound(points: Point[], margin = MARGIN): Region {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return [Math.min(...xs) - margin, Math.min(...ys) - margin, Math.max(...xs) + margin, Math.max(...ys) + margin];
}

function stagingOfBug(clip: Clip, bug: DemoBug) {
  const incident = incidentOf(clip, bug);
  const { things } = clip.frame(frameOf(clip, bug.tic));
  const player = things[clip.player];
  const isShot = bug.kind === 'fireball' || isHitscan(bug);
  const others = [
    isHitscan(bug) && things[incident?.thing ?? -1],
    player && distance(player, bug) < PLAYER_REACH && player,
  ];
  return {
    subject: incident?.thing ?? -1,
    region: regionRound([bug, ...others.filter((each) => typeof each === 'object')]),
    cut: (incident && !isShot && cutThrough(clip, incident)) || undefined,
    layers: { boxes: bug.kind === 'fireball', traces: isHitscan(bug) },
    speed: 1 / 2,
  };
}

function stagingOfTime(clip: Clip) {
  const path = clip.track(clip.player).filter((each) => each !== undefined);
  return {
    subject: -1,
    region: regionRound(path.length > 0 ? path : [{ x: 0, y: 0 }], 2 * MARGIN),
    layers: { boxes: false, traces: false },
    speed: 1,
  };
}

/** `subject` is the thing that it happened to, which has the same number under any rules. */
function verdictUnder(other: Clip, bug: DemoBug, subject: number): Verdict {
  if (subject < 0) return { bug: false, isIdle: true, text: 'The lab cannot tell from so short a replay' };
  const happens = other.incidents.some((each) => isOfKind(each, bug) && each.thing === subject);
  const { again, spared } = kinds[bug.kind];
  return { bug: happens, text: happens ? `Yes, ${again}` : `No, ${spared}` };
}

/** A shot must be the same shot, so it is replayed from after the dice that aimed it were thrown. */
function replayStart(review: Review, bug: DemoBug): number {
  if (isHitscan(bug)) return bug.tic;
  const start = bug.tic - TICS_BEFORE_REPLAY;
  if (bug.kind !== 'fireball') return start;
  const clip = clipWithin(review, bug.tic, start, bug.tic);
  const bornAt = clip.things[incidentOf(clip, bug)?.thing ?? -1]?.bornAt ?? 0;
  return Math.min(bug.tic, ticAt(clip, bornAt) + 1);
}

/** `from` and `to` are cut to the level of `tic`. */
function clipWithin(review: Review, tic: number, from: number, to: number, rules?: OtherRules): Clip {
  const visit = visitAt(review.levels, tic);
  const first = Math.max(Math.round(from), visit.firstTic);
  return review.clip(first, Math.max(1, Math.min(Math.round(to), lastTicOf(visit)) - first + 1), rules);
}

export function showPlace(review: Review, place: Place): Shown {
  const bug = bugAt(review, place);
  const visit = visitAt(review.levels, place.tic ?? 0);
  const tic = Math.min(Math.max(place.tic ?? 0, visit.firstTic), lastTicOf(visit));
  const rules = bug && place.rules;
  const from = bug ? (rules ? replayStart(review, bug) : tic - TICS_BEFORE_BUG) : tic - TICS_BEFORE_TIME;
  const to = tic + (bug ? TICS_AFTER_BUG : TICS_AFTER_TIME);
  const clip = clipWithin(review, tic, from, to);
  const frame = frameOf(clip, tic);
  const clock = (each: number) => exactTime(levelTicOf(visit, ticAt(clip, each)));
  const own: Cues = {
    ...(bug ? stagingOfBug(clip, bug) : stagingOfTime(clip)),
    ...(rules && { speed: 1 / 4 }),
    title: [
      doubtAt(review, tic),
      `${visit.map} at ${clock(frame)}${rules ? `, and in ${engineNames[rules]} (modelled)` : ''}`,
    ]
      .filter(Boolean)
      .join(': '),
    verdict: bug ? { bug: true, text: headlineOf(bug) } : { bug: false, isIdle: true, text: '' },
    hold: bug ? frame : clip.endTic,
    clock,
  };
  cues.set(clip, own);
  const shown = { clips: [clip], visit, frame, bug, incident: bug && incidentOf(clip, bug) };
  if (!bug || !rules) return shown;
  const other = clipWithin(review, tic, from, to, rules);
  cues.set(other, { ...own, verdict: verdictUnder(other, bug, own.subject) });
  return { ...shown, clips: [clip, other] };
}
