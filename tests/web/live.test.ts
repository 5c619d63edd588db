/** Live play. `make conformance-live` plays its demos in the real engine. */
import { afterEach, expect, test, vi } from 'vitest';
import { openDemo } from '../../web/src/engine/demo.ts';
import { NEXT_WEAPON } from '../../web/src/engine/live.ts';
import { liveFrame } from '../../web/src/live/live-frame.ts';
import { Session, sessionFor } from '../../web/src/live/session.ts';
import { allowFlashing } from '../../web/src/model/preferences.ts';
import { gameWordsAt, HEADER_WORDS, LIGHT } from '../../web/src/view/game-moment.ts';
import { ARENA, CORPSE, COVER, engine, flickerScene, open, randomPlayer } from '../live/support.ts';

const [FIST, PISTOL, SHOTGUN, CHAINGUN, LAUNCHER, PLASMA] = [0, 1, 2, 3, 4, 5];
const ROOM = 'scene 1\nsector room floor 0 ceiling 128 rect 0 0 512 256\nthing player player 64 128\n';
const frameOf = (game, time = game.status.tics) => liveFrame(game, engine.thingTypes, time);

function play(game, tics, wish = {}) {
  for (let tic = 0; tic < tics; tic++) game.tic(wish);
  return game.status;
}

afterEach(() => {
  vi.unstubAllGlobals();
  allowFlashing.value = false;
});

test('the tally counts the shots that are seen behind the wall, and the first comes soon', async () => {
  const game = await open(COVER);
  const [seen, behind] = [new Set(), new Set()];
  let first = 0;
  while (!game.status.isDead) {
    game.tic();
    for (const { id, x, y, status } of frameOf(game).things.filter(({ type }) => type.missile)) {
      seen.add(id);
      if (status === 'flying' && x < -180 && x > -200 && Math.abs(y) < 112) behind.add(id);
    }
    first ||= game.status.through && game.status.tics;
  }
  const { fired, through, hits } = game.status;
  expect([fired, through]).toEqual([seen.size, behind.size]);
  expect(hits).toBeGreaterThan(2);
  expect(hits).toBeLessThan(through);
  expect(first).toBeLessThan(10 * 35);
});

test('under rules that mend the bug nothing comes through, and only a real port’s rules can be saved', async () => {
  for (const rules of ['mbf', 'vanilla+zdoom-steps']) {
    const game = await open(COVER, { rules });
    expect(play(game, 2000)).toMatchObject({ through: 0, health: 100 });
    expect(game.status.fired).toBeGreaterThan(20);
    expect(game.isRecordable).toBe(rules === 'mbf');
    if (!game.isRecordable) expect(game.demo).toThrow('no port has just this scene');
  }
});

test.each(['vanilla', 'boom'])('in %s the player is armed, and changes weapon', async (rules) => {
  const game = await open(ROOM, { rules });
  const after = (wish) => play(game, 1, wish) && play(game, 45).weapon;
  expect(after({})).toBe(SHOTGUN);
  expect([1, 2, 3, 4, 5].map(() => after({ weapon: NEXT_WEAPON }))).toEqual([CHAINGUN, LAUNCHER, PLASMA, FIST, PISTOL]);
  expect([after({ weapon: 7 }), after({ weapon: 3 })]).toEqual([PISTOL, SHOTGUN]);
  expect(play(game, 1150, { shoots: true })).toMatchObject({ weapon: PLASMA, fired: 0 });
});

test('turns too fine for a demo add up', async () => {
  const game = await open(ROOM);
  play(game, 300, { turn: 0.3 });
  expect(frameOf(game).player.angle).toBeCloseTo(90, 5);
});

test('the player starts where the scene puts them, and a scene without one is refused', async () => {
  expect(frameOf(await open(`${ROOM}at 0 place player 300 100\n`)).player).toMatchObject({ x: 300, y: 100 });
  await expect(async () => open(ROOM.replace(/thing.*/, ''))).rejects.toThrow(/player/);
});

test('an exit ends the game', async () => {
  const game = await open(`${ROOM.replace('64 128', '480 128')}line exit 512 256 512 0 special 11\n`);
  play(game, 5);
  expect(play(game, 20, { uses: true })).toMatchObject({ hasLeft: true, tics: 6 });
});

test('the demo plays back to the same end, through deaths', async () => {
  const [game, keys] = [await open(ARENA), randomPlayer(3)];
  let wasDead = false;
  for (let tic = 0; tic < 3000; tic++) {
    game.tic(keys());
    wasDead ||= game.status.isDead;
  }
  const [iwad, ...files] = game.part.files;
  const demo = await openDemo(game.demo(), { iwad, files });
  demo.play();
  const { x, y } = frameOf(game).player;
  expect(wasDead).toBe(true);
  expect(demo.summary.played).toBe(3000);
  expect(demo.dump()).toContain(`thing 0 ${x * 65536} ${y * 65536} `);
});

test('between tics things glide, and lights never flash three times a second', async () => {
  const game = await open(
    ROOM.replace('128 rect', '128 light 255 type 17 rect') +
      'sector dim floor 0 ceiling 128 light 96 rect 512 0 600 256\n',
  );
  const { tics } = play(game, 10, { forward: 50 });
  const [before, between, after] = [tics - 1, tics - 0.75, tics].map((time) => frameOf(game, time).player.x);
  expect(after).toBeGreaterThan(before + 4);
  expect(between).toBeCloseTo(0.75 * before + 0.25 * after, 3);
  const changes = () => {
    const lights = Array.from(
      { length: 350 },
      () => gameWordsAt(game.part, play(game, 1).tics, Infinity)[HEADER_WORDS + LIGHT],
    );
    return lights
      .flatMap((light, i) => (i && light !== lights[i - 1] ? i : []))
      .map((at, i, all) => at - (all[i - 1] ?? -99));
  };
  expect(Math.min(...changes())).toBeGreaterThanOrEqual(6);
  allowFlashing.value = true;
  expect(Math.min(...changes())).toBe(4);
});

/** Runs a session's clock for some seconds, at so many frames a second. */
function runClock(session, seconds, rate, wish = () => ({})) {
  let next: ((now: number) => void) | undefined;
  vi.stubGlobal('requestAnimationFrame', (callback) => {
    next = callback;
    return 1;
  });
  vi.stubGlobal('cancelAnimationFrame', () => {
    next = undefined;
  });
  session.play(wish);
  for (let frame = 0; frame <= seconds * rate; frame++) next?.((frame * 1000) / rate);
  session.pause();
}

const sessionOf = async (text) => new Session(engine.run(text).run, await open(text));

test.each([20, 60, 144])('at %i frames a second the game runs 35 tics a second', async (rate) => {
  const session = await sessionOf(ROOM);
  runClock(session, 10, rate);
  expect(Math.abs(session.game.status.tics - 351)).toBeLessThanOrEqual(1);
});

test('a dead player is offered another try, which keeps the tally and the recording', async () => {
  const session = await sessionOf(COVER);
  runClock(session, 600, 20);
  const { tics, through } = session.game.status;
  expect(session.phase.value).toBe('dead');
  runClock(session, 1, 20);
  expect(session.game.status).toMatchObject({ health: 100, weapon: SHOTGUN, through, isDead: false });
  expect(session.game.status.tics).toBeGreaterThan(tics);
});

test('the corpse flickers over a player who walks under it, though never three times a second', async () => {
  const session = await sessionOf(CORPSE);
  const { game } = session;
  play(game, 10, { turn: 9 });
  play(game, 12, { forward: 25 });
  play(game, 20, { uses: true });
  const corpse = () => frameOf(game).things.find(({ type }) => type.name === 'dead-imp');
  expect(corpse().z).toBe(48);
  // Steering for the edge of its box keeps the player going in and out.
  const steer = () => {
    const { x, y } = frameOf(game).player;
    return { sideways: x < corpse().x - 36 ? 40 : -40, forward: y < corpse().y ? 10 : -10 };
  };
  runClock(session, 6, 60, steer);
  expect(game.status.flickers).toBeGreaterThan(3);
  expect(game.status.flickers).toBeLessThanOrEqual(6 * 5);
});

test('each scene keeps its own game, and other rules or settings make another scene', async () => {
  const wake = (options = {}, isAfresh = false) =>
    sessionFor(engine.run(flickerScene('lift-edge'), options).run, isAfresh);
  const first = await wake();
  expect((await wake({ rules: 'boom' })).game.complevel).toBe(9);
  expect((await wake({ values: { corpse_x: 200 } })) === first).toBe(false);
  expect((await wake()) === first).toBe(true);
  expect((await wake({}, true)) === first).toBe(false);
});

test('the plan has the switch that was added', async () => {
  const { scene, run } = await sessionFor(engine.run(flickerScene('things-first')).run, true);
  expect([scene, run].map(({ level }) => level.lines.filter(({ special }) => special).length)).toEqual([0, 4]);
});
