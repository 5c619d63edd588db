/** A scene file is the scene's text. A comment on its last line holds the rest of the state, as a link without a scene. */
import { emptyState, type LabState } from '../model/state.ts';
import { readFragment, writeFragment } from './link/fragment.ts';
import { type Link, readLink } from './link/read.ts';
import { writeLink } from './link/write.ts';

const STATE_COMMENT = /^[ \t]*#[ \t]*lab:[ \t]*(\S*)\s*(?![\s\S])/im;
const MAX_FILE_SIZE = 1 << 20;

export async function writeSceneFile({ state, paused }: Link): Promise<string> {
  const { id, revision, preset, fields } = readFragment(await writeLink(state, paused));
  // An empty Z tells a reader that the scene is supplied beside the link.
  const rest = writeFragment({ id, revision, preset, fields: { ...fields, Z: '' } });
  return `${state.scene}${/(^|\n)$/.test(state.scene) ? '' : '\n'}# lab: ${rest}\n`;
}

export interface OpenedFile extends Link {
  /** Set if the scene is whole, but the view and moment that were saved with it are not. */
  warning?: string;
}

function decode(bytes: Uint8Array): string {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
}

export async function readSceneFile(file: File): Promise<OpenedFile> {
  if (file.size > MAX_FILE_SIZE) throw new Error(`${file.name} is larger than 1 MB, so it is not a scene file.`);
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  const comment = STATE_COMMENT.exec(text);
  const scene = text.slice(0, comment?.index);
  const isScene = /^\s*scene\s/i.test(scene.replace(/#.*/g, ''));
  if (!isScene && (scene.trim() || !comment))
    throw new Error(`${file.name} is not a scene file: one begins with “scene 1”.`);

  const alone: LabState = { ...emptyState, mode: 'sandbox', scene };
  if (!comment) return { state: alone, paused: false };
  try {
    const { state, paused } = await readLink(comment[1]);
    return { state: { ...state, scene }, paused };
  } catch (error) {
    if (!isScene) throw error;
    const warning = `The scene in ${file.name} is open. Its last line, which holds the view and the moment, could not be read.`;
    return { state: alone, paused: false, warning };
  }
}
