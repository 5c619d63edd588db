/** What the page says of each kind of bug. */
import type { BugKind, DemoBug, Review } from '../engine/review-types.ts';
import type { IncidentKind } from '../engine/types.ts';
import { capitalise } from '../model/words.ts';

interface Kind {
  /** Its name in a clip. */
  incident: IncidentKind;
  /** The id of its story. */
  story: string;
  /** Follows the thing's name. */
  deed: string;
  /** Follows "Yes," and "No,", under other rules. */
  again: string;
  spared: string;
}

export const kinds: Record<BugKind, Kind> = {
  fireball: {
    incident: 'wall-crossed',
    story: 'fireballs',
    deed: 'went through a wall',
    again: 'it goes through the wall there too',
    spared: 'it does not go through the wall',
  },
  barrier: {
    incident: 'ghost-hit',
    story: 'barriers',
    deed: 'shot a wall that was not there',
    again: 'the shot stops in mid-air there too',
    spared: 'the shot is not stopped in mid-air',
  },
  'lost-wall': {
    incident: 'lost-wall',
    story: 'barriers',
    deed: 'shot through a wall',
    again: 'the shot goes through the wall there too',
    spared: 'the shot does not go through the wall',
  },
  'remote-crush': {
    incident: 'remote-crush',
    story: 'blocking',
    deed: 'was crushed from afar',
    again: 'the crusher reaches it there too',
    spared: 'the crusher does not reach it',
  },
  blocked: {
    incident: 'wrong-block',
    story: 'blocking',
    deed: 'jammed a floor or a door',
    again: 'it jams there too',
    spared: 'nothing jams',
  },
  snap: {
    incident: 'snap',
    story: 'snapping',
    deed: 'jumped up by itself',
    again: 'it jumps there too',
    spared: 'it stays where it is',
  },
  flicker: {
    incident: 'flicker',
    story: 'flicker',
    deed: 'flickered up and down',
    again: 'it flickers there too',
    spared: 'it does not flicker',
  },
};

function deedOf({ kind, rise, emerged, damage }: DemoBug): string {
  if (kind === 'snap' && rise < 0) return 'dropped off a ledge';
  return kind === 'fireball' && !emerged && damage === 0 ? 'vanished into a wall' : kinds[kind].deed;
}

export const headlineOf = (bug: DemoBug): string => `${capitalise(bug.thing)} ${deedOf(bug)}`;

export const isHitscan = ({ kind }: DemoBug): boolean => kind === 'barrier' || kind === 'lost-wall';

/** A snap that is also a flicker counts once. */
export const distinctBugs = ({ bugs, groups }: Review): DemoBug[] =>
  groups.flatMap((group) => group.bugs.map((index) => bugs[index]));
