/** Recorded demos, played through the whole game. Its module loads on demand. */
import { asBytes, type FileBytes } from './bytes.ts';
import { Core, EngineError } from './core.ts';
import { once, readBytes } from './load.ts';

/** A name appears in messages, and tells Final Doom's IWADs from Doom II's. */
export type DemoFile = FileBytes | { name: string; bytes: FileBytes };

export interface DemoOptions {
  iwad: DemoFile;
  /** WADs and DEHACKED patches, in load order. */
  files?: DemoFile[];
  /** For a Doom 1.9 demo, 2, 3 or 4; without it, the footer or else the IWAD decides. A later demo sets its own. */
  complevel?: 2 | 3 | 4 | 9 | 11 | 21;
}

/** The counts are the first player's. */
export interface LevelExit {
  map: string;
  tics: number;
  kills: number;
  items: number;
  secrets: number;
}

export interface DemoSummary {
  version: number;
  complevel: number;
  /** From 1 to 5. */
  skill: number;
  firstMap: string;
  players: number;
  /** 0 for none, 1 for deathmatch and 2 for the kind in which items come back. */
  deathmatch: number;
  fast: boolean;
  respawn: boolean;
  noMonsters: boolean;
  /** Its whole length, pauses and intermissions included. */
  tics: number;
  /** It has no end marker. */
  cutOff: boolean;
  /** The rest tell how far it has been played. */
  played: number;
  ended: boolean;
  map: string;
  exits: LevelExit[];
  warnings: string[];
}

export interface Demo {
  readonly summary: DemoSummary;
  /** Plays that many more tics, or to the end. Throws an Error that says why if the game cannot go on. */
  play(tics?: number): void;
  /** The same, and gives what `buglab demo --trace` prints for those tics. */
  trace(tics?: number): string;
  /** What `buglab demo --dump` prints, for the latest tic of a level. */
  dump(): string;
}

const ALL_TICS = 2 ** 31 - 1;
export const gameModule = once(async () =>
  WebAssembly.compile(await readBytes(new URL('./generated/game.wasm', import.meta.url))),
);

const isNamed = (file: DemoFile) => typeof file === 'object' && file !== null && 'name' in file && 'bytes' in file;
export const bytesOf = (file: DemoFile) => asBytes(isNamed(file) ? file.bytes : file);

/** An array of BuglabNamedFile. What it points to stays in the instance. */
export function lend(core: Core, files: DemoFile[]): Uint8Array {
  const words = files.flatMap((file) => {
    const bytes = bytesOf(file);
    return [isNamed(file) ? core.copy(file.name) : 0, core.copy(bytes), bytes.length];
  });
  return asBytes(Uint32Array.from(words));
}

/** Gives the pointer until the instance restarts, and from then on throws. `what` names it in the message. */
export function handleOf(core: Core, pointer: number, what: string): () => number {
  const { generation } = core;
  return () => {
    if (core.generation !== generation) throw new EngineError(`this ${what} was lost when the engine failed`);
    return pointer;
  };
}

/** For a function that returns the words of a game's view, the first of which is their count. */
export const takeView = (core: Core, name: string, ...values: number[]) =>
  core.take(core.pointer(name, ...values), (at) => core.view(at, core.view(at, 1)[0]).slice());

/** Calls buglab_demo_open or buglab_review_open. The IWAD is the first of the files. */
export const openWith = (core: Core, opener: string, demo: DemoFile, files: DemoFile[], complevel?: number) =>
  core.pointer(opener, lend(core, [demo]), lend(core, files), files.length, complevel);

/** Throws an Error that says why if it cannot be played. Each demo has an instance of its own, collected along with it. */
export async function openDemo(file: DemoFile, { iwad, files = [], complevel }: DemoOptions): Promise<Demo> {
  if (!iwad) throw new EngineError('a demo needs an IWAD');
  const core = new Core(await gameModule());
  const pointer = openWith(core, 'buglab_demo_open', file, [iwad, ...files], complevel);
  const handle = handleOf(core, pointer, 'demo');
  return {
    get summary() {
      return core.json<DemoSummary>('buglab_demo_describe', handle());
    },
    play: (tics = ALL_TICS) => void core.pointer('buglab_demo_play', handle(), Math.min(tics, ALL_TICS)),
    trace: (tics = ALL_TICS) => core.text('buglab_demo_trace', handle(), Math.min(tics, ALL_TICS)),
    dump: () => core.text('buglab_demo_dump', handle()),
  };
}
