/** The view for Export. It does not use the panel's screen, so the panel need not be open. */
import type { Run } from '../engine/types.ts';
import type { GameView } from '../export/game-view.ts';
import { holdTic } from '../model/playback.ts';
import { run as labRun } from '../model/runs.ts';
import { view } from '../model/store.ts';
import { loadBundledArt, loadLaterArt, ownArt } from './art.ts';
import type { Screen, Shot } from './screen.ts';
import { borrowScreen } from './shared-screen.ts';
import { currentShot } from './use-screen.ts';

const FREEDOOM = 'Its textures and sprites are by the contributors to Freedoom, under the 3-clause BSD licence.';
const OWN_ART = 'Its textures and sprites may come from a WAD with a licence of its own: check it before uploading.';

/** A wall hides the fireball that crosses it, so it is shown as it comes out, or else just before it goes in. */
function ticInSight(run: Run, tic: number): number {
  const crossing = run.incidents.find((each) => each.kind === 'wall-crossed');
  if (!crossing || crossing.tic > tic) return tic;
  const next = Math.min(Math.max(tic, crossing.tic + 1), run.endTic);
  const shot = run.frame(next).things[crossing.thing];
  // One that hits something just behind the wall bursts where it stands, inside.
  const comesOut = crossing.emerged && shot && (shot.x !== crossing.x || shot.y !== crossing.y);
  return comesOut ? next : Math.max(crossing.tic - 1, 0);
}

function gameViewOn(screen: Screen, art?: Uint8Array, later?: Uint8Array, given?: Shot): Omit<GameView, 'close'> {
  const { game, extra } = ownArt.peek();
  screen.setArt('bundled', art);
  screen.setArt('later', later);
  screen.setArt('game', game?.bytes);
  screen.setArt('extra', extra?.bytes);
  const shot = given ?? (currentShot(screen) as Shot);
  const [isOwn, isRaw, hold] = [shot.run.map || shot.run.game || game || extra, view.peek().raw, holdTic.peek()];
  return {
    photograph: (each, time, width) =>
      screen.photograph({ ...shot, run: each, time: Math.min(isRaw ? Math.floor(time) : time, each.endTic) }, width),
    shown: shot.run,
    ticFor: (tic) => (tic === hold ? ticInSight(shot.run, tic) : tic),
    artist: isOwn || !art ? undefined : 'Freedoom',
    credit: isOwn ? OWN_ART : FREEDOOM,
  };
}

/** Of the given shot, or else of what the lab's own view shows. */
export async function openGameView(shot?: Shot): Promise<GameView> {
  const { ready, giveBack } = borrowScreen();
  try {
    const [{ screen }, art, later] = await Promise.all([
      ready,
      loadBundledArt(),
      loadLaterArt(shot?.run ?? labRun.peek()),
    ]);
    return { ...gameViewOn(screen, art, later, shot), close: giveBack };
  } catch (error) {
    giveBack();
    throw error;
  }
}
