/** Files for the checker's page, made from the checker's own scenes. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const HEADER_SIZE = 12;
const ENTRY_SIZE = 16;

/** The WAD of a scene in tests/checker/scenes, after `rewrite` has had its text. */
export function wadOf(name, rewrite = (text) => text) {
  const folder = mkdtempSync(join(tmpdir(), 'buglab-'));
  try {
    writeFileSync(join(folder, 'map.scene'), rewrite(readFileSync(`tests/checker/scenes/${name}.scene`, 'utf8')));
    execFileSync('build/buglab', ['export', join(folder, 'map.scene'), '-o', join(folder, 'map')]);
    return readFileSync(join(folder, 'map.wad'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A map's lumps under another name, as [name, bytes]. */
export function mapLumps(mapName, wad) {
  return Array.from({ length: wad.readInt32LE(4) }, (_, index) => {
    const entry = wad.readInt32LE(8) + index * ENTRY_SIZE;
    const name = wad.toString('latin1', entry + 8, entry + ENTRY_SIZE).replace(/\0.*/s, '');
    const start = wad.readInt32LE(entry);
    return [index ? name : mapName, wad.subarray(start, start + wad.readInt32LE(entry + 4))];
  });
}

export function wadFrom(lumps) {
  const [header, directory] = [Buffer.alloc(HEADER_SIZE), Buffer.alloc(lumps.length * ENTRY_SIZE)];
  let offset = HEADER_SIZE;
  lumps.forEach(([name, bytes], index) => {
    directory.writeInt32LE(offset, index * ENTRY_SIZE);
    directory.writeInt32LE(bytes.length, index * ENTRY_SIZE + 4);
    directory.write(name, index * ENTRY_SIZE + 8, 8, 'latin1');
    offset += bytes.length;
  });
  header.write('PWAD');
  header.writeInt32LE(lumps.length, 4);
  header.writeInt32LE(offset, 8);
  return Buffer.concat([header, ...lumps.map(([, bytes]) => bytes), directory]);
}
