/** What types cannot check in the files of exhibits and stories, and how the build trims them. */
import { describe, expect, test } from 'vitest';
import { withoutFields } from '../../web/exhibit-source.ts';
import { loadEngine } from '../../web/src/engine/index.ts';
import { allExhibits, chapters, loadExhibit } from '../../web/src/model/catalogue.ts';
import { factsOf } from '../../web/src/model/facts.ts';
import { findStatement, statements } from '../../web/src/model/scene-text.ts';
import { draggedValues } from '../../web/src/model/staging.ts';

const engine = await loadEngine();
const files = import.meta.glob('../../web/exhibits/*/*.ts', { eager: true, import: 'default' });
const exhibits = await Promise.all([...allExhibits, ...chapters].map(({ id }) => loadExhibit(id)));

/** Every key and value, at any depth. */
const entriesIn = (data) =>
  Object.entries(data).flatMap((entry) => [
    entry,
    ...(entry[1] && typeof entry[1] === 'object' ? entriesIn(entry[1]) : []),
  ]);

/** The names that the functions in a file ask for, on the scene as it opens, and that it does not have. */
function unknownNames(file, scene) {
  const { run } = engine.run(scene);
  const words = statements(scene).flatMap(({ words }) => words);
  const known = { word: Object.keys(run.values), thing: words, sector: words, line: words, rule: engine.switches };
  const unknown = new Set();
  const watched = (facts) =>
    new Proxy(facts, {
      get(_, fact) {
        if (Number.isNaN(facts[fact])) unknown.add(fact);
        if (fact === 'at') return (tic) => watched(facts.at(tic));
        if (!known[fact]) return facts[fact];
        return (name) => {
          if (!known[fact].includes(name)) unknown.add(name);
          return facts[fact](name);
        };
      },
    });
  for (const [, value] of entriesIn(file)) if (typeof value === 'function') value(watched(factsOf(run)));
  return [...unknown];
}

describe.each(exhibits)('$id', (exhibit) => {
  const { id, chapter, scene } = exhibit;
  const file = files[`../../web/exhibits/${id === chapter ? 'stories' : chapter}/${id}.ts`];

  test('asks only for names that its scene has', () => expect(unknownNames(file, scene)).toEqual([]));

  test('drags only values that the scene writes as plain numbers, so that the camera can hold still', () => {
    const handles = [file, ...(file.steps ?? [])].flatMap(({ handles = [] }) => handles);
    for (const name of handles.flatMap(draggedValues))
      expect(Number(findStatement(scene, `let ${name}`).words[2]), name).not.toBeNaN();
  });

  test('reaches the page without what tests expect of it', () =>
    expect(entriesIn(exhibit).map(([key]) => key)).not.toContain('expect'));
});

test('a misspelt name is noticed', () => {
  const file = { at: ({ wal, at }) => [wal, at(1).thing('firebal').x], when: ({ rule }) => rule('tork') };
  expect(unknownNames(file, exhibits[0].scene)).toEqual(['wal', 'firebal', 'tork']);
});

test('a field is taken out at any depth, and text that looks like one stays', () => {
  const code = "x = {a: '’ b: 1,',b: {b: 2},c: [{b}],...d}";
  expect(withoutFields(code, (name) => name === 'b')).toBe("x = {a: '’ b: 1,',c: [{}],...d}");
});
