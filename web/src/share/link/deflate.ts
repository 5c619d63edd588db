/** The inverse of `unpack`. Only an edited scene needs it, so it loads on demand. */
import { deflateSync } from 'fflate';
import { dictionaryFor, GROUP_BYTES, GROUP_DIGITS, MAX_UNPACKED, toDigits } from './packing.ts';

export function pack(text: string, base = ''): string {
  const plain = new TextEncoder().encode(text);
  if (plain.length > MAX_UNPACKED) throw new Error('This is too large for a link.');
  const bytes = deflateSync(plain, { level: 9, dictionary: dictionaryFor(base) });
  let digits = '';
  for (let at = 0; at < bytes.length; at += GROUP_BYTES) {
    const group = bytes.subarray(at, at + GROUP_BYTES);
    const value = group.reduce((total, byte) => total * 256 + byte, 0);
    digits += toDigits(value, Math.ceil((group.length * GROUP_DIGITS) / GROUP_BYTES));
  }
  return digits;
}
