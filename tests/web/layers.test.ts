/** Dependencies between the folders of web/src run one way. */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const root = fileURLToPath(new URL('../../web/src', import.meta.url));

/** A folder may import only from the rows above its own. */
const layers = [
  ['engine'],
  ['model'],
  ['draw'],
  ['components'],
  ['charts', 'claims', 'inspector', 'sandbox', 'share'],
  ['check', 'classroom', 'export'],
  ['real-map', 'view'],
  ['live'],
  ['demo', 'story'],
  ['embed'],
];

const folderOf = (path: string) => path.split(sep)[0];
const layerOf = (folder: string) => layers.findIndex((row) => row.includes(folder));
const sources = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter(
  (path) => /\.tsx?$/.test(path) && path.includes(sep),
);

test('every folder has a layer', () => {
  expect([...new Set(sources.map(folderOf))].sort()).toEqual(layers.flat().sort());
});

test('no folder imports from its own layer or a later one, not even a type', () => {
  const wrong = sources.flatMap((path) =>
    [...readFileSync(join(root, path), 'utf8').matchAll(/(?:from |import ?\(?)'(\.\.\/[^']+)'/g)]
      .map(([, target]) => relative(root, join(root, dirname(path), target)))
      .filter((target) => folderOf(target) !== folderOf(path) && layerOf(folderOf(target)) >= layerOf(folderOf(path)))
      .map((target) => `${path} imports ${target}`),
  );
  expect(wrong).toEqual([]);
});
