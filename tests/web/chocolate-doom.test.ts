import { describe, expect, test } from 'vitest';
import { loadEngine } from '../../web/src/engine/index.ts';
import { exportWad } from '../../web/src/engine/wad.ts';
import { loadExhibit } from '../../web/src/model/catalogue.ts';
import { fire, look, play, run, turnLeft, use, wait } from '../links/chocolate-doom.ts';

/** The game's own numbers for kinds of thing. */
const [MANCUBUS, FIREBALL, IMP, PUFF, CANDLE, CORPSE] = [8, 9, 11, 37, 99, 116];

const engine = await loadEngine();
const find = (world, kind) => world.things.find(({ type }) => type === kind);

async function playExhibit(id, keys, options) {
  const { wad } = await exportWad(engine.run((await loadExhibit(id)).scene).run);
  return play(wad, keys.flat(), options);
}

describe.concurrent('in Chocolate Doom, with only a player’s keys,', () => {
  test('a fireball comes through the wall', async () => {
    const outAndBack = [run(16, 0, 40), run(10, 50), wait(70), run(16, -50), run(16, 0, -40)];
    const worlds = await playExhibit('shoot-the-wall', [...outAndBack, ...Array(6).fill([...look, ...wait(4)])]);
    const wall = { y: 70, halfLength: 120 };
    const crossings = worlds.flatMap((world) => {
      const from = find(world, MANCUBUS);
      const beyond = world.things.filter(({ type, y }) => type === FIREBALL && y < wall.y && from.y > wall.y);
      return beyond.map(({ x, y }) => from.x + ((x - from.x) * (wall.y - from.y)) / (y - from.y));
    });
    expect(Math.min(...crossings.map(Math.abs))).toBeLessThan(wall.halfLength - 20);
  });

  test('a bullet stops in mid-air', async () => {
    const [world] = await playExhibit('ghost-wall', [wait(20), fire, wait(4), look]);
    expect(Math.floor(find(world, PUFF).x)).toBe(5457);
    expect(find(world, IMP).health).toBe(60);
  });

  test('a distant imp holds up the platform', async () => {
    const keys = [wait(4), use, wait(60), look];
    const [[held], [free]] = await Promise.all(
      [false, true].map((noMonsters) => playExhibit('stuck-imp', keys, { noMonsters })),
    );
    expect([held.floors[1], free.floors[1]]).toEqual([48, 0]);
  });

  test('the candle jumps to the ledge', async () => {
    const worlds = await playExhibit('jumping-candle', [wait(4), look, use, wait(20), look]);
    expect(worlds.map((world) => find(world, CANDLE).z)).toEqual([0, 64]);
  });

  test('the corpse drops and comes back as the player walks under it and away', async () => {
    const pressSwitch = [wait(4), turnLeft(90), run(3, 25), wait(25), use, run(3, -25), wait(25), turnLeft(270)];
    const [under, away] = [
      [run(14, 25), wait(8), look],
      [run(10, -25), wait(10), look],
    ];
    const worlds = await playExhibit('blinking-corpse', [...pressSwitch, look, ...under, ...away, ...under]);
    expect(worlds.map((world) => find(world, CORPSE).z)).toEqual([48, 0, 48, 0]);
  });
});
