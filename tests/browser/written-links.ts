/**
 * Writes and reads links from docs/links.md alone, as a stranger's program would. Those it writes have a right check
 * value, whatever they hold.
 */
import { readFileSync } from 'node:fs';
import { deflateRawSync, inflateRawSync } from 'node:zlib';

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const DIGITS_FOR_BYTES = [0, 2, 3, 5, 6, 7];

const inDigits = (value: number, count: number) =>
  Array.from({ length: count }, (_, i) => DIGITS[Math.floor(value / 62 ** (count - 1 - i)) % 62]).join('');

/** Text as it is, and anything else as JSON. */
export function packed(content): string {
  const bytes = deflateRawSync(typeof content === 'string' ? content : JSON.stringify(content));
  let digits = '';
  for (let at = 0; at < bytes.length; at += 5) {
    const size = Math.min(5, bytes.length - at);
    digits += inDigits(bytes.readUIntBE(at, size), DIGITS_FOR_BYTES[size]);
  }
  return digits;
}

/** The text of an address's `D` field, in a mode without a scene. */
export function stateIn(address: string): string {
  const groups = /-D(\w+)-/.exec(address)?.[1].match(/.{1,7}/g);
  if (!groups) return '';
  const bytes = groups.map((group) => {
    const part = Buffer.alloc(DIGITS_FOR_BYTES.indexOf(group.length));
    const value = [...group].reduce((sum, digit) => sum * 62 + DIGITS.indexOf(digit), 0);
    part.writeUIntBE(value, 0, part.length);
    return part;
  });
  return String(inflateRawSync(Buffer.concat(bytes), { dictionary: readFileSync('core/share/vocabulary.txt') }));
}

/** A fragment, with its `#`. */
export function linkOf(...words: string[]): string {
  const body = ['v1', ...words].join('-');
  const check = Buffer.from(body).reduce((sum, code) => (sum * 257 + code) % 14_776_331, 0);
  return `#${body}-K${inDigits(check, 4)}`;
}

export const FIRST_EXHIBIT = linkOf('shoot-the-wall-r1');

/** What a fault in the page's own code leaves in its text. */
export const LEAKED_FAULT =
  /\bNaN\b|\bInfinity\b|\bundefined\b|\[object |Cannot (read|convert|destruct)|is not (a function|iterable)|engine failed|Invalid \w+ length|call stack/;
