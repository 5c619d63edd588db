/** The art that the build took from Freedoom, and the visitor's own, which never leaves this tab. */
import { signal } from '@preact/signals';
import liveUrl from '../engine/generated/live-art.bin?url';
import bundledUrl from '../engine/generated/view-art.bin?url';
import doomUrl from '../engine/generated/whole-doom-art.bin?url';
import doom2Url from '../engine/generated/whole-doom2-art.bin?url';
import { readGzipped } from '../engine/load.ts';
import type { Run } from '../engine/types.ts';
import type { Screen } from './screen.ts';

/** Above this, a copy in the module's memory is more than a phone can be asked for. */
const MAX_ART_MEGABYTES = 512;

export interface ArtFile {
  name: string;
  bytes: Uint8Array;
}

/** An IWAD, and a PWAD over it. */
export const ownArt = signal<{ game?: ArtFile; extra?: ArtFile }>({});

const loads = new Map<string, Promise<Uint8Array | undefined>>();
/** By address, once each has come or failed. */
const arrived = signal<Record<string, { bytes?: Uint8Array }>>({});

/** Undefined if it cannot be had: the view is then drawn plain. It is asked for again the next time. */
function load(url: string): Promise<Uint8Array | undefined> {
  const loading =
    loads.get(url) ??
    readGzipped(new URL(url, import.meta.url))
      .catch(() => void loads.delete(url))
      .then((bytes) => {
        arrived.value = { ...arrived.peek(), [url]: { bytes } };
        return bytes;
      });
  loads.set(url, loading);
  return loading;
}

export const loadBundledArt = () => load(bundledUrl);

/** The whole game needs more than a scene does. A single-file build has no room for the largest files. */
function laterUrl(run?: Run | null): string | undefined {
  const { standIn, isScene } = run?.game ?? {};
  return standIn && ((!isScene && { doom: doomUrl, doom2: doom2Url }[standIn]) || liveUrl);
}

export async function loadLaterArt(run?: Run | null): Promise<Uint8Array | undefined> {
  const url = laterUrl(run);
  return url ? load(url) : undefined;
}

/** Gives a screen the art for a run, and asks for any that is still to come. It reads signals. */
export function dress(screen: Screen, run?: Run): 'ready' | 'loading' | 'missing' {
  const url = laterUrl(run);
  const later = url ? arrived.value[url] : undefined;
  if (url && !later) load(url);
  screen.setArt('later', later?.bytes);
  screen.setArt('game', ownArt.value.game?.bytes);
  screen.setArt('extra', ownArt.value.extra?.bytes);
  return !url || later?.bytes ? 'ready' : later ? 'missing' : 'loading';
}

export async function addOwnArt(screen: Screen, file: File): Promise<void> {
  try {
    if (file.size > MAX_ART_MEGABYTES * 2 ** 20) throw new Error(`it is larger than ${MAX_ART_MEGABYTES} MB`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const slot = new TextDecoder().decode(bytes.subarray(0, 4)) === 'IWAD' ? 'game' : 'extra';
    screen.setArt(slot, bytes);
    ownArt.value = { ...ownArt.peek(), [slot]: { name: file.name, bytes } };
  } catch (error) {
    throw new Error(`${file.name} cannot be used for graphics: ${(error as Error).message}.`);
  }
}
