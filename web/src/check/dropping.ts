/** A file can be dropped anywhere in the lab, and opens in the mode that it belongs to. */
import { enterMode } from '../components/Chapters.tsx';
import type { Mode } from '../components/feature-types.ts';
import { modes, showAction } from '../components/features.ts';
import { sceneError } from '../model/runs.ts';
import { mode, report } from '../model/store.ts';
import './drop-veil.css';

const MAP_FILE_NAME = /\.(wad|zip|pk3|pk7|7z|rar)$/i;
const MAP_FILE_START = /^([IP]WAD|PK[^ -~])/;
/** A scene or a deck may have lost its extension, so this only chooses between messages. */
const SAVED_FILE_NAME = /\.(scene|json)$/i;

/** As a popover it covers an open dialog too. */
const veil = document.body.appendChild(document.createElement('div'));
Object.assign(veil, { className: 'drop-veil', popover: 'manual' });

const startOf = (file: File) =>
  file
    .slice(0, 4096)
    .text()
    .catch(() => '');

const isMapFile = async (file: File) => MAP_FILE_NAME.test(file.name) || MAP_FILE_START.test(await startOf(file));
const isSavedFile = async (file: File) =>
  SAVED_FILE_NAME.test(file.name) || /^\W*scene\s+\d|doom-bug-lab-deck|#\s*lab:/im.test(await startOf(file));

async function openDropped(files: File[]): Promise<void> {
  for (const { drops } of modes) if (await (await drops?.())?.default(files)) return;
  const [file] = files;
  const hasMaps = (await Promise.all(files.map(isMapFile))).includes(true);
  const isAskedFor = mode.peek() === 'check' || sceneError.peek()?.needsMap;
  if (!hasMaps && files.length === 1 && (await isSavedFile(file))) {
    showAction(null);
    await (await import('../share/open-file.ts')).openSavedFile(file);
  } else if (hasMaps || isAskedFor) {
    const { openFiles } = await import('./opening.ts');
    if (mode.peek() === 'check' || !isAskedFor) showAction(null);
    if (!isAskedFor) await enterMode(modes.find(({ id }) => id === 'check') as Mode);
    openFiles(files);
  } else {
    // An open dialog would cover the message.
    showAction(null);
    if (files.length > 1) throw new Error('Drop one file at a time.');
    throw new Error(
      `${file.name} cannot be opened: the lab takes a demo (.lmp), a WAD, ZIP or PK3, a scene file or a deck file.`,
    );
  }
}

/** `files` is empty until they are let go. */
export function onFileDrag({ type, relatedTarget }: DragEvent, files: File[]): void {
  const words = `Drop it to ${mode.peek() === 'check' ? 'check' : 'open'} it`;
  if (veil.textContent !== words) veil.textContent = words;
  veil.togglePopover(type === 'dragleave' ? relatedTarget !== null : type !== 'drop');
  if (type === 'drop' && files.length > 0) openDropped(files).catch(report);
}
