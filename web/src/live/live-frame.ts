/** A moment of a live game, as the plan's drawings take it. */
import { UNIT } from '../engine/frames.ts';
import type { LiveGame } from '../engine/live.ts';
import type { Frame, ThingState, ThingStatus, ThingType } from '../engine/types.ts';
import * as layout from '../view/game-moment.ts';

const [TYPE, STATUS, RADIUS, HEIGHT] = [1, 2, 6, 7];
const statuses: ThingStatus[] = ['exploded', 'removed', 'gibs', 'corpse', 'flying', 'alive', 'solid', 'loose'];
const UNKNOWN = { floor: 0, ceiling: 0, dx: 0, dy: 0, dz: 0, sector: -1 };

/** Its things are in no order. Puffs, blood and fog are left out. */
export function liveFrame(game: LiveGame, types: readonly ThingType[], time: number): Frame & { player?: ThingState } {
  const words = layout.gameWordsAt(game.part, time, Infinity);
  const byNumber = new Map(types.map((type) => [type.editorNumber, type]));
  const shot = types.find(({ missile }) => missile);
  const start = layout.thingsStart(words);
  const sectors = Array.from({ length: words[layout.SECTOR_COUNT] }, (_, i) => {
    const at = layout.HEADER_WORDS + i * layout.SECTOR_WORDS;
    return { floor: words[at + layout.FLOOR] / UNIT, ceiling: words[at + layout.CEILING] / UNIT, busy: false };
  });
  const things: ThingState[] = [];
  for (let at = start; at < words.length; at += layout.THING_WORDS) {
    const [status, number] = [statuses[words[at + STATUS]], game.editorNumbers[words[at + TYPE]]];
    const type = status === 'flying' || status === 'exploded' ? shot : number > 0 && byNumber.get(number);
    if (!type) continue;
    const [x, y, z, radius, height] = [layout.X, layout.Y, layout.Z, RADIUS, HEIGHT].map((i) => words[at + i] / UNIT);
    const angle = ((words[at + layout.ANGLE] >>> 0) * 360) / 2 ** 32;
    const solid = status === 'alive' || status === 'solid';
    things.push({
      ...UNKNOWN,
      id: words[at + layout.ID],
      type,
      status,
      x,
      y,
      z,
      radius,
      height,
      angle,
      solid,
      health: +solid,
    });
  }
  return { tic: words[1], sectors, things, player: things.find(({ id }) => id === words[layout.VIEWER]) };
}
