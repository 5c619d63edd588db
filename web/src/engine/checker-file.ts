/** One file, open in an instance of the checker's module of its own, so that no failure outlasts it. */
import { asBytes, type FileBytes } from './bytes.ts';
import type { CheckOptions, CutOut, FileReport, Fix, MapReport } from './checker-types.ts';
import type { ChangedLump, MendedMap, MendRequest } from './mending-types.ts';

export interface ListedMap {
  index: number;
  name: string;
  source: string;
  things: number;
}

export type Listing = Omit<FileReport, 'maps'> & { maps: ListedMap[] };

/** Each throws an Error that says why it failed. `map` is a ListedMap's index. */
export interface FileWork {
  check(map: number): MapReport;
  fixes(map: number, key: string): Fix[];
  cut(map: number, key: string): CutOut;
  mend(map: number, request: MendRequest): MendedMap;
  write(lumps: ChangedLump[]): Uint8Array<ArrayBuffer>;
}

type Argument = number | string | Uint8Array;
type Exports = Record<string, (...values: number[]) => number> & { memory: WebAssembly.Memory };

const ENGINES = ['vanilla', 'boom', 'mbf', 'mbf21'];
const PROGRESS_DONE = 1000;
const OUT_OF_MEMORY = 'there is not enough memory for this file';

/** The map of that WAD that a finding's key begins with. Of two with one name, engines use the later. */
export function findMap({ maps }: Listing, source: string, key: string): ListedMap {
  const isNamed = ({ name }: ListedMap) => key.startsWith(`${name.replace(/[ #*/@]/g, '_')}/`);
  const map = maps.findLast((each) => each.source === source && isNamed(each));
  if (!map) throw new Error('the file has no such finding');
  return map;
}

function settingsOf({ map = '', rules, skill = 0, nightmare }: CheckOptions): Argument[] {
  if (rules !== undefined && !ENGINES.includes(rules)) throw new Error(`rules must be one of ${ENGINES.join(', ')}`);
  if (![0, 1, 2, 3, 4, 5].includes(skill)) throw new Error('the skill must be from 1 to 5');
  return [map, ENGINES.indexOf(rules ?? ''), skill, Number(nightmare ?? false)];
}

/** `onProgress` gets the share of the map in hand that is done. */
export function openFile(
  module: WebAssembly.Module,
  file: FileBytes,
  options: CheckOptions,
  onProgress: (done: number) => void,
): FileWork & { listing: Listing } {
  const memory = () => new Uint8Array(wasm.memory.buffer);
  let lumps: ChangedLump[] = [];
  let written = new Uint8Array();
  const env = {
    on_progress: (done: number) => onProgress(done / PROGRESS_DONE),
    on_lump: (map: number, lump: number, at: number, size: number) =>
      lumps.push({ map, lump, bytes: memory().slice(at, at + size) }),
    on_file(at: number, size: number) {
      written = memory().slice(at, at + size);
    },
    emscripten_notify_memory_growth() {},
  };
  const proc_exit = () => {
    throw new Error(OUT_OF_MEMORY);
  };
  const wasm = new WebAssembly.Instance(module, { env, wasi_snapshot_preview1: { proc_exit } }).exports as Exports;
  wasm._initialize?.();

  /** The copy lasts as long as the instance. */
  function copy(value: Argument): number {
    if (typeof value === 'number') return value;
    const bytes = typeof value === 'string' ? new TextEncoder().encode(`${value}\0`) : value;
    const pointer = wasm.malloc(bytes.length + 1);
    if (!pointer) throw new Error(OUT_OF_MEMORY);
    memory().set(bytes, pointer);
    return pointer;
  }
  const call = (name: string, ...values: Argument[]) => wasm[`checker_${name}`](...values.map(copy));
  function ask<Answer>(name: string, ...values: Argument[]): Answer {
    const at = call(name, ...values);
    const answer = JSON.parse(new TextDecoder().decode(memory().subarray(at, memory().indexOf(0, at))));
    wasm.free(at);
    if (answer.error) throw new Error(answer.error);
    return answer;
  }

  const bytes = asBytes(file);
  const listing = ask<Listing>('open', bytes, bytes.length, ...settingsOf(options));
  for (const patch of options.patches ?? []) call('add_patch', patch.bytes, patch.bytes.length);
  return {
    listing,
    check: (map) => ask('check', map),
    fixes: (map, key) => ask<{ fixes: Fix[] }>('revisit', map, key, 0).fixes,
    cut: (map, key) => ask('revisit', map, key, 1),
    mend(map, { choices, dismissed }) {
      lumps = [];
      for (const [key, choice] of choices) call('choose', key, choice);
      return { ...ask<Omit<MendedMap, 'lumps'>>('mend', map, dismissed.join('\n')), lumps };
    },
    write(changed) {
      for (const { map, lump, bytes } of changed.toSorted((a, b) => a.map - b.map))
        call('change', map, lump, bytes, bytes.length);
      ask('write');
      return written;
    },
  };
}
