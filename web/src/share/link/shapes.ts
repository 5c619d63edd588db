/** Anyone can write a link, so what it holds is checked before the page relies on it. */
import type { Variation, View } from '../../model/state.ts';

export type Test = (value: unknown) => boolean;

export const matches =
  (pattern: RegExp): Test =>
  (value) =>
    typeof value === 'string' && pattern.test(value);
export const listOf =
  (test: Test, length?: number): Test =>
  (value) =>
    Array.isArray(value) && value.every(test) && value.length === (length ?? value.length);
const recordOf =
  (test: (value: unknown, key: string) => boolean): Test =>
  (value) =>
    typeof value === 'object' &&
    value !== null &&
    !Array.isArray(value) &&
    Object.entries(value).every(([key, item]) => test(item, key));
/** Any of the keys may be missing, and no other may be there. */
export const someOf = <T>(tests: Record<keyof T, Test>): Test =>
  recordOf((value, key) => Object.hasOwn(tests, key) && tests[key as keyof T](value));

const isBoolean: Test = (value) => typeof value === 'boolean';
export const isNumber: Test = (value) => typeof value === 'number' && Math.abs(value) < 1e10;
/** Nothing that could end a statement of the scene and begin another. */
const isWord = matches(/^[^\s#]+$/);
const isCorners = listOf(isNumber, 4);

export const isVariation = someOf<Variation>({
  values: recordOf((value, name) => isWord(name) && (isNumber(value) || isWord(value))),
  rules: isWord,
  shift: listOf(isNumber, 2),
});

export const isView = someOf<View>({
  camera: isCorners,
  cut: isCorners,
  layers: recordOf(isBoolean),
  selection(value) {
    const { kind, index } = Object(value);
    return matches(/^(thing|line|sector)$/)(kind) && Number.isInteger(index) && index >= 0;
  },
  panels: listOf(isWord),
  raw: isBoolean,
});

/** Each feature checks its own part. */
export const isExtra = recordOf(() => true);
