/** A proof as files to save. */
import { strToU8, zipSync } from 'fflate';
import type { Proof } from '../engine/proof-module.ts';

export interface SavedFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Fixed, so that one scene always gives one ZIP. */
const FILE_DATE = new Date(1993, 11, 10);

export const proofFiles = ({ wad, demo, text }: Pick<Proof, 'wad' | 'demo' | 'text'>, name: string): SavedFile[] => [
  { name: `${name}.wad`, bytes: wad },
  { name: `${name}.lmp`, bytes: demo },
  { name: `${name}.txt`, bytes: strToU8(text) },
];

export function zipOf(files: SavedFile[], name: string): SavedFile {
  const bytes = zipSync(Object.fromEntries(files.map((file) => [file.name, file.bytes])), { mtime: FILE_DATE });
  return { name: `${name}.zip`, bytes };
}

export const proofZip = (proof: Proof, name: string, wikitext: string): SavedFile =>
  zipOf([...proofFiles(proof, name), { name: `${name}.wikitext`, bytes: strToU8(`${wikitext}\n`) }], name);
