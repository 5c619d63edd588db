import { beforeEach, describe, expect, test } from 'vitest';
import { firstDifference } from '../../web/src/model/difference.ts';
import { factsOf } from '../../web/src/model/facts.ts';
import { speedAt, TICS_PER_SECOND } from '../../web/src/model/pacing.ts';
import { plainText } from '../../web/src/model/prose.ts';
import { recordPlane, recordWalk } from '../../web/src/model/recording.ts';
import { engine, run, sceneError, startEngine } from '../../web/src/model/runs.ts';
import { setRules, setShift, setValues } from '../../web/src/model/scene-text.ts';
import { emptyState } from '../../web/src/model/state.ts';
import { canUndo, editScene, moment, open, redo, scene, seek, undo } from '../../web/src/model/store.ts';
import { verdictOf } from '../../web/src/model/verdict.ts';

await startEngine();

const LEDGE = `scene 1
let candle_x 352 # just under the ledge
sector room floor 0 ceiling 160 rect 0 0 512 256
sector lift floor 64 ceiling 160 rect 160 160 256 224
sector ledge floor 64 ceiling 160 rect 362 64 464 160
thing player player 96 64
thing candle candle candle_x 132
at 3 plane lift floor down 1 0
end 40
`;
const runOf = (text) => engine.value.run(text).run;
const ledge = runOf(LEDGE);

beforeEach(() => open({ ...emptyState, scene: LEDGE }));

test('an edit keeps comments and every other line', () => {
  expect(setValues(LEDGE, { candle_x: 300 })).toBe(LEDGE.replace('352', '300'));
  expect(setShift(LEDGE, [-1, 130])).toBe(`${LEDGE}blockmap shift 127 2\n`);
  expect(setValues('scene 1\r\n\tLET Wall 4  \r\n', { wall: 5 })).toBe('scene 1\r\n\tlet wall 5  \r\n');
});

test('a whole drag is undone and redone at once', () => {
  const drag = {};
  for (const x of [350, 340, 330]) editScene((text) => setValues(text, { candle_x: x }), drag);
  undo();
  expect([scene.value, canUndo.value]).toEqual([LEDGE, false]);
  redo();
  expect(run.value.values.candle_x).toBe(330);
});

test('the last good run stays after an edit that does not compile', () => {
  const good = run.value;
  editScene((text) => `${text}nonsense\n`);
  expect(run.value).toBe(good);
  expect(sceneError.value.line).toBe(10);
});

describe('facts', () => {
  test.each([
    [({ candle_x }) => candle_x, 352],
    [({ thing }) => thing('candle').z, 64],
    [({ at }) => at(0).thing('candle').z, 0],
    [({ sector }) => sector('lift').floor, 27],
    [({ bugs, at }) => [at(3).bugs, bugs], [0, 1]],
    [({ count, first }) => [count('snap'), first('snap').tic], [1, 4]],
    [({ first, last }) => [first('plane-moved').to, last('plane-moved').to], [63, 27]],
    [({ rule }) => rule('touch-lists'), false],
  ])('%s is %s', (question, answer) => expect(question(factsOf(ledge))).toEqual(answer));

  test('whatever the run lacks is NaN', () => {
    const { nothing, thing, sector, line, last } = factsOf(ledge);
    const answers = [nothing, thing('nobody').x, sector('nowhere').floor, line('none').length, last('flicker').tic];
    expect(answers).toEqual(Array(5).fill(Number.NaN));
  });

  test('given values stand in for the scene’s own, at any tic', () =>
    expect(factsOf(ledge, 0, { candle_x: 1 }).at(9).candle_x).toBe(1));
});

describe('prose', () => {
  const height = ({ thing }) => `The [candle](thing?thing) is at \`z\` *${-thing('candle').z}*.`;

  test('loses its marks and gains its numbers', () => expect(plainText(height, ledge)).toBe('The candle is at z −64.'));

  test('has a gap for each number when there is no run', () => expect(plainText(height)).toBe('The candle is at z ….'));

  test.each([
    [() => `${2 / 3}, ${-1e-7} and ${-0.5}.`, '0.67, 0 and −0.5.'],
    [({ nothing, word }) => `${nothing} ${word('nothing')} ${-1 / 0}`, '? ? ?'],
    [() => 'MAP01, 2-3 and 4,000', 'MAP01, 2-3 and 4,000'],
    ['{candle_x} -0.125', '{candle_x} -0.125'],
  ])('%s reads %s', (text, shown) => expect(plainText(text, ledge)).toBe(shown));
});

test('a verdict words the incident, or its absence', () => {
  expect(verdictOf(ledge, emptyState, null)).toEqual({ bug: true, text: 'The candle snapped up 64 units' });
  expect(verdictOf(runOf(setRules(LEDGE, 'boom')), emptyState, null)).toEqual({
    bug: false,
    text: 'The lift’s floor moved freely',
  });
});

test('the first difference is the tic of the snap', () => {
  expect(firstDifference(ledge, runOf(setRules(LEDGE, 'boom')))).toEqual({ tic: 4, what: 'the candle' });
  expect(firstDifference(ledge, runOf(setRules(LEDGE, 'skip-leading-zero')))).toBeNull();
});

test('a thing that jumps every tic is slowed to under three flashes a second', () => {
  const flicker = runOf(`${LEDGE}at 5 every 2 place player 330 132\nat 6 every 2 place player 96 64\n`);
  expect(flicker.incidents.filter(({ kind }) => kind === 'flicker').length).toBeGreaterThan(20);
  const flashesPerSecond = (speedAt(flicker, 20.5, 1) * TICS_PER_SECOND) / 2;
  expect(flashesPerSecond).toBeLessThan(3);
  expect(speedAt(ledge, 20.5, 1)).toBe(1);
});

test('a plane dragged down and up again is recorded as two real moves', () => {
  seek(0);
  const follow = recordPlane(run.value, 1, 'floor', 4);
  for (const height of [50, 20, 30, 64]) follow([0, height]);
  expect(run.value.actions.map(({ text }) => text)).toEqual(['plane 1 floor down 4 20', 'plane 1 floor up 4 64']);
  const { sectors, things } = run.value.frame(moment.value.tic);
  expect([sectors[1].floor, things[1].z]).toEqual([64, 64]);
});

test.each([
  [97, 64],
  [130, 30],
  [300, 100],
])('the player walks to %i, %i and stops there', (x, y) => {
  recordWalk(run.value)([x, y]);
  const player = run.value.frame(moment.value.tic).things[0];
  expect(Math.hypot(player.x - x, player.y - y)).toBeLessThan(0.5 + Math.hypot(x - 96, y - 64) / 30);
  expect(Math.hypot(player.dx, player.dy)).toBeLessThan(0.25);
});
