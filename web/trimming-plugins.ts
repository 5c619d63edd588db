/** What a single-file page can do without. embed.html has a budget of 150 kB. */
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { withoutFields } from './exhibit-source.ts';
import glossary from './src/model/glossary.ts';

/** The newest revision of each exhibit is already in the file, with the exhibit. */
export function onlyOldRevisions(): Plugin {
  const isNewest = (path: string) => {
    const [, exhibit, revision] = /^(.*)\.(\d+)\.\w+$/.exec(path) ?? [];
    return existsSync(`${exhibit}.ts`) && !existsSync(`${exhibit}.${Number(revision) + 1}.scene`);
  };
  return {
    name: 'only-old-revisions',
    enforce: 'pre',
    async transform(code, id) {
      if (!id.endsWith('/share/link/archive.ts')) return null;
      const folder = fileURLToPath(new URL('exhibits', import.meta.url));
      const newest = (await readdir(folder, { recursive: true })).filter((path) => isNewest(join(folder, path)));
      return code.replace(
        /'(.*exhibits)\/\*\/\*\.\{scene,presets\}'/,
        (all, root) => `[${all}, ${newest.map((path) => `'!${root}/${path}'`)}]`,
      );
    },
  };
}

/** Freedoom's whole art is many megabytes. Without it, a demo's walls are drawn in their average colours. */
export function withoutWholeArt(): Plugin {
  return {
    name: 'without-whole-art',
    enforce: 'pre',
    load: (id) => (/\/whole-\w+-art\.bin\?url$/.test(id) ? "export default ''" : null),
  };
}

/** embed.html holds no story, and story.html no exhibit. */
export function onlyOwnScenes(mode: string): Plugin {
  return {
    name: 'only-own-scenes',
    enforce: 'pre',
    transform(_, id) {
      const isScene = /\/exhibits\/.*\?(exhibit|raw)$/.test(id);
      return isScene && id.includes('/exhibits/stories/') !== (mode === 'story') ? 'export default null' : null;
    },
  };
}

/** A frame shows an exhibit's heading, stage and controls, and neither its prose nor its list of presets. */
export function withoutProse(): Plugin {
  const unused = new Set(['prose', 'more', 'charts', 'eye', 'order', 'contrast']);
  const isUnused = (name: string, siblings: string[]) =>
    unused.has(name) ||
    (siblings.includes('claim') && name === 'label') ||
    (siblings.includes('statement') && name !== 'title');
  return {
    name: 'without-prose',
    enforce: 'pre',
    transform(code, id) {
      if (id.endsWith('/model/glossary.ts')) return `export default ${JSON.stringify({ modelled: glossary.modelled })}`;
      return id.endsWith('?exhibit') ? withoutFields(code, isUnused) : null;
    },
  };
}

/** Everything is in the file already, and the code that would start its modules late costs several kilobytes. */
export function eagerImports(): Plugin {
  return {
    name: 'eager-imports',
    transform(code, id) {
      if (id.includes('/node_modules/')) return null;
      const imports: string[] = [];
      const body = code.replace(/\bimport\((['"][^'"]+['"])\)/g, (_, path) => {
        const name = `eager${imports.length}`;
        imports.push(`import * as ${name} from ${path};`);
        return `Promise.resolve(${name})`;
      });
      return imports.length > 0 ? [body, ...imports].join('\n') : null;
    },
  };
}
