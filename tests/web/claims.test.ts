/** Each claim's stated outcome, read from its trace, and the difference that its contrast makes. */
import { describe, expect, test } from 'vitest';
import { loadFullEngine } from '../../web/src/engine/full.ts';
import { setRules } from '../../web/src/model/scene-text.ts';
import { departures } from '../claims/outcome.ts';
import { claims, presets } from '../claims/presets.ts';
import { mustRun } from '../engine/support.ts';

const engine = await loadFullEngine();
const departuresOf = (scene, outcome) => departures(engine, mustRun(engine, scene), outcome);

function departuresUnderAllRules(scene, { under = {}, ...outcome }) {
  const same = { trace: outcome.trace, bugs: outcome.bugs };
  return [
    ...departuresOf(scene, outcome),
    ...Object.entries(under).flatMap(([rules, other]) =>
      departuresOf(setRules(scene, rules), other === 'same' ? same : other).map((text) => `under ${rules}, ${text}`),
    ),
  ];
}

test('every claim but H11, a drawing bug, is a preset exactly once', () => {
  const counts = { F: 19, FX: 3, H: 10, HX: 3, B: 34, BX: 3, S: 34, SX: 1, K: 12, KX: 2 };
  const ids = Object.entries(counts).flatMap(([kind, length]) => Array.from({ length }, (_, i) => kind + (i + 1)));
  expect(ids).toHaveLength(121);
  expect(claims.map(({ id }) => id)).toEqual(ids);
});

test('the oracle can replay at least 100 claims', () => {
  const replayable = claims.filter(({ state }) => mustRun(engine, state.scene).replayable);
  expect(replayable.length).toBeGreaterThanOrEqual(100);
});

describe.each(presets.filter((preset) => preset.claim || preset.expect))('$exhibit.id $id', (preset) => {
  const { state, contrast, contrastScene } = preset;

  test('turns out as stated', () => {
    expect(Object.keys(preset.expect?.trace ?? {}), 'what it expects of the trace').not.toEqual([]);
    expect(departuresUnderAllRules(state.scene, preset.expect)).toEqual([]);
  });

  test.runIf(preset.claim || contrast)('differs from its contrast as stated', () => {
    expect(Object.keys(contrast?.expect?.trace ?? {}), 'what the contrast expects of the trace').not.toEqual([]);
    expect(departuresUnderAllRules(contrastScene, contrast.expect)).toEqual([]);
    expect(contrastScene).not.toBe(state.scene);
    const { trace, bugs, facts } = preset.expect;
    const differences = departuresOf(contrastScene, { trace, bugs, facts });
    expect(differences.length === 0, 'the claim’s outcome also fits the contrast').toBe(!!contrast.expect.unchanged);
  });
});

describe('the comparison itself', () => {
  const falling = `scene 1
sector room floor 0 ceiling 128 rect 0 0 256 256
thing player player 64 64
at 0 plane room floor down 2 -5
at 3 hitscan player 0
end 4`;

  test.each([
    { trace: { 'room.floor': [0, -2, -4, -5], 'player.z@1': -2, 'room.mover': ['ok', 'pastdest'] } },
    { trace: { 'room.floor': [0, '...', -4, '...'], 'hit.x': 252, 'player.health': 100 }, bugs: [] },
    { facts: [[({ last }) => last('plane-moved').to, -5]] },
  ])('accepts %j', (outcome) => expect(departuresOf(falling, outcome)).toEqual([]));

  test.each([
    { trace: { 'room.floor': [0, -2, -5] } },
    { trace: { 'room.floor': [0, '...', -4] } },
    { trace: { 'room.floor': -4 } },
    { trace: { 'room.floor': -5.1 } },
    { trace: { 'nobody.z': 0 } },
    { trace: { results: 'hit nothing' } },
    { bugs: ['snap'] },
    { facts: [[({ thing }) => thing('nobody').z, 0]] },
    { sweeps: [{ value: 'shift_x', from: 0, to: 1, holds: [[0, 1]] }] },
  ])('refuses %j', (outcome) => expect(departuresOf(falling, outcome)).toHaveLength(1));
});
