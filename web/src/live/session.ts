/** A live game and its clock. */
import { batch, signal } from '@preact/signals';
import { loadFullEngine } from '../engine/full.ts';
import { type LiveGame, type LiveStatus, openLiveGame, type Wish } from '../engine/live.ts';
import type { Level, Run } from '../engine/types.ts';
import { openWad } from '../engine/wad.ts';
import { SECONDS_BETWEEN_JUMPS, TICS_PER_SECOND } from '../model/pacing.ts';
import { allowFlashing } from '../model/preferences.ts';

/** A slow machine plays slowly, and does not try to catch up. */
const MOST_TICS_PER_FRAME = 4;
const TICS_BETWEEN_JUMPS = SECONDS_BETWEEN_JUMPS * TICS_PER_SECOND;
/** Long enough to fall to the floor. */
const DYING_TICS = 40;
/** Each holds an instance of the game. */
const KEPT_GAMES = 3;

export type Phase = 'asleep' | 'playing' | 'paused' | 'dead' | 'over';

export class Session {
  /** The game as the player's view takes it. */
  readonly run: Run;
  readonly status;
  readonly phase = signal<Phase>('asleep');
  /** The time on show, which is up to a tic behind, so that things can glide. */
  readonly time = signal(0);
  /** Why the game could not go on. */
  fault?: string;
  /** The tic on which the latest shot came through. */
  crossedAt = -Infinity;
  private flickeredAt = -Infinity;
  private diedAt = 0;
  private request = 0;

  constructor(
    readonly scene: Run,
    readonly game: LiveGame,
    level = scene.level,
  ) {
    // In it the player picks up their weapons.
    if (!game.status.tics) game.tic();
    this.time.value = game.status.tics;
    this.run = { ...scene, level, game: game.part, endTic: Infinity };
    this.status = signal<LiveStatus>(game.status);
  }

  play(readWish: () => Wish): void {
    if (this.phase.peek() === 'playing' || this.phase.peek() === 'over') return;
    if (this.phase.peek() === 'dead') this.game.tic({ uses: true });
    this.phase.value = 'playing';
    let before: number | undefined;
    let due = 0;
    const frame = (now: number) => {
      this.request = requestAnimationFrame(frame);
      due = Math.min(due + ((now - (before ?? now)) / 1000) * TICS_PER_SECOND, MOST_TICS_PER_FRAME);
      before = now;
      batch(() => {
        while (due >= 1 && this.request) due -= this.playTic(readWish());
        if (this.request) this.time.value = Math.max(this.game.status.tics - 1 + Math.max(due, 0), 0);
      });
    };
    this.request = requestAnimationFrame(frame);
  }

  pause(): void {
    if (this.request) this.stop('paused');
  }

  private stop(phase: Phase): void {
    cancelAnimationFrame(this.request);
    this.request = 0;
    this.time.value = this.game.status.tics;
    this.phase.value = phase;
  }

  /** Returns how many tics of the clock it takes: more than one if a thing would flash too fast. */
  private playTic(wish: Wish): number {
    const before = this.game.status;
    try {
      // The page itself offers to start again.
      this.game.tic(before.isDead ? {} : wish);
    } catch (error) {
      this.fault = (error as Error).message;
    }
    const now = this.game.status;
    this.status.value = now;
    if (now.through > before.through) this.crossedAt = now.tics;
    if (!now.isDead) this.diedAt = now.tics;
    if (this.fault || now.hasLeft) this.stop('over');
    else if (now.tics - this.diedAt >= DYING_TICS) this.stop('dead');
    if (now.flickers === before.flickers || allowFlashing.peek()) return 1;
    const tooSoon = Math.max(TICS_BETWEEN_JUMPS - (now.tics - this.flickeredAt), 0);
    this.flickeredAt = now.tics;
    return 1 + tooSoon;
  }
}

/** The map that is played, which has more lines than the scene's if switches were added. */
async function levelOf(scene: Run, game: LiveGame): Promise<Level> {
  if (!game.switches) return scene.level;
  const wad = await openWad(game.wad);
  const { run } = (await loadFullEngine()).run(`scene 1\nmap ${game.part.map} ${wad.hash}\n`, { wad });
  return run?.level ?? scene.level;
}

/** Closing a dialog, turning a story's page or trying another scene does not lose a game. The latest is first. */
let kept: Session[] = [];

const keyOf = ({ text, options: { values, rules, shift } }: Run) => JSON.stringify([text, values, rules, shift]);

export async function sessionFor(scene: Run, isAfresh: boolean): Promise<Session> {
  const isSame = (each: Session) => keyOf(each.scene) === keyOf(scene) && each.scene.options.wad === scene.options.wad;
  let session = isAfresh ? undefined : kept.find(isSame);
  if (!session) {
    const game = await openLiveGame(scene);
    session = new Session(scene, game, await levelOf(scene, game));
  }
  kept = [session, ...kept.filter((each) => !isSame(each))].slice(0, KEPT_GAMES);
  return session;
}
