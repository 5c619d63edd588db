/** Where no bug happens the verdict gives a reason, and a reader who does as it says gets the bug from the core. */
import { expect, test } from 'vitest';
import { loadEngine } from '../../web/src/engine/index.ts';
import { allExhibits, exhibitState, loadExhibit } from '../../web/src/model/catalogue.ts';
import { engine } from '../../web/src/model/runs.ts';
import { applyVariation } from '../../web/src/model/scene-text.ts';
import { emptyState } from '../../web/src/model/state.ts';
import { loadReasons, verdictOf } from '../../web/src/model/verdict.ts';
import { field, mustRun, range, ledge as unnamedLedge } from '../engine/support.ts';
import { follow, inExhibits, inSandbox } from './advice.ts';
import { settingsOf } from './settings.ts';

/** A reason names one obstacle, and a scene may have several: a slow shot, fired north, at a thick wall. */
const MOST_OBSTACLES = 4;
const STOPS = 6;
const ledge = unnamedLedge.replace('thing it ', 'thing prop ');
const TWO_SENTENCES = /^[A-Z][^?]*\. [A-Z][^?]*\.$/;

engine.value = await loadEngine();
await loadReasons();

const verdictFor = (scene, state = emptyState, exhibit = null) =>
  verdictOf(mustRun(engine.value, scene), state, exhibit);

/** The reasons that a reader is given on the way to the bug, and what went wrong if they never get there. */
function pursue(start, deeds, state, exhibit) {
  const reasons = [];
  for (let scene = start; ; ) {
    const { bug, why } = verdictFor(scene, state, exhibit);
    if (bug) return { reasons };
    const isRepeated = reasons.includes(why);
    reasons.push(why);
    if (!TWO_SENTENCES.test(why) || /NaN|undefined|Infinity/.test(why)) return { reasons, fault: 'badly formed' };
    if (isRepeated || reasons.length > MOST_OBSTACLES) return { reasons, fault: 'leads nowhere' };
    const change = follow(why, deeds, mustRun(engine.value, scene).values);
    if (!change) return { reasons, fault: 'cannot be followed' };
    scene = applyVariation(change.edit?.(scene) ?? scene, change);
    if (engine.value.run(scene).error) return { reasons, fault: 'asks the impossible' };
  }
}

function faultsOf(scene, variations, ...context) {
  const tried = variations.flatMap((variation) => {
    const varied = applyVariation(scene, variation);
    return engine.value.run(varied).run ? { variation, ...pursue(varied, ...context) } : [];
  });
  const describe = ({ variation: { values, rules }, fault, reasons }) =>
    `${JSON.stringify({ ...values, rules })} ${fault}: ${reasons.join(' → ')}`;
  return {
    explained: tried.filter(({ reasons }) => reasons.length > 0).length,
    faults: tried.filter(({ fault }) => fault).map(describe),
  };
}

test.each(allExhibits)('in $id, every reason leads to the bug', async ({ id }) => {
  const exhibit = await loadExhibit(id);
  const results = [undefined, ...(exhibit.presets ?? [])].map((preset) => {
    const state = exhibitState(exhibit, preset?.id);
    const settings = [...settingsOf(exhibit, mustRun(engine.value, state.scene), STOPS)].map((values) => ({ values }));
    const variations = [{}, preset?.contrast ?? {}, { rules: 'boom' }, { rules: 'mbf' }, ...settings];
    const { explained, faults } = faultsOf(state.scene, variations, inExhibits[id], state, exhibit);
    return { explained, faults: faults.map((fault) => `${preset?.id ?? 'as it opens'} ${fault}`) };
  });
  expect(results.flatMap(({ faults }) => faults)).toEqual([]);
  expect(results.some(({ explained }) => explained > 0)).toBe(true);
});

const combinations = (choices) =>
  Object.entries(choices).reduce(
    (all, [name, list]) => all.flatMap((values) => list.map((value) => ({ ...values, [name]: value }))),
    [{}],
  );

test.each([
  [
    'range',
    range,
    {
      kind: ['mancubus', 'baron', 'imp'],
      heading: [270, 250, 315],
      distance: [90, 95, 100, 107],
      thickness: [2, 8, 12, 20, 30],
      door: [0, 1],
    },
  ],
  ['field', field, { length: [512, 2048, 3000, 4096], x: [100, 3000, 6100, 8300, 9900], heading: [0, 90, 180] }],
  ['ledge', ledge, { kind: ['candle', 'stimpack', 'imp', 'guts'], x: [260, 270, 280, 310, 380] }],
])('in a sandbox %s, every reason leads to the bug', (name, scene, choices) => {
  const variations = ['vanilla', 'boom'].flatMap((rules) => combinations(choices).map((values) => ({ values, rules })));
  const { explained, faults } = faultsOf(scene, variations, inSandbox[name], emptyState, null);
  expect(faults).toEqual([]);
  expect(explained).toBeGreaterThan(20);
});

test('a distance in the advice is the least that will do', () => {
  const at = (x) => verdictFor(applyVariation(ledge, { values: { x } }));
  expect(at(270).why).toBe('The candle’s box does not overlap the ledge. Move it 11 units east.');
  expect([at(280).bug, at(281).bug]).toEqual([false, true]);
});

test('a port’s fix gets the credit only if it is what prevents the bug', async () => {
  const exhibit = await loadExhibit('things-first');
  const state = exhibitState(exhibit, 'KX1');
  const inMbf = (victim) =>
    verdictFor(applyVariation(state.scene, { rules: 'mbf', values: { victim } }), state, exhibit).why;
  expect(inMbf('corpse')).toMatch(/^In MBF, corpses and items ignore/);
  expect(inMbf('barrel')).toMatch(/^In MBF, a thing that overhangs a drop is tipped off/);
});

test('a scene in which nothing is tried says so', () => {
  const { why } = verdictFor('scene 1\nsector room floor 0 ceiling 128 rect 0 0 256 256\nthing you player 64 64\n');
  expect(why).toBe('Nothing is fired, and no floor or ceiling moves. Fire a shot, or set a lift or a door moving.');
});
