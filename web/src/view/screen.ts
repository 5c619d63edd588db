/** The view's WebAssembly module on one canvas: it draws runs and reports input. */
import createModule, { type ViewModule } from '../engine/generated/view.mjs';
import type { GamePart, Incident, IncidentKind, Run } from '../engine/types.ts';
import { perRun } from '../model/per-run.ts';
import { statements } from '../model/scene-text.ts';
import { gameWordsAt, VIEWER } from './game-moment.ts';
import { effectsIn, snapshotAt, UNIT } from './moment.ts';

/** Shown at 4:3, as Doom's 320 × 200 was. */
export const [SCREEN_WIDTH, SCREEN_HEIGHT] = [640, 400];

/** As in wasm-build/view.c and core/analysis/incidents.h. */
const slots = { bundled: 0, later: 1, game: 2, extra: 3, map: 4 };
const incidentNumbers: Record<IncidentKind, number> = {
  'wall-crossed': 0,
  'ghost-hit': 1,
  'lost-wall': 2,
  'wrong-block': 3,
  'remote-crush': 4,
  snap: 5,
  'left-hanging': 6,
  flicker: 7,
};

export type Slot = keyof typeof slots;

/** Map units and degrees. With no `z` it stands on the floor. */
export interface Eye {
  x: number;
  y: number;
  z?: number;
  angle: number;
  slope?: number;
}

/** As much of an incident as placing the camera needs. */
export type Sight = Pick<Incident, 'kind' | 'tic' | 'thing' | 'x' | 'y' | 'z'> & { fromX?: number; fromY?: number };

export interface Shot {
  run: Run;
  time: number;
  /** The player's own if there is none. */
  eye?: Eye;
  hitboxes: boolean;
}

/** What the visitor's keys, mouse or finger ask of one tic. `turn` is in degrees, anticlockwise. */
export interface Intent {
  forward: number;
  sideways: number;
  turn: number;
  shoots: boolean;
  uses: boolean;
  /** The number key of a weapon, or 0. */
  weapon: number;
}

/** Equal for runs on one level, so that recording an action does not rebuild it. */
const geometryOf = perRun(({ flatText }) =>
  statements(flatText)
    .filter(({ words }) => !['at', 'end', 'rules', 'title'].includes(words[0]))
    .map(({ words }) => words.join(' '))
    .join('\n'),
);

export class Screen {
  private readonly files: Partial<Record<Slot, Uint8Array>> = {};
  private level?: string;
  /** Those of the whole game that the map's slot holds. */
  private gameFiles?: readonly Uint8Array[];

  private constructor(private readonly module: ViewModule) {}

  static async open(canvas: HTMLCanvasElement): Promise<Screen> {
    const module = await createModule({ canvas });
    if (!module._view_open(SCREEN_WIDTH, SCREEN_HEIGHT)) throw new Error('the browser gave it nowhere to draw');
    return new Screen(module);
  }

  close(): void {
    this.module._view_close();
  }

  /** Throws, and keeps the art that it had, if the file is no WAD. */
  setArt(slot: Slot, file: Uint8Array | undefined): void {
    if (this.files[slot] === file && !(slot === 'map' && this.gameFiles)) return;
    this.check(this.module._view_set_wad(slots[slot], file ? this.copyIn(file) : 0, file?.length ?? 0, false));
    this.files[slot] = file;
    if (slot === 'map') this.level = this.gameFiles = undefined;
  }

  /** Finds a place from which the bug can be seen. */
  frame(run: Run, incident: Sight): Eye {
    this.stage(run, incident.tic);
    const all = { isCeiling: false, line: -1, sector: -1, fromX: 0, fromY: 0, from: 0, to: 0, ...incident };
    const lengths = [all.x, all.y, all.z, all.fromX, all.fromY, all.from, all.to].map((length) => length * UNIT);
    const values = [all.thing, all.line, all.sector, ...lengths];
    return this.readEye(this.module._view_look_at_incident(incidentNumbers[all.kind], all.isCeiling, ...values));
  }

  /** Draws on the canvas, and returns where from. */
  show(shot: Shot): Eye {
    const eye = this.aim(shot);
    this.module._view_draw(SCREEN_WIDTH, SCREEN_HEIGHT, true, shot.hitboxes);
    this.module._view_present();
    return eye;
  }

  /** A 4:3 picture with square pixels. The canvas is left alone. */
  photograph(shot: Shot, width: number): ImageData {
    this.aim(shot);
    const image = new ImageData(width, (width * 3) / 4);
    const [pixels, palette] = [
      this.module._view_draw(width, image.height, false, shot.hitboxes),
      this.module._view_palette(),
    ];
    const heap = this.module.HEAPU8;
    image.data.fill(255);
    for (let i = 0; i < width * image.height; i++)
      for (let channel = 0; channel < 3; channel++)
        image.data[4 * i + channel] = heap[palette + 3 * heap[pixels + i] + channel];
    return image;
  }

  readIntent(): Intent {
    const pointer = this.module._view_read_intent();
    const [forward, sideways, tenths, shoots, uses, weapon] = new Int32Array(this.module.HEAPU8.buffer, pointer, 6);
    return { forward, sideways, turn: tenths / 10, shoots: shoots > 0, uses: uses > 0, weapon };
  }

  /** Forgets held keys and drags. */
  letGo(): void {
    this.module._view_let_go();
  }

  private aim({ run, time, eye }: Shot): Eye {
    const player = this.stage(run, time);
    const own = eye ? 0 : this.module._view_look_from_thing(player);
    if (own) return this.readEye(own);
    const { west, east, south, north } = run.level.bounds;
    const {
      x,
      y,
      z = Number.NaN,
      angle,
      slope = 0,
    } = eye ?? { x: (west + east) / 2, y: (south + north) / 2, angle: 0 };
    return this.readEye(this.module._view_look_from_place(x, y, z, angle, slope));
  }

  /** Returns the player's id. */
  private stage(run: Run, time: number): number {
    const { game } = run;
    if (game) this.setGameFiles(game);
    else this.setArt('map', run.map && run.options.wad?.bytes);
    const map = game?.map ?? run.map?.name;
    const level = map ?? geometryOf(run);
    if (level !== this.level) {
      this.level = undefined;
      this.lend(new TextEncoder().encode(level), (text) => this.module._view_set_level(text, Boolean(map)));
      this.level = level;
    }
    const words = game ? gameWordsAt(game, time, run.endTic) : snapshotAt(run, time);
    this.lend(new Uint8Array(words.buffer, words.byteOffset, words.byteLength), (pointer) =>
      this.module._view_set_snapshot(pointer, Boolean(game)),
    );
    if (game) return words[VIEWER];
    for (const { kind, type, tic, place } of effectsIn(run, words))
      this.module._view_add_effect(kind, type, tic, ...place);
    return run.player;
  }

  private setGameFiles({ files, standIn }: GamePart): void {
    if (files.length === this.gameFiles?.length && files.every((file, i) => file === this.gameFiles?.[i])) return;
    this.setArt('map', undefined);
    this.gameFiles = [];
    this.level = undefined;
    for (const file of files.slice(standIn ? 1 : 0))
      this.check(this.module._view_set_wad(slots.map, this.copyIn(file), file.length, true));
    this.gameFiles = files;
  }

  private readEye(pointer: number): Eye {
    const [x, y, z, radians, slope] = new Float64Array(this.module.HEAPU8.buffer, pointer, 5);
    return { x, y, z, angle: (radians * 180) / Math.PI, slope };
  }

  /** A zero follows the bytes, to end a text. */
  private copyIn(bytes: Uint8Array): number {
    const pointer = this.module._malloc(bytes.length + 1) >>> 0;
    if (!pointer) throw new Error('there is not enough memory');
    this.module.HEAPU8.set(bytes, pointer);
    this.module.HEAPU8[pointer + bytes.length] = 0;
    return pointer;
  }

  private lend(bytes: Uint8Array, use: (pointer: number) => number): void {
    const pointer = this.copyIn(bytes);
    const problem = use(pointer);
    this.module._free(pointer);
    this.check(problem);
  }

  private check(problem: number): void {
    if (problem) throw new Error(this.module.UTF8ToString(problem));
  }
}
