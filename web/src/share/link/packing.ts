/** How a link carries text in letters and digits. deflate.ts writes it, and core/share/packing.c reads it too. */
import vocabulary from '../../../../core/share/vocabulary.txt?raw';

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
export const GROUP_DIGITS = 7;
export const GROUP_BYTES = 5;
const CHECK_SIZE = 4;
export const MAX_UNPACKED = 1 << 20;
/** The largest prime that four digits hold. */
const CHECK_PRIME = 14776331;
const DEFLATE_WINDOW = 32768;

export const toDigits = (value: number, count: number): string =>
  count ? toDigits(Math.floor(value / DIGITS.length), count - 1) + DIGITS[value % DIGITS.length] : '';

/** Changes if any one character does, or if two neighbours swap. */
export function checkValue(text: string): string {
  const sum = [...text].reduce((total, letter) => (total * 257 + letter.charCodeAt(0)) % CHECK_PRIME, 0);
  return toDigits(sum, CHECK_SIZE);
}

/** Passages that the text shares with this cost almost nothing. */
export const dictionaryFor = (base: string): Uint8Array<ArrayBuffer> =>
  new TextEncoder().encode(vocabulary + base).slice(-DEFLATE_WINDOW);

function toBytes(digits: string): Uint8Array<ArrayBuffer> {
  const bytes: number[] = [];
  for (let at = 0; at < digits.length; at += GROUP_DIGITS) {
    const group = [...digits.slice(at, at + GROUP_DIGITS)];
    const value = group.reduce((total, digit) => total * DIGITS.length + DIGITS.indexOf(digit), 0);
    for (let left = Math.floor((group.length * GROUP_BYTES) / GROUP_DIGITS); left--; ) bytes.push(value / 256 ** left);
  }
  return new Uint8Array(bytes);
}

/** Throws unless the digits hold whole text of at most MAX_UNPACKED bytes. */
export async function unpack(digits: string, base = ''): Promise<string> {
  // The browser's inflater takes no dictionary, so that goes first, as an uncompressed block.
  const dictionary = dictionaryFor(base);
  const size = dictionary.length;
  const header = new Uint8Array([0, size, size >> 8, ~size, ~size >> 8]);
  const packed = new Response(new Uint8Array([...header, ...dictionary, ...toBytes(digits)])).body as ReadableStream;
  const reader = packed.pipeThrough<Uint8Array>(new DecompressionStream('deflate-raw')).getReader();
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  let text = '';
  for (let count = -size; count <= MAX_UNPACKED; ) {
    const { value } = await reader.read();
    if (!value) return text + decoder.decode();
    text += decoder.decode(value.subarray(Math.max(-count, 0)), { stream: true });
    count += value.length;
  }
  throw new RangeError('The text is too long.');
}
