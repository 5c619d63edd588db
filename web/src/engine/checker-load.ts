/** Fetches the checker's module. The page does so for its worker, which is made from a blob and could not. */
import { type Checker, checkerFrom, type Listeners } from './checker-module.ts';
import { once, readBytes } from './load.ts';

export const checkerBytes = once(() => readBytes(new URL('./generated/checker.wasm', import.meta.url)));

/** The checker on this thread. */
export const loadChecker = async (listeners?: Listeners): Promise<Checker> =>
  checkerFrom(await checkerBytes(), listeners);
