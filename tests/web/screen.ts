/** The player's view in Node, for photographs. */
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { vi } from 'vitest';
import createModule from '../../web/src/engine/generated/view.mjs';
import { Screen } from '../../web/src/view/screen.ts';

export const artNamed = (name: string) => gunzipSync(readFileSync(`web/src/engine/generated/${name}-art.bin`));

export async function openScreen(): Promise<Screen> {
  vi.stubGlobal(
    'ImageData',
    class {
      constructor(width, height) {
        Object.assign(this, { width, height, data: new Uint8ClampedArray(4 * width * height) });
      }
    },
  );
  // SDL lists these as it loads, and uses them only for a window, which is never opened here.
  vi.stubGlobal('document', {});
  vi.stubGlobal('window', {});
  const compiled = new WebAssembly.Module(readFileSync('web/src/engine/generated/view.wasm'));
  const instantiateWasm = (imports, use) => use(new WebAssembly.Instance(compiled, imports));
  const screen = new Screen(await createModule({ instantiateWasm }));
  screen.setArt('bundled', artNamed('view'));

  return screen;
}
