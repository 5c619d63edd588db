/** The checker's module. The page fetches it, since a worker made from a blob could not. */
import { once, readBytes } from './load.ts';

export const checkerBytes = once(() => readBytes(new URL('./generated/checker.wasm', import.meta.url)));
