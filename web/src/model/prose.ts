/** Reads the small mark-up of exhibit files. */
import type { Run } from '../engine/types.ts';
import type { Prose } from './exhibit.ts';
import { evaluateValue } from './expression.ts';
import { formatNumber } from './words.ts';

export interface Span {
  text: string;
  style?: 'code' | 'em';
  /** What stood in round brackets: `concept`, `?term`, `concept?term`, `#exhibit/preset` or an address. */
  target?: string;
}

/** Replaces each `{expression}`. */
export function fillIn(text: string, run?: Run | null, tic?: number, format: (value: number) => string = formatNumber) {
  return text.replace(/\{(.+?)\}/g, (_, expression) => {
    const value = run ? evaluateValue(expression, run, tic) : '…';
    return typeof value === 'number' ? format(value) : value;
  });
}

export function spansOf(prose: Prose, run?: Run | null, tic?: number): Span[] {
  const marks = /\[([^\]]+)\]\(([^)]+)\)|`([^`]+)`|\*([^*]+)\*|[^[`*]+|./g;
  return [...fillIn(prose, run, tic).matchAll(marks)].map(([text, words, target, code, stress]): Span => {
    if (target) return { text: words, target };
    if (code) return { text: code, style: 'code' };
    return stress ? { text: stress, style: 'em' } : { text };
  });
}

export const plainText = (prose: Prose, run?: Run | null, tic?: number): string =>
  spansOf(prose, run, tic)
    .map(({ text }) => text)
    .join('');
