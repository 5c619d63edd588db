import { expect, test } from 'vitest';
import { openDemo } from '../../web/src/engine/demo.ts';
import { loadFullEngine } from '../../web/src/engine/full.ts';
import { readDemoHeader } from '../../web/src/engine/review.ts';
import { openReview } from '../../web/src/engine/review-module.ts';
import { sampleDemos } from '../../web/src/engine/sample-demos.ts';
import { standIn } from '../../web/src/engine/stand-in.ts';
import { thingName } from '../../web/src/model/words.ts';

const sample = await sampleDemos[0].load();
const demo = sample.demo.bytes;
const files = [await standIn(sample.standIn), ...sample.files];
const review = (file) => openReview(file, { iwad: files[0], files: files.slice(1) });
const tour = await review(demo);

const chiefs = (played) => played.groups.map(({ chief }) => played.bugs[chief]);
const firstOf = (kind) => chiefs(tour).find((bug) => bug.kind === kind);
const kindsIn = (clip) => clip.incidents.map(({ kind }) => kind);
const sceneKinds = {
  fireball: 'wall-crossed',
  barrier: 'ghost-hit',
  blocked: 'wrong-block',
  snap: 'snap',
  flicker: 'flicker',
};

test('the sample has all five bugs, on the tics that links name, with what hurt the player first', () => {
  expect(tour.doubt).toBeUndefined();
  expect(chiefs(tour).map(({ kind, tic, weight }) => [kind, tic, weight])).toEqual([
    ['fireball', 685, 2],
    ['barrier', 39, 2],
    ['fireball', 725, 1],
    ['flicker', 388, 1],
    ['snap', 143, 1],
    ['blocked', 237, 1],
  ]);
  expect(chiefs(tour).map(({ inView }) => inView)).toEqual([true, true, true, true, true, false]);
  expect(tour.groups[1].bugs.map((bug) => tour.bugs[bug].tic)).toEqual([39, 53, 67]);
});

test('a hit by a fireball that came through a wall names that bug', () => {
  const hits = tour.hits(685, 700);
  expect(hits).toMatchObject([{ damage: 40, bug: tour.groups[0].chief }]);
  expect(hits[0].text).toBe('A mancubus fireball that had come through a wall took 40 health.');
  expect(tour.hits(0, 500)).toEqual([]);
});

test('a clip shows its bug in the right frame, and has the state of playing through', async () => {
  for (const bug of chiefs(tour)) {
    const clip = tour.clip(bug.tic - 70, 105);
    const frame = bug.tic - clip.firstTic + 1;
    const incident = clip.incidents.find(({ kind, tic }) => kind === sceneKinds[bug.kind] && tic === frame);
    expect(incident, bug.text).toMatchObject({ x: bug.x, y: bug.y });
    expect(clip.track(incident.thing)[frame]).toEqual(clip.frame(frame).things[incident.thing]);
    expect(bug.thing).toContain(clip.things[incident.thing].type.name.replace('-', ' '));
    expect(clip.events(frame, true).some((event) => event.thing === incident.thing)).toBe(true);
    const played = await openDemo(demo, { iwad: files[0], files: files.slice(1) });
    played.play(bug.tic + 1);
    expect(clip.dump(frame)).toBe(played.dump());
  }
});

test('a thing keeps one type through a clip, though the game uses its slot again', () => {
  const clip = tour.clip(0, 800);
  for (let frame = 0; frame <= clip.endTic; frame += 5)
    for (const thing of clip.frame(frame).things) if (thing) expect(thing.type).toBe(clip.things[thing.id].type);
  expect(clip.things.filter((thing) => thing?.type.missile).length).toBeGreaterThan(5);
});

test.each([
  ['snap', 'boom', false],
  ['blocked', 'boom', false],
  ['barrier', 'boom', false],
  ['fireball', 'boom', true],
  ['fireball', 'mbf', false],
])('would the %s happen in %s? %s', (kind, rules, happens) => {
  const from = firstOf(kind).tic - 20;
  expect(kindsIn(tour.clip(from, 30))).toContain(sceneKinds[kind]);
  const other = tour.clip(from, 30, rules);
  expect(kindsIn(other).includes(sceneKinds[kind])).toBe(happens);
  expect([other.replayable, other.rules.text]).toEqual([false, rules]);
});

test('each bug is cut out as a scene in which it happens', async () => {
  const engine = await loadFullEngine();
  for (const { chief } of tour.groups) {
    const { kind, x, y } = tour.bugs[chief];
    const { run } = engine.run(tour.cutOut(chief));
    expect(run.incidents).toContainEqual(expect.objectContaining({ kind: sceneKinds[kind], x, y }));
  }
  expect(() => tour.cutOut(999)).toThrow('no bug 999');
});

test('the thing of a cut-out is called by its type', async () => {
  const { run } = (await loadFullEngine()).run(tour.cutOut(tour.bugs.indexOf(firstOf('snap'))));
  expect(thingName(run, run.incidents[0].thing)).toBe('the soulsphere');
});

test('a run that goes astray is doubted, and so is a scene from it', async () => {
  const astray = demo.slice();
  astray[13 + 4 * 400 + 2] = 64; // a quarter turn
  const played = await review(astray);
  expect(played.doubt).toMatchObject({ tic: 0, sign: 'The demo ends in MAP01 without reaching an exit.' });
  expect(played.doubt.causes[0]).toMatch(/^A WAD is missing/);
  expect(played.cutOut(played.groups[0].chief)).toContain('may be out of step');
});

test('the header is read without any other file', async () => {
  expect(await readDemoHeader(demo)).toMatchObject({ version: 109, complevel: 0, skill: 4, map: 1, files: [] });
  await expect(readDemoHeader(files[1].bytes)).rejects.toThrow('it is a WAD, not a demo');
});
