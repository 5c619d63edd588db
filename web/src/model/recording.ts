/** Turns buttons and drags into actions on the scene's timeline. */
import type { Run } from '../engine/types.ts';
import { goTo, pause, play } from './playback.ts';
import { run } from './runs.ts';
import { addAction, removeStatements, replaceStatement, setEnd } from './scene-text.ts';
import type { Pair } from './state.ts';
import { editScene, moment, seek } from './store.ts';

/** Commands, each after so many tics, and how long they take in all. */
interface Leg {
  commands: [after: number, command: string][];
  tics: number;
}

/** A drag that comes back by more than this has turned round, and begins a new leg. */
const TURNING_DISTANCE = 3;
const FRICTION = 29 / 32;
const INPUT_PER_UNIT = 32;
const RUNNING_INPUT = 50;
/** From corner to corner of the largest map. */
const LONGEST_WALK = 65536 * Math.SQRT2;

const currentTic = (now: Run) => Math.min(moment.peek().tic, now.endTic);

/** The scene without the statements behind the chosen actions. Only a statement's first action is asked about. */
export function without(now: Run, unwanted: (action: Run['actions'][number]) => boolean): string {
  const firsts = new Map(now.actions.toReversed().map((action) => [action.sourceLine, action]));
  return [...firsts.values()]
    .filter((action) => action.sourceLine > 0 && unwanted(action))
    .sort((a, b) => b.sourceLine - a.sourceLine)
    .reduce((text, { sourceLine }) => replaceStatement(text, sourceLine - 1, null), now.text);
}

const addLeg = (text: string, tic: number, { commands, tics }: Leg) =>
  commands.reduce((sum, [after, command]) => addAction(sum, tic + after, command), setEnd(text, tic + tics));

/** A command that begins with `+N` comes N tics later. */
export function act(commands: string[], tics: number, restart = false): void {
  const now = run.peek();
  if (!now) return;
  const tic = restart ? 0 : currentTic(now);
  const isAction = (words: string[]) => words[words[0] === 'if' ? 2 : 0] === 'at';
  const timed = commands.map((text): Leg['commands'][number] => {
    const [, after = 0, command] = /^(?:\+(\d+) )?(.*)/.exec(text) as string[];
    return [Number(after), command];
  });
  const length = restart ? tics : Math.max(tics, now.endTic - tic);
  editScene((text) =>
    addLeg(restart ? removeStatements(text, isAction) : text, tic, { commands: timed, tics: length }),
  );
  seek(tic);
  play();
}

/** Follows a drag: each new place replans the current leg from the real state at its start. */
function recordDrag(
  text: string,
  tic: number,
  positionAt: (now: Run, tic: number) => Pair,
  plan: (from: Pair, to: Pair) => Leg,
): (to: Pair) => void {
  const gesture = {};
  const start = (base: string, at: number) => ({
    base,
    at,
    from: positionAt(run.peek() as Run, at),
    reach: 0,
    tics: 0,
  });
  let leg: ReturnType<typeof start> | undefined;
  pause();
  return (to) => {
    if (!leg) {
      editScene(() => text, gesture);
      leg = start(text, tic);
    }
    const distanceFrom = ([x, y]: Pair) => Math.hypot(to[0] - x, to[1] - y);
    if (distanceFrom(leg.from) < leg.reach - TURNING_DISTANCE) leg = start((run.peek() as Run).text, leg.at + leg.tics);
    const { base, at } = leg;
    const planned = plan(leg.from, to);
    leg.reach = Math.max(leg.reach, distanceFrom(leg.from));
    leg.tics = planned.tics;
    editScene(() => addLeg(base, at, planned), gesture);
    goTo(at + planned.tics);
  };
}

/** If something else is moving the plane, the drag takes its place from the start. */
export function recordPlane(now: Run, id: number, plane: 'floor' | 'ceiling', speed: number): (to: Pair) => void {
  const tic = currentTic(now);
  const heightAt = (each: Run, at: number) => each.frame(at).sectors[id][plane];
  const isBusy = now.frame(tic).sectors[id].busy || heightAt(now, tic) !== heightAt(now, tic + 1);
  const text = without(now, (action) => /^(trigger|plane)$/.test(action.command) && (isBusy || action.tic >= tic));
  return recordDrag(
    text,
    isBusy ? 0 : tic,
    (each, at) => [0, heightAt(each, at)],
    ([, from], [, to]) => {
      const command = `plane ${now.level.sectors[id].name || id} ${plane} ${to < from ? 'down' : 'up'} ${speed} ${to}`;
      return to === from
        ? { commands: [], tics: 0 }
        : { commands: [[0, command]], tics: Math.floor(Math.abs(to - from) / speed) + 1 };
    },
  );
}

/** Picks the keys to hold: forwards, then backwards for as long, to stop on the spot. The core does the walking. */
export function planWalk([x, y]: Pair, [toX, toY]: Pair): Leg {
  const distance = Math.hypot(toX - x, toY - y);
  if (distance > LONGEST_WALK) throw new Error('that place is further away than any map reaches');
  const angle = (Math.round((Math.atan2(toY - y, toX - x) * 180) / Math.PI) + 360) % 360;
  const inputFor = (tics: number) => (INPUT_PER_UNIT * distance * (1 - FRICTION)) / (tics * (1 - FRICTION ** tics));
  let tics = 1;
  while (inputFor(tics) > RUNNING_INPUT) tics++;
  const walk = (input: number) => `walk ${tics} ${angle} ${Math.round(input)}`;
  const commands: Leg['commands'] = [
    [0, walk(inputFor(tics))],
    [tics, walk(-inputFor(tics) * FRICTION ** tics)],
  ];
  return { commands, tics: 2 * tics };
}

export function recordWalk(now: Run): (to: Pair) => void {
  const tic = currentTic(now);
  const positionAt = (each: Run, at: number): Pair => {
    const player = each.frame(at).things[each.player];
    return [player?.x ?? 0, player?.y ?? 0];
  };
  const text = without(now, (action) => action.command === 'walk' && action.tic >= tic);
  return recordDrag(text, tic, positionAt, planWalk);
}
