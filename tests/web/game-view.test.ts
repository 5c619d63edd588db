/** The player's view of the whole game, with the art that the build takes from Freedoom. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openLiveGame } from '../../web/src/engine/live.ts';
import { standIn } from '../../web/src/engine/stand-in.ts';
import { openWad } from '../../web/src/engine/wad.ts';
import { FREEDOOM } from '../engine/support.ts';
import { COVER, engine } from '../live/support.ts';
import { artNamed, openScreen } from './screen.ts';

const screen = await openScreen();

async function played(scene, tics, wish = {}) {
  const game = await openLiveGame(scene);
  for (let tic = 0; tic < tics; tic++) game.tic(wish);
  return { game, run: { ...scene, game: game.part, endTic: Infinity } };
}

const photograph = (run, time) => Buffer.from(screen.photograph({ run, time, hitboxes: false }, 320).data);

test.each([
  ['doom2', FREEDOOM, ['MAP01', 'MAP07', 'MAP15', 'MAP24', 'MAP30']],
  ['doom', FREEDOOM.replace('freedoom2', 'freedoom1'), ['E1M1', 'E2M3', 'E3M1', 'E4M2']],
])('the art that stands in for %s draws maps just as all of Freedoom does', async (name, file, maps) => {
  const wad = await openWad(readFileSync(file));
  const [iwad, art] = [await standIn(name), artNamed(`whole-${name}`)];
  for (const map of maps) {
    const { game, run } = await played(engine.run(`scene 1\nmap ${map} ${wad.hash}\n`, { wad }).run, 60, {
      turn: 7,
      shoots: true,
    });
    const alone = { ...run, game: { ...game.part, files: [iwad.bytes, game.wad], standIn: name } };
    screen.setArt('later', undefined);
    const [whole, plain] = [photograph(run, 60), photograph(alone, 60)];
    screen.setArt('later', art);
    expect(photograph(alone, 60).equals(whole), map).toBe(true);
    expect(plain.equals(whole), map).toBe(false);
  }
});

test('the picture moves between tics, reddens with pain, and gives way to a scene again', async () => {
  screen.setArt('later', artNamed('live'));
  const scene = engine.run(COVER).run;
  const still = photograph(scene, 0);
  const { game, run } = await played(scene, 30, { turn: 3 });
  expect(new Set([29, 29.5, 30].map((time) => photograph(run, time).toString('base64'))).size).toBe(3);

  const redness = () =>
    photograph(run, game.status.tics).reduce((sum, value, i) => sum + [value, -value, 0, 0][i % 4], 0) / (320 * 240);
  const calm = redness();
  while (game.status.health === 100) game.tic();
  expect(redness()).toBeGreaterThan(calm + 20);
  expect(photograph(scene, 0).equals(still)).toBe(true);
});
