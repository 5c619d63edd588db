/** The checker's WebAssembly module, called directly. It blocks, so the page uses it through checker.ts. */
import type { FileBytes } from './bytes.ts';
import { findMap, openFile } from './checker-file.ts';
import type { CheckOptions, CutOut, FileReport, Fix, MapReport, Progress } from './checker-types.ts';

export interface Checker {
  /** Each of these throws an Error that says why if the file cannot be read. */
  check(bytes: FileBytes, options?: CheckOptions): FileReport;
  fixes(bytes: FileBytes, options: CheckOptions, source: string, key: string): Fix[];
  cut(bytes: FileBytes, options: CheckOptions, source: string, key: string): CutOut;
}

export interface Listeners {
  onProgress?(progress: Progress): void;
  onMap?(map: MapReport): void;
}

export async function checkerFrom(wasm: BufferSource, { onProgress, onMap }: Listeners = {}): Promise<Checker> {
  const module = await WebAssembly.compile(wasm);

  function revisit(bytes: FileBytes, options: CheckOptions, source: string, key: string) {
    const file = openFile(module, bytes, options, (fraction) => onProgress?.({ map, index: 0, maps: 1, fraction }));
    const { index, name: map } = findMap(file.listing, source, key);
    return { fixes: () => file.fixes(index, key), cut: () => file.cut(index, key) };
  }

  return {
    check(bytes, options = {}) {
      const maps: MapReport[] = [];
      function report(done: number): void {
        const [index, count] = [maps.length, listed.length];
        onProgress?.({ map: listed[index].name, index, maps: count, fraction: (index + done) / count });
      }
      const file = openFile(module, bytes, options, report);
      const listed = file.listing.maps;
      for (const { index } of listed) {
        report(0);
        const map = file.check(index);
        maps.push(map);
        onMap?.(map);
      }
      return { ...file.listing, maps };
    },
    fixes: (...subject) => revisit(...subject).fixes(),
    cut: (...subject) => revisit(...subject).cut(),
  };
}
