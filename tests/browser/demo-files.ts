/** Demos and their files, made from the installed Freedoom. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { mapLumps, wadFrom } from './map-files.ts';

export const FREEDOOM = '/usr/share/games/doom/freedoom2.wad';
const MAP_LUMPS = 11;
const MAP_BYTE = 3;
const HEADER_SIZE = 13;

const lumps = mapLumps('MAP01', readFileSync(FREEDOOM));
const lumpIndex = (name) => lumps.findIndex(([each]) => each === name);

export const demoOf = (name) => Buffer.from(lumps[lumpIndex(name)][1]);
export const mapOf = (demo) => `MAP${String(demo[MAP_BYTE]).padStart(2, '0')}`;

/** One of Freedoom's maps as a WAD of its own. `extra` lumps make another version of it. */
export function wadWith(map, { as = map, extra = [] } = {}) {
  const own = lumps.slice(lumpIndex(map) + 1, lumpIndex(map) + MAP_LUMPS);
  return wadFrom([[as, Buffer.alloc(0)], ...own, ...extra]);
}

/** The player stands still for a second, and then the recording is stopped. */
export const idleDemo = (like) => Buffer.concat([like.subarray(0, HEADER_SIZE), Buffer.alloc(4 * 35), Buffer.of(0x80)]);

/** With the WAD that PrBoom+ and dsda-doom put after a demo's end. */
export const withFooter = (demo, line) => Buffer.concat([demo, wadFrom([['CMDLINE', Buffer.from(line)]])]);

export const zipOf = (files) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]))),
  );

/** What `buglab demo --json` finds. */
export function bugsIn(demo) {
  const folder = mkdtempSync(join(tmpdir(), 'buglab-'));
  try {
    writeFileSync(join(folder, 'run.lmp'), demo);
    const words = ['demo', '--json', '--iwad', FREEDOOM, join(folder, 'run.lmp')];
    return JSON.parse(execFileSync('build/buglab', words, { encoding: 'utf8', stdio: 'pipe' })).bugs;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
