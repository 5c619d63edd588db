/** What stands in for a scene's timeline in live play. */
import { expect, test } from 'vitest';
import { openReview } from '../../web/src/engine/review-module.ts';
import { sampleDemos } from '../../web/src/engine/sample-demos.ts';
import { standIn } from '../../web/src/engine/stand-in.ts';
import { exportWad } from '../../web/src/engine/wad.ts';
import { liveFrame } from '../../web/src/live/live-frame.ts';
import { notesOn } from '../../web/src/live/notes.ts';
import { look, play } from '../links/chocolate-doom.ts';
import { ARENA, engine, flickerScene, open, randomPlayer } from '../live/support.ts';

const ROOM = 'scene 1\nsector room floor 0 ceiling 128 rect 0 0 512 256\nthing player player 64 128\n';
const frameOf = (game) => liveFrame(game, engine.thingTypes, game.status.tics);
const notesFor = async (text) => notesOn(engine.run(text).run, await open(text)).join(' ');

/** Presses Use where the game starts, if asked to, and then runs in and out of the bug's thing. */
async function visit(text, uses = true) {
  const game = await open(text);
  const bug = engine.run(text).run.incidents.findLast(({ kind }) => kind === 'flicker' || kind === 'snap');
  for (const wish of [{}, {}, { uses }]) game.tic(wish);
  for (let tic = 0; tic < 150; tic++) {
    const { x, y, angle } = frameOf(game).player;
    const way = Math.atan2(bug.y - y, bug.x - x) - (angle * Math.PI) / 180;
    const speed = Math.max(Math.abs(bug.x - x), Math.abs(bug.y - y)) > 36 ? 40 : -40;
    game.tic({ forward: Math.round(speed * Math.cos(way)), sideways: Math.round(-speed * Math.sin(way)) });
  }
  return game.status;
}

test.each(['lift-edge', 'things-first', 'frozen-flicker'])('in %s the switch leads to flicker', async (name) => {
  expect((await visit(flickerScene(name))).flickers).toBeGreaterThan(0);
  expect(await visit(flickerScene(name), false)).toMatchObject({ snaps: 0, flickers: 0 });
  expect(await notesFor(flickerScene(name))).toMatch(/^You start facing a switch\. Press E.*step in and out/);
});

test('the movers’ bugs can be met in scenes cut out of the sample demo', async () => {
  const sample = await sampleDemos[0].load();
  const tour = await openReview(sample.demo.bytes, { iwad: await standIn(sample.standIn), files: sample.files });
  const cutOut = (kind) => tour.cutOut(tour.groups.find(({ chief }) => tour.bugs[chief].kind === kind).chief);
  expect((await visit(cutOut('flicker'))).flickers).toBeGreaterThan(0);
  expect((await visit(cutOut('snap'))).snaps).toBeGreaterThan(0);
  const blocked = await open(cutOut('blocked'));
  for (let tic = 0; tic < 20; tic++) blocked.tic({ uses: tic === 2 });
  expect(blocked.status.blocks).toBeGreaterThan(0);
});

function lineZeroAndBlocks(bytes) {
  const wad = Buffer.from(bytes);
  const word = (lump, index) => wad.readInt16LE(wad.readInt32LE(wad.lastIndexOf(lump) - 8) + 2 * index);
  const ends = [0, 1].flatMap((end) => [0, 1].map((axis) => word('VERTEXES', 2 * word('LINEDEFS', end) + axis)));
  return [...ends, word('LINEDEFS', 2), ...[0, 1, 2, 3].map((index) => word('BLOCKMAP', index))];
}

test.each([
  ['no named line', '', {}],
  ['a named line', 'line rail 300 168 368 168\n', {}],
  ['a shift of the visitor’s', '', { shift: { x: 5, y: 77 } }],
])('with %s, line 0 and the blocks stay where they were', async (_, more, options) => {
  const text = flickerScene('lift-edge') + more;
  const [game, { wad }] = [await open(text, options), await exportWad(engine.run(text, options).run)];
  expect(game.switches).toBe(1);
  expect(lineZeroAndBlocks(game.wad)).toEqual(lineZeroAndBlocks(wad));
});

test('what is killed at once lies dead, if Doom has such a decoration', async () => {
  const things = 'thing a imp 200 64\nthing b baron 300 128\nthing c demon 400 64\n';
  const text = `${ROOM}${things}at 0 kill a\nat 0 kill b\nat 5 kill c\n`;
  const names = frameOf(await open(text)).things.map(({ type }) => type.name);
  expect(names).toEqual(expect.arrayContaining(['dead-imp', 'baron', 'demon']));
  expect(names).not.toContain('imp');
  expect(await notesFor(text)).toContain('A monster that the scene kills must be shot first.');
});

test('a mover gets its switch though no bug happens, and the page says when there is no room for one', async () => {
  const text = `${ROOM}sector lift floor 64 ceiling 128 rect 300 64 400 192\nat 0 plane lift floor down 1 0\n`;
  const game = await open(text);
  for (let tic = 0; tic < 70; tic++) game.tic({ uses: tic === 2 });
  expect(frameOf(game).sectors[1].floor).toBe(0);
  const cell = 'scene 1\nsector cell floor 0 ceiling 128 rect 0 0 40 40\nthing player player 20 20\n';
  expect(await notesFor(`${cell}at 0 plane cell ceiling down 1 0\n`)).toContain('No switch could be added for 1');
});

test('no pillar is built on the scene’s own start when the player starts elsewhere', async () => {
  // The barrel is out of reach, so the start is chosen afresh.
  const sceneWith = (x, y) => `scene 1
sector hall floor 0 ceiling 128 rect 0 0 400 200
sector niche floor 0 ceiling 32 rect 400 0 480 200
sector lift floor 32 ceiling 128 rect 0 200 480 240
thing player player ${x} ${y}
thing barrel barrel 440 180
at 0 plane lift floor down 1 0
`;
  const counts = [];
  for (let x = 280; x < 384; x += 16)
    for (let y = 24; y < 184; y += 16) counts.push((await open(sceneWith(x, y))).switches);
  expect(new Set(counts)).toEqual(new Set([1]));
});

test('Chocolate Doom keeps in step with a saved game of monsters and a switch', { timeout: 120_000 }, async () => {
  const text = `${ARENA}sector slab floor 0 ceiling 192 rect 300 100 400 200\nat 0 plane slab floor up 1 24\n`;
  const [game, keys] = [await open(text), randomPlayer(5)];
  for (let tic = 0; tic < 400; tic++) game.tic(tic < 3 ? { uses: tic === 2 } : keys());
  const inputs = game.demo().subarray(13, -1);
  const tics = Array.from({ length: inputs.length / 4 }, (_, i) => [...inputs.subarray(4 * i, 4 * i + 4)]);
  const [theirs] = await play(game.wad, [...tics, ...look]);
  game.tic(); // the one that saves the game
  const ours = frameOf(game);
  const placeOf = ({ x, y, z }) => `${x} ${y} ${z}`;
  expect(game.status.fired).toBeGreaterThan(0);
  expect(theirs.floors[2]).toBe(24);
  expect(theirs.floors).toEqual(ours.sectors.map(({ floor }) => floor));
  expect(theirs.things.map(placeOf)).toEqual(expect.arrayContaining(ours.things.map(placeOf)));
});
