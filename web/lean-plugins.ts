/** The same program in fewer bytes, for the first download's budget. */
import type { Plugin } from 'vite';

/** Children become plain arguments, which saves an object and a `children:` in each element. */
export const plainElements = (): Plugin => ({
  name: 'plain-elements',
  config: () => ({
    oxc: {
      jsx: { runtime: 'classic', pragma: 'jsxElement', pragmaFrag: 'JsxFragment' },
      jsxInject: "import { h as jsxElement, Fragment as JsxFragment } from 'preact'",
    },
  }),
});

/** Vite wraps every `import()` in a call that fetches its style sheets. Most have none. */
export const bareImports = (): Plugin => ({
  name: 'bare-imports',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk')
          file.code = file.code.replace(/[\w$]+\(\(\)=>(import\(`[^`]+`\)),\[\],import\.meta\.url\)/g, '$1');
    },
  },
});

/** A chunk holds all that any part uses of a library. Writing a link must not fetch the code for ZIP archives. */
export const ownDeflate = (): Plugin => ({
  name: 'own-deflate',
  enforce: 'pre',
  apply: (_, { mode }) => mode === 'production',
  async resolveId(source, importer) {
    if (source !== 'fflate' || !importer?.endsWith('/share/link/deflate.ts')) return null;
    const library = await this.resolve(source, importer);
    return library && { ...library, id: `${library.id}?links` };
  },
});
