/** A screen holds its own copy of the art, some 30 MB for a whole game. So pictures that take no input share one. */
import { loadBundledArt } from './art.ts';
import { Screen } from './screen.ts';

export interface SharedScreen {
  screen: Screen;
  /** What the screen draws on. It is not in the page. */
  canvas: HTMLCanvasElement;
}

let opening: Promise<SharedScreen> | undefined;
let borrowers = 0;

async function open(): Promise<SharedScreen> {
  const canvas = document.createElement('canvas');
  const [screen, art] = await Promise.all([Screen.open(canvas), loadBundledArt()]);
  screen.setArt('bundled', art);
  return { screen, canvas };
}

/** Call `giveBack` once, even if it failed to open. The last borrower closes it. */
export function borrowScreen(): { ready: Promise<SharedScreen>; giveBack(): void } {
  borrowers++;
  opening ??= open();
  const ready = opening;
  function giveBack(): void {
    if (--borrowers > 0) return;
    opening = undefined;
    ready.then(({ screen }) => screen.close()).catch(() => {});
  }
  return { ready, giveBack };
}
