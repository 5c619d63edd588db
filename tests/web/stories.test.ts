/** Runs every step of every story, with everything that a reader can change in it. */
import { describe, expect, test } from 'vitest';
import { loadEngine } from '../../web/src/engine/index.ts';
import { chapters, exhibitState, loadExhibit } from '../../web/src/model/catalogue.ts';
import { exhibitHandles } from '../../web/src/model/exhibit-handles.ts';
import { evaluate } from '../../web/src/model/facts.ts';
import { pacingOf } from '../../web/src/model/pacing.ts';
import { plainText, spansOf } from '../../web/src/model/prose.ts';
import { applyVariation } from '../../web/src/model/scene-text.ts';
import { atStep, stepsOf } from '../../web/src/model/story.ts';
import { countAt } from '../../web/src/story/counting.ts';
import { outcomeOf } from '../../web/src/story/outcome.ts';

const engine = await loadEngine();
const stories = await Promise.all(chapters.map(({ id }) => loadExhibit(id)));

function runOf(scene, variation = {}) {
  const { run, error } = engine.run(applyVariation(scene, variation));
  expect(error).toBeUndefined();
  return run;
}

const has = (run, kind) => run.incidents.filter((incident) => incident.kind === kind);
/** What the core itself reports, which the stories' own conditions must agree with. */
const showsBug = {
  fireballs: (run) => has(run, 'wall-crossed').some(({ emerged }) => emerged),
  barriers: (run) => has(run, 'ghost-hit').length > 0,
  blocking: (run) => has(run, 'wrong-block').length > 0,
  snapping: (run) => has(run, 'snap').length > 0,
  flicker: (run) => run.find(['thing-clipped']).some(({ endedEarly, thing }) => endedEarly && thing !== run.player),
};

/** Every setting of the step's handle, controls and ports. */
function variationsOf(data, step, run) {
  const dragged = (step.handles ?? []).flatMap(({ kind, value }) => {
    if (kind === 'grid') return Array.from({ length: 16 }, (_, i) => ({ shift: [i * 8, run.blockmap.shift.y] }));
    if (!value) return [];
    const { min, max, step: size = 1 } = data.ranges[value];
    const [low, high] = [evaluate(min, run, 0), evaluate(max, run, 0)];
    return Array.from({ length: (high - low) / size + 1 }, (_, i) => ({ values: { [value]: low + i * size } }));
  });
  const toggled = (step.controls ?? [])
    .filter(({ kind }) => kind === 'toggle')
    .flatMap(({ value, on = 1, off = 0 }) => [on, off].map((each) => ({ values: { [value]: each } })));
  const own = [{}, ...dragged, ...toggled];
  const compared = step.ports?.map(([rules]) => ({ rules })) ?? (step.compare ? [step.compare] : []);
  return [...own, ...own.flatMap((a) => compared.map((b) => ({ ...a, ...b, values: { ...a.values, ...b.values } })))];
}

const JARGON = /\b(tics?|linedefs?|sectors?|blockbox|hitscan|overflow\w*|actors?|units?|vanilla|[PT]_\w+)\b/i;

describe.each(stories)('$id', (story) => {
  const steps = stepsOf(story);

  test('opens on the bug in the game’s view with one thing to drag, and ends with ports and places', () => {
    const told = story.id === 'fireballs' ? steps.slice(0, -1) : steps;
    expect(steps.filter(({ isLive }) => isLive)).toEqual(steps.slice(told.length));
    expect(told.length).toBeGreaterThanOrEqual(5);
    expect(told.length).toBeLessThanOrEqual(7);
    expect(steps[0]).toMatchObject({ beside: 'game', handles: [expect.anything()] });
    expect(showsBug[story.id](runOf(exhibitState(story).scene))).toBe(true);
    expect(told.at(-2).ports.map(([rules]) => rules)).toContain(told.at(-2).compare.rules);
    expect(told.at(-1).id).toBe('where');
  });

  test.each(steps)('$id: each verdict is true, and the reader can change it', (step) => {
    const [state, data] = [exhibitState(story, step.id), atStep(story, step.id)];
    const opening = runOf(state.scene);
    const handles = exhibitHandles(opening, data, pacingOf(opening, state, data).hold);
    expect(handles).toHaveLength(step.handles?.length ?? 0);
    expect(handles.length).toBeLessThanOrEqual(1);

    const variations = variationsOf(data, step, opening);
    const said = variations.map((variation) => {
      const run = runOf(state.scene, variation);
      const { text, bug } = outcomeOf(step.verdicts, run);
      expect(text, JSON.stringify(variation)).toMatch(/^[A-Z][^?]*\.$/);
      if (bug !== undefined) expect(bug, `${JSON.stringify(variation)}: ${text}`).toBe(showsBug[story.id](run));
      return text;
    });
    if (variations.length > 1) expect(new Set(said).size).toBe(step.verdicts.length);
  });

  test('uses no programmer’s word, and its links lead somewhere', async () => {
    for (const { headline, prose, description, verdicts, staging, handles = [] } of steps) {
      const texts = [...verdicts, ...(staging.labels ?? [])].map(({ text }) => text);
      const words = [headline, prose, description, ...texts, ...handles.map(({ label }) => label)];
      expect(words.map((text) => plainText(text)).join(' ')).not.toMatch(JARGON);
      for (const { target = '' } of spansOf(prose).filter(({ target }) => target?.startsWith('#'))) {
        const [id, preset] = target.slice(1).split('/');
        expect(exhibitState(await loadExhibit(id), preset).exhibit.id).toBe(id);
      }
    }
  });
});

test('the dial’s number grows as the player runs, wraps once, and is what 24 bits would keep', async () => {
  const run = runOf(exhibitState(await loadExhibit('barriers'), 'wraps').scene);
  const counts = Array.from({ length: run.endTic + 1 }, (_, tic) => countAt(run, tic));
  for (const [tic, { length, distance, product, kept }] of counts.entries()) {
    expect(product).toBe(length * distance);
    expect(kept).toBe(Number(BigInt.asIntN(24, BigInt(product))));
    expect(Math.abs(distance - run.frame(tic).things[run.player].x)).toBeLessThan(40);
  }
  expect(counts.map(({ kept }) => (kept > 0 ? '+' : '-')).join('')).toMatch(/^\+{20,}-{20,}$/);
});
