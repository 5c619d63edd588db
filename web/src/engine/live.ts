/** A scene's map, played by the whole game one tic at a time. Its module loads on demand. */
import { Core, EngineError } from './core.ts';
import { gameModule, handleOf, lend, takeView } from './demo.ts';
import { takeFile } from './file.ts';
import { hostOn, openRun } from './host.ts';
import { standIn } from './stand-in.ts';
import type { GamePart, Point, Run } from './types.ts';
import { exportWad } from './wad.ts';

/** What the visitor asks of one tic. */
export interface Wish {
  forward?: number;
  sideways?: number;
  /** Degrees, anticlockwise. */
  turn?: number;
  shoots?: boolean;
  /** For a dead player, this starts the level again. The recording goes on. */
  uses?: boolean;
  /** A number key, or NEXT_WEAPON. */
  weapon?: number;
}

export const NEXT_WEAPON = -1;

export interface LiveStatus {
  /** Played so far. */
  tics: number;
  health: number;
  /** In the engine's order, from 0 for the fist. */
  weapon: number;
  kills: number;
  monsters: number;
  isDead: boolean;
  /** By an exit, after which nothing more happens. */
  hasLeft: boolean;
  /** Monsters' projectiles; those that came out of a wall; and those of them that struck the player. */
  fired: number;
  through: number;
  hits: number;
  /** Where the latest came through. */
  crossing: Point;
  /** The other bugs. Each flicker is a snap too. */
  barriers: number;
  blocks: number;
  snaps: number;
  flickers: number;
}

export interface LiveGame {
  readonly complevel: number;
  /** False under rules that no port has. */
  readonly isRecordable: boolean;
  /** By the game's type of thing. */
  readonly editorNumbers: readonly number[];
  /** The scene's map, with the player's weapons in it. */
  readonly wad: Uint8Array;
  /** The scene's `at` statements that the game does not run, and that a player cannot do. */
  readonly leftOut: readonly string[];
  /** Switches that were added to start the timeline's movers, and movers that got none. */
  readonly switches: number;
  readonly stillMovers: number;
  /** Monsters that the scene kills at once, but that a map cannot have dead. */
  readonly undead: number;
  /** Its `view` has only the last few tics. */
  readonly part: GamePart;
  readonly status: LiveStatus;
  /** Throws an Error that says why if the game cannot go on. */
  tic(wish?: Wish): void;
  /** All that has been played. */
  demo(): Uint8Array;
}

/** The view looks this far back. */
const KEPT_TICS = 8;

const isIwad = (file?: Uint8Array) => new TextDecoder().decode(file?.subarray(0, 4)) === 'IWAD';

/** The scene's map with what stands in for its timeline, and where the player then starts. */
function stage(core: Core, { text, options }: Run, start: Point) {
  const fields = Int32Array.of(start.x, start.y, 0, 0, 0);
  const staging = core.copy(new Uint8Array(fields.buffer));
  const run = openRun(hostOn(core), text, { ...options, wad: undefined }, 1);
  const bytes = takeFile(core, 'live_stage', run, staging);
  core.call('buglab_run_close', run);
  const [x, y, switches, stillMovers, undead] = core.view(staging, fields.length);
  return { bytes, x, y, switches, stillMovers, undead };
}

/** Throws an Error that says why if it cannot be played. Each game has an instance of its own, collected along with it. */
export async function openLiveGame(scene: Run): Promise<LiveGame> {
  const own = scene.map && scene.options.wad?.bytes;
  const freedoom = isIwad(own) ? undefined : scene.map?.name.startsWith('E') ? 'doom' : 'doom2';
  const [module, iwad] = await Promise.all([gameModule(), freedoom && standIn(freedoom)]);
  const player = scene.frame(0).things[scene.player];
  if (!player) throw new EngineError('the scene has no player');

  const core = new Core(module);
  const start = { x: Math.round(player.x), y: Math.round(player.y) };
  const exported = await exportWad(scene);
  const { bytes, x, y, ...staging } = own
    ? { bytes: exported.wad, ...start, switches: 0, stillMovers: 0, undead: 0 }
    : stage(core, scene, start);
  const wad = takeFile(core, 'live_arm', bytes, bytes.length, x, y, Math.round(player.angle));
  const patches = (own && scene.options.wad?.patches) || [];
  const files = [iwad?.bytes, own, wad, ...patches].filter((each) => each !== undefined);
  const play = core.pointer('live_open', lend(core, files), files.length, scene.rules.text, scene.skill, +scene.fast);
  const { map, ...facts } = core.json<{ map: string } & Pick<LiveGame, 'complevel' | 'isRecordable' | 'editorNumbers'>>(
    'live_describe',
    play,
  );

  const handle = handleOf(core, play, 'game');
  const look = () => takeView(core, 'live_view', play);
  let status = core.json<LiveStatus>('live_status', play);
  const views = [look()];
  const view = (tic: number) => views[Math.max(views.length - 1 - Math.max(status.tics - tic, 0), 0)];
  return {
    ...facts,
    ...staging,
    wad,
    leftOut: exported.leftOut,
    part: { map, files, standIn: freedoom, isScene: !own, view },
    get status() {
      return status;
    },
    tic({ forward = 0, sideways = 0, turn = 0, shoots = false, uses = false, weapon = 0 } = {}) {
      status = core.json('live_tic', handle(), forward, sideways, Math.round(turn * 10), +shoots, +uses, weapon);
      if (views.push(look()) > KEPT_TICS) views.shift();
    },
    demo: () => takeFile(core, 'live_demo', handle()),
  };
}
