import { readFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { type Plugin, transformWithOxc } from 'vite';

const withoutExpectations = (key: string, value: unknown) => (key === 'expect' ? undefined : value);

async function evaluate(path: string) {
  const { code } = await transformWithOxc(await readFile(path, 'utf8'), path);
  return (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default;
}

/** Turns an exhibit's file into plain data: `?outline` for the navigation, `?exhibit` for all of it and its scene. */
export function exhibits(): Plugin {
  return {
    name: 'exhibits',
    enforce: 'pre',
    async load(request) {
      const [path, query] = request.split('?');
      if (query !== 'outline' && query !== 'exhibit') return null;
      const exhibit = await evaluate(path);
      const names = { id: basename(path, '.ts'), chapter: basename(dirname(path)) };
      const scenePath = path.replace(/ts$/, `${exhibit.revision}.scene`);
      this.addWatchFile(path);
      this.addWatchFile(scenePath);
      const frozenPresets = await readFile(scenePath.replace(/scene$/, 'presets'), 'utf8').catch(() => '');
      const data =
        query === 'outline'
          ? { ...names, order: exhibit.order, title: exhibit.title }
          : { ...exhibit, ...names, scene: await readFile(scenePath, 'utf8'), frozenPresets };
      return `export default ${JSON.stringify(data, withoutExpectations)}`;
    },
  };
}
