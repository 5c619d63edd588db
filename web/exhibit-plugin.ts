import { readdir, readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { plainFields, withoutFields, withoutTypes } from './exhibit-source.ts';
import type { Story } from './src/model/story.ts';

const CATALOGUE = 'virtual:catalogue';
const TITLES = 'virtual:titles';
const STORIES = 'stories';
const root = fileURLToPath(new URL('exhibits', import.meta.url));

const byOrder = (a: { order?: unknown }, b: { order?: unknown }) => Number(a.order) - Number(b.order);
const loaderOf = (path: string) => `() => import(${JSON.stringify(`${path}?exhibit`)})`;

/** A story loads as an exhibit whose presets are its steps. This is copied into its module, so it uses nothing else. */
const storyAsExhibit = ({ steps, ...story }: Story) => ({
  ...story,
  staging: {},
  presets: steps.map((step) => ({
    ...step,
    label: step.headline,
    ...(step.ranges && { ranges: { ...story.ranges, ...step.ranges } }),
    staging: { ...story.staging, ...step.staging },
  })),
});

async function exhibitModule(path: string, scenePath: string): Promise<string> {
  const [id, folder] = [basename(path, '.ts'), basename(dirname(path))];
  const isStory = folder === STORIES;
  const added = {
    id,
    chapter: isStory ? id : folder,
    title: isStory ? (await plainFields(join(root, id, 'chapter.ts'))).title : undefined,
    scene: await readFile(scenePath, 'utf8'),
    frozenPresets: await readFile(scenePath.replace(/scene$/, 'presets'), 'utf8').catch(() => ''),
  };
  const code = withoutFields(await withoutTypes(path), (name) => name === 'expect').replace(
    /^export default \{/m,
    () => `const loaded = {${JSON.stringify(added).slice(1, -1)},`,
  );
  return `${code}\nexport default ${isStory ? `(${storyAsExhibit})(loaded)` : 'loaded'};`;
}

async function readChapter(folder: string) {
  const files = (await readdir(folder)).filter((file) => file.endsWith('.ts') && file !== 'chapter.ts');
  const exhibits = await Promise.all(
    files.map(async (file) => ({ id: basename(file, '.ts'), ...(await plainFields(join(folder, file))) })),
  );
  const [id, chapter] = [basename(folder), await plainFields(join(folder, 'chapter.ts'))];
  const entries = exhibits
    .sort(byOrder)
    .map(({ id: name }) => `[${JSON.stringify(name)}, ${loaderOf(join(folder, `${name}.ts`))}]`);
  const story = loaderOf(join(root, STORIES, `${id}.ts`));
  const titles = exhibits.map(({ id: name, title }) => [name, title]);
  return { order: chapter.order, titles, code: `[${JSON.stringify({ ...chapter, id })}, [${entries}], ${story}]` };
}

/**
 * `virtual:catalogue` is the table of contents, in order. `virtual:titles` names its exhibits, apart from the first
 * download. `FILE?exhibit` is one exhibit as the page gets it.
 */
export function exhibits(): Plugin {
  return {
    name: 'exhibits',
    enforce: 'pre',
    resolveId: (id) => (id === CATALOGUE || id === TITLES ? `\0${id}` : null),
    async load(request) {
      if (request === `\0${CATALOGUE}` || request === `\0${TITLES}`) {
        const folders = (await readdir(root, { withFileTypes: true })).filter(
          (entry) => entry.isDirectory() && entry.name !== STORIES,
        );
        const chapters = await Promise.all(folders.map(({ name }) => readChapter(join(root, name))));
        if (request === `\0${TITLES}`)
          return `export default ${JSON.stringify(Object.fromEntries(chapters.flatMap(({ titles }) => titles)))}`;
        return `export default [${chapters.sort(byOrder).map(({ code }) => code)}]`;
      }
      const [path, query] = request.split('?');
      if (query !== 'exhibit') return null;
      const scenePath = path.replace(/ts$/, `${(await plainFields(path)).revision}.scene`);
      this.addWatchFile(path);
      this.addWatchFile(scenePath);
      return exhibitModule(path, scenePath);
    },
  };
}
