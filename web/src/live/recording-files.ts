/** A live game as the files that a real port plays. */
import { strToU8, zipSync } from 'fflate';
import type { LiveGame } from '../engine/live.ts';
import type { Run } from '../engine/types.ts';

/** Short, because Doom takes a demo's name for that of a lump. */
const NAME = 'buglive';
const BOOM = 9;

function instructions(scene: Run, { complevel, part, status }: LiveGame): string {
  const own = scene.map && part.standIn ? 'YOUR-MAPS.wad ' : '';
  const iwad = { doom: 'freedoom1.wad', doom2: 'freedoom2.wad', none: 'YOUR-GAME.wad' }[part.standIn ?? 'none'];
  const files = `-iwad ${iwad} -file ${own}${NAME}.wad`;
  return [
    'A game recorded in Doom Bug Lab. To watch it, put these files in one folder and run:',
    '',
    `  dsda-doom ${files} -complevel ${complevel} -playdemo ${NAME}.lmp`,
    ...(complevel < BOOM ? [`  chocolate-doom ${files} -playdemo ${NAME}.lmp`] : []),
    '',
    ...(scene.map ? [`The name in capitals stands for the file from which you opened ${part.map}.`] : []),
    `Shots that came through a wall: ${status.through} of ${status.fired}.`,
    '',
  ].join('\n');
}

export function zipRecording(scene: Run, game: LiveGame): Uint8Array<ArrayBuffer> {
  return zipSync({
    [`${NAME}.lmp`]: game.demo(),
    [`${NAME}.wad`]: game.wad,
    [`${NAME}.txt`]: strToU8(instructions(scene, game)),
  }) as Uint8Array<ArrayBuffer>;
}
