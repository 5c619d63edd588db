/** What a game needs of Freedoom to play maps that come from other files. It has no art and no maps. */
import { once, readGzipped } from './load.ts';

export type GameName = 'doom' | 'doom2';

const files = {
  doom: once(() => readGzipped(new URL('./generated/stand-in-doom.bin', import.meta.url))),
  doom2: once(() => readGzipped(new URL('./generated/stand-in-doom2.bin', import.meta.url))),
};

/** Give it as the IWAD. */
export async function standIn(game: GameName): Promise<{ name: string; bytes: Uint8Array }> {
  const bytes = await files[game]();
  if (!bytes.length) throw new Error('this copy of the lab was built without Freedoom');
  return { name: 'Freedoom', bytes };
}
