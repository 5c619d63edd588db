/** Reads what the visitor gives, opens archives, and tells what each file is. */
import { unzipSync } from 'fflate';
import { bytesOf } from '../check/file-bytes.ts';
import { readDemoHeader } from '../engine/review.ts';
import type { DemoHeader } from '../engine/review-types.ts';
import { hashOf, openWad } from '../engine/wad.ts';
import { readTextFile } from '../share/text-file.ts';
import { extensionOf, withoutFolder } from './names.ts';

export interface GivenFile {
  name: string;
  bytes: Uint8Array;
  /** Its CRC-32, as the checker writes it. */
  hash: string;
  /** The name of the archive that it came in. */
  archive?: string;
  kind: 'demo' | 'iwad' | 'wad' | 'patch' | 'text';
  maps?: readonly string[];
  header?: DemoHeader;
  text?: string;
}

export interface Delivery {
  files: GivenFile[];
  /** A sentence for each file that was left out. */
  skipped: string[];
}

const MOST_UNPACKED_MEGABYTES = 512;
const LONGEST_TEXT = 1 << 20;
/** A demo's zip is sometimes zipped together with its WAD's. */
const DEEPEST_ARCHIVE = 2;
/** Stored and deflated. */
const ZIP_METHODS = [0, 8];
const USEFUL_EXTENSIONS = ['lmp', 'wad', 'deh', 'bex', 'txt', 'zip', 'pk3'];
const NOT_USEFUL = 'it is not a demo, a WAD, a patch or a text file';

async function describe(
  name: string,
  bytes: Uint8Array,
): Promise<Omit<GivenFile, 'name' | 'bytes' | 'hash'> & { hash?: string }> {
  const [extension, start] = [extensionOf(name), String.fromCharCode(...bytes.subarray(0, 24))];
  if (bytes.length === 0) throw new Error('it is empty');
  // A demo's text file may well begin with "PWAD:".
  if ((/^[IP]WAD/.test(start) && extension !== 'txt') || extension === 'wad' || extension === 'pk3') {
    const { maps, hash } = await openWad(bytes);
    return { kind: start.startsWith('IWAD') ? 'iwad' : 'wad', maps, hash };
  }
  if (extension === 'lmp' || extension === '') return { kind: 'demo', header: await readDemoHeader(bytes) };
  if (extension === 'deh' || extension === 'bex' || start.startsWith('Patch File for')) return { kind: 'patch' };
  if (extension === '7z' || extension === 'rar') throw new Error('only ZIP archives can be opened. Unpack it first');
  if (extension !== 'txt') throw new Error(NOT_USEFUL);
  const { text } = await readTextFile(new File([bytes.slice(0, LONGEST_TEXT)], name));
  return { kind: 'text', text };
}

const skip = ({ skipped }: Delivery, name: string, why: string, archive?: string) =>
  skipped.push(`${name}${archive ? `, in ${archive},` : ''} was left out: ${why.replace(/\.$/, '')}.`);

function unpack(archive: string, bytes: Uint8Array, into: Delivery): [string, Uint8Array][] {
  let room = MOST_UNPACKED_MEGABYTES * 2 ** 20;
  function filter({
    name: path,
    compression,
    originalSize,
  }: {
    name: string;
    compression: number;
    originalSize: number;
  }) {
    const name = withoutFolder(path);
    // Folders, and the shadows that a Mac adds to an archive, are not files of the visitor's.
    if (!name || name.startsWith('.')) return false;
    let why = '';
    if (!USEFUL_EXTENSIONS.includes(extensionOf(name))) why = NOT_USEFUL;
    else if (!ZIP_METHODS.includes(compression)) why = 'it is packed in a way that the lab cannot read. Unzip it first';
    else if (originalSize > room) why = `the archive unpacks to more than ${MOST_UNPACKED_MEGABYTES} MB`;
    if (why) skip(into, name, why, archive);
    else room -= originalSize;
    return !why;
  }
  try {
    return Object.entries(unzipSync(bytes, { filter }));
  } catch {
    throw new Error('the archive is damaged, cut off or locked with a password');
  }
}

async function add(name: string, bytes: Uint8Array, into: Delivery, archives: string[]): Promise<void> {
  const archive = archives.at(-1);
  try {
    if (extensionOf(name) !== 'zip') {
      const about = await describe(name, bytes);
      into.files.push({ name, bytes, archive, ...about, hash: about.hash ?? (await hashOf(bytes)) });
      return;
    }
    if (archives.length >= DEEPEST_ARCHIVE) throw new Error('it lies in too many archives. Unzip it first');
    const members = unpack(name, bytes, into);
    if (members.length === 0) throw new Error('it holds nothing that a demo needs');
    for (const [path, member] of members) await add(withoutFolder(path), member, into, [...archives, name]);
  } catch (error) {
    skip(into, name, (error as Error).message, archive);
  }
}

export async function readFiles(files: File[]): Promise<Delivery> {
  const delivery: Delivery = { files: [], skipped: [] };
  for (const file of files) {
    const bytes = await bytesOf(file).catch(({ message }) => void skip(delivery, file.name, message));
    if (bytes) await add(file.name, bytes, delivery, []);
  }
  return delivery;
}
