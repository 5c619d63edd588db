/** Scenes to play live, and someone to play them. */
import { readFileSync } from 'node:fs';
import { loadFullEngine } from '../../web/src/engine/full.ts';
import { NEXT_WEAPON, openLiveGame } from '../../web/src/engine/live.ts';

export const engine = await loadFullEngine();
export const COVER = readFileSync('web/src/live/cover.scene', 'utf8');
export const flickerScene = (name) => readFileSync(`web/exhibits/flicker/${name}.1.scene`, 'utf8');
export const CORPSE = flickerScene('blinking-corpse');
export const ARENA = `scene 1
sector hall floor 0 ceiling 192 rect 0 0 1024 1024
sector lift floor 64 ceiling 192 rect 448 448 576 576
line side 576 448 448 448 special 62 tag lift
thing player player 128 128 facing 45
${['imp', 'zombieman', 'demon', 'cacodemon', 'revenant', 'mancubus'].map((kind, i) => `thing m${i} ${kind} ${100 + i * 160} 900 facing 270`).join('\n')}
`;

export function open(text, options = {}) {
  const { run, error } = engine.run(text, options);
  if (error) throw new Error(error.message);
  return openLiveGame(run);
}

/** Random keys, each held for half a second. A dead player soon starts again. */
export function randomPlayer(seed: number) {
  let [state, tic, held] = [seed, 0, {}];
  const pick = (choices) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return choices[(state >>> 12) % choices.length];
  };
  return () => {
    if (tic++ % 17) return held;
    held = {
      forward: pick([0, 25, 50, -25]),
      sideways: pick([0, 0, 24, -40]),
      turn: pick([0, 0.3, -1.5, 3.5, -7]),
      shoots: pick([true, true, false]),
    };
    return { ...held, uses: pick([true, false]), weapon: pick([0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, NEXT_WEAPON]) };
  };
}
