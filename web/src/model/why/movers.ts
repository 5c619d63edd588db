/** Why a moving floor or ceiling did not jam, or lift a thing, or make it flicker. */
import type { Box, Frame, Line, Run, ThingState } from '../../engine/types.ts';
import { movingSectors, planeMoves } from '../per-run.ts';
import { formatNumber, plural, sectorName, thingName } from '../words.ts';
import { distanceFrom, isAlongside, normalOf, reachTowards } from './lines.ts';
import type { Reason } from './reason.ts';

/** A real map has too many checks to list for a whole run. */
const TICS_READ = 200;

/** No position of the grid brings a thing this far from a sector into its squares. */
const BEYOND_ANY_GRID = 160;

const away = ({ x, y }: ThingState, box: Box) => Math.max(box.west - x, x - box.east, box.south - y, y - box.north, 0);

/** The ledges and lower ceilings beside a thing, nearest first. A `gap` below 0 is an overlap. */
function edgesBeside(run: Run, frame: Frame, thing: ThingState) {
  return run.level.lines
    .filter((line) => line.back >= 0 && isAlongside(line, thing, thing.radius))
    .map((line) => {
      const [front, back] = [frame.sectors[line.front], frame.sectors[line.back]];
      return {
        line,
        gap: Math.abs(distanceFrom(line, thing)) - reachTowards(line, thing.radius),
        floor: Math.max(front.floor, back.floor),
        ceiling: Math.min(front.ceiling, back.ceiling),
        isMover: movingSectors(run).some((id) => id === line.front || id === line.back),
      };
    })
    .sort((a, b) => a.gap - b.gap);
}

function situationOf(run: Run, frame: Frame, thing: ThingState) {
  const edges = edgesBeside(run, frame, thing);
  const under = [frame.sectors[thing.sector], ...edges.filter(({ gap }) => gap < 0)];
  const room = Math.min(...under.map(({ ceiling }) => ceiling)) - Math.max(...under.map(({ floor }) => floor));
  const ledge = edges.find(({ floor, ceiling, isMover, gap }) =>
    thing.type.hangs ? ceiling < thing.z + thing.height : floor > thing.z && (gap < 0 || !isMover),
  );
  const isStuck = room < thing.height;
  return { thing, room, ledge, isStuck, isAtRisk: (isStuck && thing.status === 'alive') || (ledge?.gap ?? 0) < 0 };
}
type Situation = ReturnType<typeof situationOf>;

/** With no subject: the thing that is nearest to showing a bug. */
function likeliest(run: Run, frame: Frame): Situation | undefined {
  const things = frame.things.filter(
    (thing) => thing && !thing.type.missile && thing.id !== run.player,
  ) as ThingState[];
  const box = run.level.sectors[movingSectors(run)[0]]?.bounds ?? run.level.bounds;
  const nearest = things.sort((a, b) => away(a, box) - away(b, box)).slice(0, 16);
  const situations = nearest.map((thing) => situationOf(run, frame, thing));
  return situations.find(({ isAtRisk }) => isAtRisk) ?? situations[0];
}

function explainFit({ thing, room }: Situation, name: string): Reason {
  if (thing.status !== 'alive')
    return {
      cause: `Only things that can be shot get in the way, and ${name} is not one`,
      advice: 'Use a monster instead',
    };
  return {
    cause: `${name} is ${formatNumber(thing.height)} units tall and has ${formatNumber(room)} of room, so it fits`,
    advice: 'Put it under a lower ceiling',
  };
}

/** The shortest move along the map's axes that closes the gap: `5 units east`. */
function wayTo(line: Line, thing: ThingState, gap: number): string {
  const { x, y } = normalOf(line);
  const [part, names] = Math.abs(x) > Math.abs(y) - 0.001 ? [x, ['west', 'east']] : [y, ['south', 'north']];
  return `${plural(Math.floor(gap / Math.abs(part) + 0.001) + 1, 'unit')} ${names[Number(part * distanceFrom(line, thing) < 0)]}`;
}

function explainClearance({ thing, ledge }: Situation, name: string): Reason {
  const edge = thing.type.hangs ? 'lower ceiling' : 'ledge';
  if (!ledge || ledge.gap < 0)
    return {
      cause: `${name} has no ${thing.type.hangs ? 'lower ceiling' : 'higher floor'} in its box to jump to`,
      advice: `Put it where its box overlaps a ${edge} and its centre does not`,
    };
  return {
    cause: `${name}’s box does not overlap the ${edge}`,
    advice: `Move it ${wayTo(ledge.line, thing, ledge.gap)}`,
  };
}

/** `topic` is the chapter, if the scene belongs to one. */
export function explainMover(run: Run, subject: number, topic?: string): Reason {
  const [move] = planeMoves(run);
  const frame = run.frame(move ? move.tic - 1 : run.endTic);
  const chosen = frame.things[subject] ?? run.frame(run.endTic).things[subject];
  const situation = chosen ? situationOf(run, frame, chosen) : likeliest(run, frame);
  if (!move && !situation?.isAtRisk && !topic)
    return {
      cause: 'Nothing is fired, and no floor or ceiling moves',
      advice: 'Fire a shot, or set a lift or a door moving',
    };
  if (!situation)
    return { cause: 'No thing stands near what moves', advice: 'Put an item against a ledge, close to it' };

  const { thing, isStuck, isAtRisk } = situation;
  const name = thingName(run, thing.id);
  const isAboutFit = topic ? topic === 'blocking' : thing.status === 'alive' && !situation.ledge;
  const explainSafety = () => (isAboutFit ? explainFit : explainClearance)(situation, name);
  if (!move && !isAtRisk && !isAboutFit) return explainSafety();
  if (!move)
    return { cause: `Doom checks ${name} only when something near it moves`, advice: 'Set a lift or a crusher going' };
  if (thing.type.noBlockmap)
    return {
      cause: `Doom leaves this kind of thing out of its grid, so no lift ever finds it`,
      advice: 'Use a candle instead',
    };

  const events = run.find(['thing-clipped', 'scan-ended'], move.tic, move.tic + (run.map ? 0 : TICS_READ));
  const own = events.filter((event) => event.thing === thing.id);
  const clipAt = own.findIndex(({ kind }) => kind === 'thing-clipped');
  const mover = sectorName(run, move.sector);
  if (clipAt < 0) {
    if (!isAtRisk && !isStuck) {
      const { cause, advice } = explainSafety();
      return { cause, advice: `${advice}, near ${mover}` };
    }
    return {
      cause: `${name} is outside ${mover}’s squares, so it is never checked`,
      advice: `Move it nearer to ${mover}${away(thing, run.level.sectors[move.sector].bounds) < BEYOND_ANY_GRID ? ', or move the grid' : ''}`,
    };
  }

  const overhangs = (state?: ThingState, tic = 0) => state && state.z > run.frame(tic).sectors[state.sector].floor;
  const lastTic = planeMoves(run).at(-1)?.tic ?? run.endTic;
  if (
    !isAboutFit &&
    topic !== 'snapping' &&
    !thing.type.hangs &&
    overhangs(run.frame(lastTic).things[thing.id], lastTic)
  )
    return {
      cause: `Nothing solid enters ${name}’s box while it overhangs the drop`,
      advice: 'Move something solid under it',
    };
  if (topic === 'flicker' && !isAtRisk)
    return {
      cause: `${name} has only one floor to lie on`,
      advice: 'Move it until its box is on the ledge and its centre is not',
    };

  const [stop, clip] = [own[clipAt - 1], own[clipAt]];
  if (isAtRisk && clip.kind === 'thing-clipped' && clip.endedEarly && stop?.kind === 'scan-ended') {
    const obstacle = stop.other >= 0 ? thingName(run, stop.other) : 'a wall or fence';
    return {
      cause: `Doom’s check stops at ${obstacle}, before it finds the ${isStuck ? 'low ceiling' : 'ledge'}`,
      advice: 'Move that out of its box',
    };
  }
  const blocked = planeMoves(run).find(({ wasUndone, blocker }) => wasUndone && blocker >= 0);
  if (blocked)
    return {
      cause: `${thingName(run, blocked.blocker)} is really being squeezed`,
      advice: 'Put it under a low ceiling next door instead',
    };
  if (isStuck && thing.status === 'alive')
    return move.isCeiling && move.target > move.from
      ? { cause: 'Nothing can stop a ceiling that rises by full steps', advice: 'Move a floor instead' }
      : { cause: `The first step makes enough room for ${name}`, advice: 'Lower its ceiling further' };
  return explainSafety();
}
