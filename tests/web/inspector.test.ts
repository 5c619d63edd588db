import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readExcerpts } from '../../web/excerpt-plugin.ts';
import { loadEngine } from '../../web/src/engine/index.ts';
import { decisions, locate } from '../../web/src/inspector/excerpt.ts';
import { sentenceOf } from '../../web/src/inspector/sentences.ts';
import { frameAfter } from '../../web/src/inspector/steps.ts';
import { allExhibits, exhibitState, loadExhibit } from '../../web/src/model/catalogue.ts';
import { pacingOf } from '../../web/src/model/pacing.ts';

const engine = await loadEngine();
const excerpts = readExcerpts();

test('every decision points at a line that the C still has', () => {
  for (const [name, words] of Object.values(decisions).flat())
    expect(
      excerpts.find((each) => each.name === name)?.lines.some(({ text }) => text.includes(words)),
      `${name}: ${words}`,
    ).toBe(true);
});

test('every kind of event has a line of C to light', () => {
  const header = readFileSync(new URL('../../core/sim/event_schema.h', import.meta.url), 'utf8');
  const kinds = [...header.matchAll(/^ +X\(([A-Z_]+),/gm)].map(([, name]) => name.toLowerCase().replaceAll('_', '-'));
  expect(kinds.length).toBeGreaterThan(25);
  expect(kinds.filter((kind) => !locate(excerpts, { kind }, [])?.lit)).toEqual([]);
});

test('added lines are marked only with switches that a visitor can name', () => {
  const marks = new Set(excerpts.flatMap(({ lines }) => lines.flatMap(({ rule }) => rule ?? [])));
  expect(marks).toContain('boom-details');
  expect([...marks].filter((rule) => !engine.switches.includes(rule))).toEqual([]);
});

test('a fix is marked as added lines, and lit when it is on', () => {
  const litLine = (switches) => {
    const { excerpt, lit } = locate(excerpts, { kind: 'move-planned' }, switches);
    expect(excerpt.lines.filter(({ rule }) => rule === 'halve-both-ways')).toHaveLength(2);
    return excerpt.lines.find(({ number }) => number === lit);
  };
  expect(litLine([]).rule).toBeUndefined();
  expect(litLine(['halve-both-ways']).rule).toBe('halve-both-ways');
});

test.each(allExhibits)('the checks of $id read as sentences, and add up to the next frame', async ({ id }) => {
  const exhibit = await loadExhibit(id);
  for (const preset of [undefined, ...(exhibit.presets ?? [])]) {
    const state = exhibitState(exhibit, preset?.id);
    const { run } = engine.run(state.scene);
    const tic = run.incidents[0]?.tic ?? pacingOf(run, state, exhibit).hold;
    const events = run.events(tic, true);
    for (const event of events) expect(sentenceOf(event, run)).toMatch(/^\[?[A-Z](?!.*(undefined|NaN|\?)).*\. ?$/);
    const planes = events.filter(({ kind }) => kind === 'plane-moved').map(({ sector }) => sector);
    for (const sector of planes) {
      const { floor, ceiling } = run.frame(tic).sectors[sector];
      expect(frameAfter(run, events, events.length - 1).sectors[sector]).toMatchObject({ floor, ceiling });
    }
  }
});
