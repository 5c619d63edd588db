/** The words that go with a scene are true of it, and tell it from every other. */
import { expect, test } from 'vitest';
import { loadEngine } from '../../web/src/engine/index.ts';
import { altText, captionOf, fileNameOf, titleOf } from '../../web/src/export/subject.ts';
import { allExhibits, exhibitState, loadExhibit } from '../../web/src/model/catalogue.ts';
import { plainText } from '../../web/src/model/prose.ts';
import { applyVariation, setRules, setValues } from '../../web/src/model/scene-text.ts';
import { changesTo, comparisonInWords, isSameVariation } from '../../web/src/model/variation.ts';
import { sceneFileName } from '../../web/src/share/scene-file.ts';
import { mustRun } from '../engine/support.ts';

const engine = await loadEngine();
const exhibits = await Promise.all(allExhibits.map(({ id }) => loadExhibit(id)));
const openings = exhibits.flatMap((exhibit) =>
  [undefined, ...(exhibit.presets ?? [])].map((preset) => ({
    exhibit,
    preset,
    state: exhibitState(exhibit, preset?.id),
  })),
);

function subjectOf(exhibit, state) {
  const scenes = [state.scene, ...(state.compare ? [applyVariation(state.scene, state.compare)] : [])];
  return { exhibit, state, runs: scenes.map((scene) => mustRun(engine, scene)) };
}

/** As it opens, beside its contrast, turned into its contrast, and under and beside other rules. */
const subjects = openings.flatMap(({ exhibit, preset, state }) => {
  const { label: _, expect: __, ...contrast } = preset?.contrast ?? {};
  const rules = 'boom+torque';
  const states = [state, { ...state, compare: { rules } }, { ...state, scene: setRules(state.scene, rules) }];
  if (preset?.contrast)
    states.push({ ...state, compare: contrast }, { ...state, scene: applyVariation(state.scene, contrast) });
  return states.map((each) => subjectOf(exhibit, each));
});

const repeated = (texts) => texts.filter((text, i) => texts.indexOf(text) !== i);

test('no two exports share a caption or a file name', () => {
  expect(subjects.length).toBeGreaterThan(700);
  expect(repeated(subjects.map(titleOf))).toEqual([]);
  expect(repeated(subjects.map(captionOf))).toEqual([]);
  expect(repeated(subjects.map((subject) => fileNameOf(subject, 'Bug lab view', 'png').toLowerCase()))).toEqual([]);
  expect(repeated(subjects.map(({ state, exhibit }) => sceneFileName(state, exhibit)))).toEqual([]);
  const alone = subjects.filter(({ runs }) => runs.length === 1);
  expect(repeated(alone.map((subject) => fileNameOf(subject, '', 'wad').toLowerCase()))).toEqual([]);
});

test('a headline is the title of its exhibit’s own scene, and of no other', () => {
  for (const subject of subjects) {
    const { exhibit, state, runs } = subject;
    const isOwn = !state.exhibit.preset && state.scene === exhibit.scene;
    expect(titleOf(subject).includes(plainText(exhibit.headline, runs[0])), titleOf(subject)).toBe(isOwn);
    expect(altText(subject, [0])).not.toMatch(/[{}]|undefined|NaN/);
  }
});

test('a claim’s title and caption go with its own scene, and with no changed one', () => {
  const claims = openings.filter(({ preset }) => preset?.claim);
  expect(claims.length).toBeGreaterThan(120);
  for (const { exhibit, preset, state } of claims) {
    const { title, caption } = preset.claim;
    const own = subjectOf(exhibit, { ...state, compare: null });
    expect([titleOf(own), captionOf(own)], preset.id).toEqual([title, caption]);
    const changed = subjectOf(exhibit, { ...state, scene: setRules(state.scene, 'boom+torque') });
    expect(titleOf(changed)).not.toContain(title);
    expect(captionOf(changed)).not.toContain(caption);
  }
});

test('a contrast’s label gives way to its values once the scene is changed', () => {
  for (const { exhibit, preset, state } of openings.filter(({ preset }) => preset?.contrast)) {
    const { contrast } = preset;
    const run = mustRun(engine, state.scene);
    expect(changesTo(state, exhibit)).toBeNull();
    if (typeof contrast.label === 'function' || contrast.rules) continue;
    expect(comparisonInWords(contrast, run, state, exhibit)).toBe(contrast.label);
    const changed = { ...state, scene: setRules(state.scene, 'boom+torque') };
    expect(comparisonInWords(contrast, run, changed, exhibit), preset.id).not.toBe(contrast.label);
  }
});

test('a scene that is changed and changed back is as it opened', async () => {
  const exhibit = await loadExhibit('shoot-the-wall');
  const state = exhibitState(exhibit, 'F1');
  const moved = setRules(setValues(state.scene, { wall: 94 }), 'mbf');
  expect(titleOf(subjectOf(exhibit, { ...state, scene: moved }))).toBe('Shoot the wall: Now and then (Wall 94, MBF)');
  expect(changesTo({ ...state, scene: setRules(setValues(moved, { wall: 64 }), 'vanilla') }, exhibit)).toBeNull();
});

test('a comparison is the contrast only if it changes the same things', () => {
  expect(isSameVariation({ rules: 'wide-intercepts' }, { rules: 'vanilla+wide-intercepts' })).toBe(true);
  expect(isSameVariation({ values: { a: 1, b: 2 } }, { values: { b: 2, a: 1 } })).toBe(true);
  expect(isSameVariation({ values: { a: 1 } }, { values: { a: 1 }, rules: 'boom' })).toBe(false);
  expect(isSameVariation(null, { rules: 'boom' })).toBe(false);
});
