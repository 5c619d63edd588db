/** Works out every answer of the lesson and its exercise sheet again, from real runs. */
import { expect, test } from 'vitest';
import { choicesOf, minutesOf } from '../../web/src/classroom/deck/deck.ts';
import { fragmentOf, readScene } from '../../web/src/classroom/deck/scenes.ts';
import { exercises } from '../../web/src/classroom/lesson/exercises.ts';
import { lesson } from '../../web/src/classroom/lesson/lesson.ts';
import { loadEngine } from '../../web/src/engine/index.ts';
import { factsOf } from '../../web/src/model/facts.ts';
import { applyVariation } from '../../web/src/model/scene-text.ts';
import { readLink } from '../../web/src/share/link/read.ts';

const engine = await loadEngine();

/** Makes a function that gives the scene's facts, after any change to it. */
async function asker(setup) {
  const { state } = await readScene(setup);
  const runWith = (change) => engine.run(applyVariation(state.scene, change)).run;
  const ask = (change = {}) => factsOf(runWith(change));
  return Object.assign(ask, { runWith, other: state.compare });
}

const has = (thing, fields) => Object.entries(fields).every(([name, value]) => thing[name] === value);
const range = (first, count) => Array.from({ length: count }, (_, i) => first + i);
const shareMissed = (ask, kind) =>
  `${5 * range(70, 20).filter((wall) => ask({ values: { wall, kind } }).count('wall-crossed')).length}%`;
const ghostAhead = (ask, values = {}) => Math.round(ask({ values }).last('ghost-hit').distance);

function searched(ask, shift) {
  const { level, blockmap } = ask.runWith({ shift });
  const { west, east } = level.sectors.find(({ name }) => name === 'lift').blockbox;
  return `${blockmap.x + 128 * west} to ${blockmap.x + 128 * (east + 1)}`;
}

const sheet = {
  Tunnelling: (ask) => [
    [1, 2, 3, 4]
      .map((tic) =>
        Math.round(
          ask({ values: { wall: 52 } })
            .at(tic)
            .thing('fireball').y,
        ),
      )
      .join(', '),
    [110, 104, 97, 85].filter((wall) => ask({ values: { wall } }).count('wall-crossed')).join(' and '),
    has(ask({ values: { kind: 'imp' } }).thing('fireball'), { speed: 10, radius: 6 }) && shareMissed(ask, 'imp'),
  ],
  'Integer overflow': (ask) => [
    String(7000 + ghostAhead(ask)),
    String(ghostAhead(ask)),
    String(range(6140, 10).findLast((x) => !ask({ values: { shooter_x: x } }).count('ghost-hit'))),
    (15_000 + ghostAhead(ask, { length: 1024, shooter_x: 15_000, east: 18_000 })).toLocaleString('en'),
  ],
  'Spatial grids'(ask) {
    const jumps = (shift) => (has(ask({ shift }).thing('candle'), { x: 352, z: 64 }) ? 'Yes' : 'No');
    return [searched(ask), jumps(), `${searched(ask, [88, 112])}. ${jumps([88, 112])}`];
  },
  'Early returns': (ask) =>
    [{ values: { other_x: 160 } }, {}, { values: { kind: 'stimpack' } }, { rules: 'vanilla+full-height-scan' }].map(
      (change) => String(ask(change).thing('victim').z),
    ),
};

test.each(exercises)('the answers to $title are what the engine does', async ({ title, scene, parts }) => {
  expect(parts.map(({ answer }) => answer)).toEqual(sheet[title](await asker(scene)));
});

/** By slide: the choice that the run bears out. */
const predictions = {
  'Tunnelling: a fireball meets a wall': (ask) => {
    const { at, wall, bugs } = ask();
    return at(4).thing('fireball').y < wall && bugs && 'It flies on';
  },
  'How often does it happen?': (ask) => `${shareMissed(ask, 'mancubus')} of the time`,
  'The programmers saw it coming': (ask) =>
    ask().bugs && ask().heading === 270 && !ask(ask.other).bugs && 'South, dy = −20',
  'Overflow: a shot across an empty field': (ask) => {
    const { count, thing } = ask();
    return count('ghost-hit') && thing('imp').health === 60 && thing('imp').x - thing('player').x < 2048 && 'Thin air';
  },
  'Numbers live on a wheel': () => String(Int8Array.of(120 + 10)[0]).replace('-', '−'),
  'Far behind wraps round to just ahead': (ask) => ask().thing('player').x === 3000 && `${ghostAhead(ask)} ahead`,
  'A lift, a candle and a ledge': (ask) => {
    const { thing, sector } = ask();
    return thing('candle').z === sector('ledge').floor && sector('lift').floor < 64 && 'It jumps up';
  },
  'Same room, different grid': (ask) =>
    ask().thing('candle').z === 64 && ask(ask.other).thing('candle').z === 0 && 'Only the first',
  async 'Early returns: one function, two jobs'() {
    const ask = await asker(exercises[3].scene);
    const floor = (change) => ask(change).thing('victim').floor;
    return floor() === 0 && floor({ values: { other_x: 160 } }) === 64 && 'When it returns True';
  },
  'A barrel on a ledge': (ask) =>
    ask().at(7).thing('victim').z === 64 && ask().thing('victim').z === 0 && 'It drops to the floor',
};

test.each(lesson.slides.filter(({ choices }) => choices.length))('$title marks the true choice', async (slide) => {
  const ask = slide.scene && (await asker(slide.scene));
  expect(choicesOf(slide)[slide.correct - 1]).toBe(await predictions[slide.title](ask));
});

test.each(lesson.slides.filter(({ scene }) => scene))(
  '$title survives as a link, and reaches its tic',
  async (slide) => {
    const link = await readScene(slide.scene);
    expect((await readLink(await fragmentOf(link))).state).toEqual(link.state);
    expect(engine.run(link.state.scene).run.endTic).toBeGreaterThanOrEqual(link.state.moment.tic);
  },
);

test('the lesson takes 45 minutes, and every slide has notes', () => {
  expect(minutesOf(lesson.slides)).toBe(45);
  expect(lesson.slides.filter(({ notes }) => !notes)).toEqual([]);
});
