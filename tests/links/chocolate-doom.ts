/** Plays a WAD in Chocolate Doom from a recording of a player's keys, and reads what happened from saved games. */
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const GAME = '/usr/games/chocolate-doom';
const FREEDOOM = '/usr/share/games/doom/freedoom2.wad';
const [DEMO_VERSION, ULTRA_VIOLENCE, DEMO_END] = [109, 3, 0x80];
const [FIRE, USE, SAVE] = [1, 2, 0x82];

/** Each is a list of tics: forward, right, turn left in 256ths of a circle, buttons. */
export const wait = (tics) => Array(tics).fill([0, 0, 0, 0]);
export const run = (tics, forward, right = 0) => Array(tics).fill([forward, right, 0, 0]);
export const turnLeft = (degrees) => [[0, 0, (degrees * 256) / 360, 0]];
export const use = [[0, 0, 0, USE], ...wait(1)];
export const fire = [[0, 0, 0, FIRE], ...wait(1)];
/** The game has six slots. */
export const look = [[0, 0, 0, SAVE], ...wait(1)];

const SAVE_LAYOUT = { sectors: 332, thing: { size: 154, x: 12, y: 16, z: 20, type: 88, health: 108 } };

function readSave(save, wad) {
  const lumpAt = (name) => wad.readInt32LE(wad.lastIndexOf(name) - 8);
  const lumpSize = (name) => wad.readInt32LE(wad.lastIndexOf(name) - 4);
  const floors = Array.from({ length: lumpSize('SECTORS') / 26 }, (_, i) =>
    save.readInt16LE(SAVE_LAYOUT.sectors + i * 14),
  );
  let at = SAVE_LAYOUT.sectors + floors.length * 14;
  for (let line = 0; line < lumpSize('LINEDEFS'); line += 14)
    at += wad.readInt16LE(lumpAt('LINEDEFS') + line + 12) < 0 ? 16 : 26;

  const things = [];
  const { size, type, health, ...fixedPoint } = SAVE_LAYOUT.thing;
  for (; save[at] === 1; at += size) {
    at = (at + 4) & ~3;
    const place = Object.entries(fixedPoint).map(([name, offset]) => [name, save.readInt32LE(at + offset) / 65536]);
    things.push({
      ...Object.fromEntries(place),
      type: save.readInt32LE(at + type),
      health: save.readInt32LE(at + health),
    });
  }
  return { floors, things };
}

/** Returns the world at each `look`. Every tic is drawn, so a missing texture ends the game early. */
export async function play(wad, tics, { noMonsters = false } = {}) {
  if (!existsSync(GAME)) throw new Error(`${GAME} is missing: install it (Debian: chocolate-doom)`);
  const home = mkdtempSync(join(tmpdir(), 'buglab-'));
  try {
    let slots = 0;
    const keys = tics.flatMap((tic) => (tic[3] === SAVE ? [0, 0, 0, SAVE | (slots++ << 2)] : tic));
    const header = [DEMO_VERSION, ULTRA_VIOLENCE, 1, 1, 0, 0, 0, Number(noMonsters), 0, 1, 0, 0, 0];
    writeFileSync(join(home, 'keys.lmp'), Uint8Array.from([...header, ...keys, DEMO_END]));
    writeFileSync(join(home, 'scene.wad'), wad);
    const words = `-iwad ${FREEDOOM} -file scene.wad -timedemo keys.lmp -savedir . -nosound -nogui -noblit`.split(' ');
    const env = { HOME: home, SDL_VIDEODRIVER: 'dummy' };
    // It reports the end of a timed recording as an error.
    const stderr = await new Promise((resolve) =>
      execFile(GAME, words, { cwd: home, env, timeout: 100_000 }, (_, __, text) => resolve(text)),
    );
    if (!stderr.includes('gametics')) throw new Error(`Chocolate Doom did not finish: ${stderr}`);
    return Array.from({ length: slots }, (_, slot) =>
      readSave(readFileSync(join(home, `doomsav${slot}.dsg`)), Buffer.from(wad)),
    );
  } finally {
    rmSync(home, { recursive: true });
  }
}
