/** With `--mode NAME`, builds web/NAME.html as one file in dist/, with its scripts, styles, workers and WebAssembly inside. */
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deflateRawSync } from 'node:zlib';
import { defineConfig, mergeConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { eagerImports, onlyOldRevisions, onlyOwnScenes, withoutProse, withoutWholeArt } from './trimming-plugins.ts';
import site from './vite.config.ts';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const WASM_URL = /new URL\(\s*(['"])([^'"]+\.wasm)\1,\s*import\.meta\.url,?\s*\)/g;

/** Base64 hides repeats from gzip, which would cost a third more. So each module is compressed first. */
function packedWasm(): Plugin {
  return {
    name: 'packed-wasm',
    enforce: 'pre',
    transform(code, id) {
      const packed = code.replace(WASM_URL, (_, __, path) => {
        const bytes = deflateRawSync(readFileSync(resolve(dirname(id), path)), { level: 9 });
        return `packedWasmUrl('${bytes.toString('base64')}')`;
      });
      return packed === code ? null : `import { packedWasmUrl } from '${here('src/embed/packed-wasm.ts')}';${packed}`;
    },
  };
}

export default defineConfig(({ mode }) =>
  mergeConfig(site, {
    publicDir: false,
    plugins: [
      packedWasm(),
      onlyOldRevisions(),
      withoutWholeArt(),
      mode === 'embed' && withoutProse(),
      mode !== 'offline' && [onlyOwnScenes(mode), eagerImports()],
      viteSingleFile(),
    ],
    worker: { format: 'iife', plugins: () => [packedWasm()] },
    build: { emptyOutDir: false, rolldownOptions: { input: here(`${mode}.html`) } },
  }),
);
