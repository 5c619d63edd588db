/** Wherever a fireball exhibit comes to rest, the player's view has the shot in it. */
import { expect, test } from 'vitest';
import { loadEngine } from '../../web/src/engine/index.ts';
import { allExhibits, exhibitState, loadExhibit } from '../../web/src/model/catalogue.ts';
import { holdTic } from '../../web/src/model/playback.ts';
import { engine, run } from '../../web/src/model/runs.ts';
import { open } from '../../web/src/model/store.ts';
import { eyeOnBug } from '../../web/src/view/framing.ts';
import { openScreen } from './screen.ts';

const WIDTH = 320;
/** A blob of 12 pixels by 12, of which a wall lets half through. */
const FEWEST_PIXELS = 72;
/** The layout of `Run.snapshot`. */
const [HEADER_WORDS, SECTOR_WORDS, THING_WORDS, REMOVED] = [4, 4, 16, 1];

engine.value = await loadEngine();
const screen = await openScreen();

/** The same run with its shots, and their bursts, taken out. */
function withoutShots(whole) {
  function snapshot(tic) {
    const words = whole.snapshot(tic).slice();
    const start = HEADER_WORDS + whole.level.sectors.length * SECTOR_WORDS;
    for (const { id, type } of whole.frame(tic).things.filter(Boolean))
      if (type.missile) words[start + id * THING_WORDS] = REMOVED;
    return words;
  }
  return {
    flatText: whole.flatText,
    level: whole.level,
    player: whole.player,
    endTic: whole.endTic,
    snapshot,
    find: () => [],
  };
}

function pixelsOfShot(eye) {
  const [whole, bare] = [run.value, withoutShots(run.value)].map((each) => {
    const { data } = screen.photograph({ run: each, time: holdTic.value, eye, hitboxes: false }, WIDTH);
    return new Uint32Array(data.buffer);
  });
  return whole.filter((pixel, i) => pixel !== bare[i]).length;
}

const exhibits = await Promise.all(
  allExhibits.filter(({ chapter }) => chapter === 'fireballs').map(({ id }) => loadExhibit(id)),
);
const openings = exhibits.flatMap((exhibit) =>
  [undefined, ...exhibit.presets].map((preset) => [exhibit.id, preset?.id, exhibit]),
);

test('every fireball exhibit is tried', () => expect(exhibits).toHaveLength(8));

test.each(openings)('%s %s rests with the shot in sight', (_, preset, exhibit) => {
  open(exhibitState(exhibit, preset), exhibit);
  expect(pixelsOfShot(eyeOnBug(screen))).toBeGreaterThanOrEqual(FEWEST_PIXELS);
});

test('the player’s own eyes do not see into a wall', async () => {
  const exhibit = await loadExhibit('between-tics');
  open(exhibitState(exhibit), exhibit);
  expect(pixelsOfShot(undefined)).toBe(0);
});
