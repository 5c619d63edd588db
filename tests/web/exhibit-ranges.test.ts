/** Wherever a handle or a stepper can take a value, the scene still runs and the verdict still reads well. */
import { expect, test } from 'vitest';
import { loadEngine } from '../../web/src/engine/index.ts';
import { allExhibits, exhibitState, loadExhibit } from '../../web/src/model/catalogue.ts';
import { evaluate } from '../../web/src/model/expression.ts';
import { setValues } from '../../web/src/model/scene-text.ts';
import { verdictOf } from '../../web/src/model/verdict.ts';

const STOPS = 12;
const engine = await loadEngine();

function* settingsOf({ ranges = {}, controls = [] }, run) {
  for (const [name, { min, max, step = 1 }] of Object.entries(ranges)) {
    const [low, high] = [min, max].map((limit) => evaluate(limit, run, 0));
    for (let stop = 0; stop <= STOPS; stop++)
      yield { [name]: Math.min(high, low + Math.round(((high - low) * stop) / STOPS / step) * step) };
  }
  for (const { kind, value, options, on = 1, off = 0 } of controls) {
    if (kind === 'choice') yield* options.map(([option]) => ({ [value]: option }));
    if (kind === 'toggle') yield* [{ [value]: on }, { [value]: off }];
  }
}

test.each(allExhibits)('$id', async ({ id }) => {
  const exhibit = await loadExhibit(id);
  const state = exhibitState(exhibit);
  const faults = [...settingsOf(exhibit, engine.run(state.scene).run)].flatMap((values) => {
    const { run, error } = engine.run(setValues(state.scene, values));
    const text = error?.message ?? verdictOf(run, state, exhibit).text;
    return error || /\?|undefined|NaN/.test(text) ? `${JSON.stringify(values)}: ${text}` : [];
  });
  expect(faults).toEqual([]);
});
