/** One WebAssembly instance of core/include/buglab.h: memory, strings, time limits, and recovery from a crash. */
import type { SceneError } from './types.ts';

type Argument = number | string | Uint8Array | undefined;
type Exports = Record<string, (...values: number[]) => number> & { memory: WebAssembly.Memory };

/** After the first a call is asked to stop; after the second it is stopped, in the middle of a tic if need be. */
export const defaultLimits = { askAfterMs: 1000, stopAfterMs: 3000 };
export type Limits = typeof defaultLimits;

/** The layout of BuglabError. */
const errorRecord = { message: 4, mapName: 260, mapHash: 272, size: 316 };
const OPEN_RUNS = 8;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class EngineError extends Error implements SceneError {
  line = 0;
  needsMap?: SceneError['needsMap'];
}

export class Core {
  readonly #module: WebAssembly.Module;
  readonly #limits: Limits;
  #exports!: Exports;
  #error = 0;
  /** When the call in hand first asked whether to go on, so that loading a large map is not held against it. */
  #started?: number;
  /** Counts restarts, each of which voids every pointer. */
  generation = 0;
  /** The open runs, least recently used first. */
  readonly #runs = new Map<symbol, number>();

  constructor(module: WebAssembly.Module, limits = defaultLimits) {
    this.#module = module;
    this.#limits = limits;
    this.#restart();
  }

  /** Starts afresh. Runs are opened again when they are next needed. */
  #restart(): void {
    const keep_going = () => {
      const now = performance.now();
      this.#started ??= now;
      const spent = now - this.#started;
      if (spent > this.#limits.stopAfterMs) throw new EngineError('this scene is too much work to run');
      return spent < this.#limits.askAfterMs;
    };
    const proc_exit = () => {
      throw new EngineError('there is not enough memory for this');
    };
    const imports = {
      env: { keep_going, emscripten_notify_memory_growth() {} },
      wasi_snapshot_preview1: { proc_exit },
    };
    this.#exports = new WebAssembly.Instance(this.#module, imports).exports as Exports;
    this.#exports._initialize?.();
    this.#error = this.#exports.malloc(errorRecord.size);
    this.#runs.clear();
    this.generation++;
  }

  get memoryBytes(): number {
    return this.#exports.memory.buffer.byteLength;
  }

  /** Strings and bytes are lent for the call. A pointer to a BuglabError follows the last argument. */
  call(name: string, ...values: Argument[]): number {
    this.#started = undefined;
    try {
      const pointers = values.map((value) =>
        typeof value === 'object' || typeof value === 'string' ? this.copy(value) : (value ?? 0),
      );
      this.#bytes().fill(0, this.#error, this.#error + errorRecord.size);
      const result = this.#exports[name](...pointers, this.#error);
      for (const [i, pointer] of pointers.entries()) if (pointer !== values[i]) this.#exports.free(pointer);
      return result;
    } catch (error) {
      // The call was abandoned half way, so nothing in the instance can be trusted.
      this.#restart();
      throw error instanceof EngineError ? error : new EngineError(`the engine failed: ${error}`);
    }
  }

  /** For a function that returns a pointer. If that is NULL, throws the reason. */
  pointer(name: string, ...values: Argument[]): number {
    const pointer = this.call(name, ...values);
    if (pointer) return pointer;
    const field = (offset: number) => this.#textAt(this.#error + offset);
    const error = new EngineError(field(errorRecord.message) || 'the answer is too large');
    error.line = this.view(this.#error, 1)[0];
    const map = field(errorRecord.mapName);
    if (map) error.needsMap = { name: map, hash: field(errorRecord.mapHash) };
    throw error;
  }

  /** Reads a result that the caller must free, and frees it. */
  take<T>(pointer: number, read: (pointer: number) => T): T {
    const result = read(pointer);
    this.#exports.free(pointer);
    return result;
  }

  text(name: string, ...values: Argument[]): string {
    return this.take(this.pointer(name, ...values), (pointer) => this.#textAt(pointer));
  }

  json<T>(name: string, ...values: Argument[]): T {
    return JSON.parse(this.text(name, ...values));
  }

  /** Valid until the next call. */
  view(pointer: number, count: number): Int32Array {
    return new Int32Array(this.#exports.memory.buffer, pointer, count);
  }

  /** Into the instance's memory, with a zero after it. */
  copy(value: string | Uint8Array): number {
    const bytes = typeof value === 'string' ? encoder.encode(value) : value;
    const pointer = this.#exports.malloc(bytes.length + 1);
    if (!pointer) throw new EngineError('there is not enough memory for this');
    this.#bytes().set(bytes, pointer);
    this.#bytes()[pointer + bytes.length] = 0;
    return pointer;
  }

  /** The owner's run, opened if need be. Only the latest few stay open, so owners never have to close one. */
  runOf(owner: symbol, open: () => number): number {
    const pointer = this.#runs.get(owner) ?? open();
    this.#runs.delete(owner);
    this.#runs.set(owner, pointer);
    for (const [oldest, old] of this.#runs) {
      if (this.#runs.size <= OPEN_RUNS) break;
      this.#runs.delete(oldest);
      this.call('buglab_run_close', old);
    }
    return pointer;
  }

  #bytes(): Uint8Array {
    return new Uint8Array(this.#exports.memory.buffer);
  }

  #textAt(pointer: number): string {
    const bytes = this.#bytes();
    return decoder.decode(bytes.subarray(pointer, bytes.indexOf(0, pointer)));
  }
}
