/** Runs and draws every exhibit, preset and contrast, to catch slips in their data. */
import { describe, expect, test } from 'vitest';
import { drawPicture } from '../../web/src/draw/draw-picture.ts';
import { overlap } from '../../web/src/draw/painter.ts';
import { loadEngine } from '../../web/src/engine/index.ts';
import { allExhibits, exhibitState, loadExhibit } from '../../web/src/model/catalogue.ts';
import { exhibitHandles } from '../../web/src/model/exhibit-handles.ts';
import { evaluate, factsOf, holds } from '../../web/src/model/facts.ts';
import glossary from '../../web/src/model/glossary.ts';
import { pacingOf } from '../../web/src/model/pacing.ts';
import { spansOf } from '../../web/src/model/prose.ts';
import { applyVariation } from '../../web/src/model/scene-text.ts';
import { stagingOf } from '../../web/src/model/staging.ts';
import { concepts, themes } from '../../web/src/model/theme.ts';
import { verdictOf } from '../../web/src/model/verdict.ts';

const engine = await loadEngine();
const exhibits = await Promise.all(allExhibits.map(({ id }) => loadExhibit(id)));
const sizes = [
  { x: 0, y: 0, width: 810, height: 470 },
  { x: 0, y: 0, width: 340, height: 400 },
];

/** Notes where text is written, and any coordinate that is not a number. */
function draw(rect, picture) {
  const [texts, numbers] = [[], []];
  const measure = (text, { size }) => text.length * size * 0.55;
  const note = (rings) => numbers.push(...rings.flat());
  const painter = {
    shape: note,
    lines: note,
    circle: (x, y, radius) => numbers.push(x, y, radius),
    glyph: (_, x, y, scale) => numbers.push(x, y, scale),
    text: (text, x, y, { size }) =>
      texts.push({ text, x, y: y - size / 2, width: measure(text, { size }), height: size }),
    stamp: (_, x, y, reach, figure) => {
      numbers.push(reach);
      figure(painter, x, y);
    },
    measure,
    hatch: (rect, spacing) => numbers.push(...Object.values(rect), spacing),
    clip: (_, paint) => paint(),
  };
  drawPicture(painter, rect, picture);
  return { texts, numbers };
}

function casesOf(exhibit) {
  return [undefined, ...(exhibit.presets ?? [])].flatMap((preset) => {
    const state = exhibitState(exhibit, preset?.id);
    const name = preset?.id ?? 'as it opens';
    const contrast = preset?.contrast && { ...state, scene: applyVariation(state.scene, preset.contrast) };
    return [{ name, state }, ...(contrast ? [{ name: `${name}, contrast`, state: contrast }] : [])];
  });
}

function isKnownTarget(target) {
  if (target.startsWith('https:')) return true;
  if (target.startsWith('#')) {
    const [id, preset] = target.slice(1).split('/');
    return exhibits.some((each) => each.id === id && (!preset || each.presets?.some(({ id }) => id === preset)));
  }
  const [concept, term] = target.split('?');
  return (!concept || concepts.includes(concept)) && (!term || term in glossary);
}

test('ids are unique, and short enough for links', () => {
  expect(new Set(exhibits.map(({ id }) => id)).size).toBe(exhibits.length);
  for (const { id, presets = [] } of exhibits) {
    expect(id).toMatch(/^[a-z][a-z0-9-]{0,19}$/);
    for (const preset of presets) expect(preset.id, id).toMatch(/^[A-Za-z0-9]{1,6}$/);
  }
});

describe.each(exhibits)('$id', (exhibit) => {
  const { run: opening } = engine.run(exhibit.scene);

  test('names only colours, terms, exhibits, rules and values that exist', () => {
    const { headline, prose, more = [], presets = [], controls = [], ranges = {} } = exhibit;
    const texts = [
      headline,
      prose,
      ...more,
      ...presets.flatMap(({ claim }) => [claim?.statement ?? '', claim?.note ?? '']),
    ];
    const targets = texts.flatMap((text) => spansOf(text, opening).flatMap(({ target }) => target ?? []));
    expect(targets.filter((target) => !isKnownTarget(target))).toEqual([]);
    expect(exhibit.fixes.filter((fix) => !engine.rules(fix))).toEqual([]);
    const values = [
      ...Object.keys(ranges),
      ...controls.flatMap(({ value }) => value ?? []),
      ...presets.flatMap(({ values, contrast }) => Object.keys({ ...values, ...contrast?.values })),
    ];
    expect(values.filter((name) => !(name in opening.values))).toEqual([]);
  });

  test.each(casesOf(exhibit))('$name runs, and is drawn with no label over another', ({ state }) => {
    const { run, error } = engine.run(state.scene);
    expect(error).toBeUndefined();
    const { hold, end } = pacingOf(run, state, exhibit);
    const { camera, side } = stagingOf(state, exhibit);
    const framing = [camera, side?.from, side?.to, side?.heights].flatMap((part) => evaluate(part, run, 0));
    expect(framing.filter(Number.isNaN)).toEqual([]);
    const due = (exhibit.handles ?? []).filter(({ when }) => holds(when, run, hold));
    expect(exhibitHandles(run, exhibit, hold)).toHaveLength(due.length);
    const quoting = [exhibit.prose, ...(exhibit.more ?? [])].filter((text) => typeof text === 'function');
    for (const text of quoting) expect(text(factsOf(run))).not.toMatch(/NaN|undefined/);
    expect(verdictOf(run, state, exhibit).text).not.toMatch(/\?|undefined|NaN/);

    for (const rect of sizes)
      for (const time of [0, hold, end]) {
        const { texts, numbers } = draw(rect, { run, state, exhibit, time, theme: themes.dark });
        expect(numbers.every(Number.isFinite)).toBe(true);
        expect(texts.filter(({ text }) => /(^|[ −])\?($|[ ,°])|undefined|NaN/.test(text))).toEqual([]);
        expect(texts.filter((a) => texts.some((b) => a !== b && overlap(a, b)))).toEqual([]);
      }
  });
});
