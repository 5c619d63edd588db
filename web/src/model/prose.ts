/** Reads the small mark-up of exhibit files. */
import type { Run } from '../engine/types.ts';
import type { Wording } from './exhibit.ts';
import { type Facts, factsOf } from './facts.ts';
import type { Values } from './state.ts';
import { formatNumber } from './words.ts';

export interface Span {
  text: string;
  style?: 'code' | 'em';
  /** What stood in round brackets: `concept`, `?term`, `concept?term`, `#exhibit/preset` or an address. */
  target?: string;
}

/** A number as a template literal writes it, unless it is part of a name or follows a thousands comma. */
const NUMBER = /NaN|-?Infinity|(?<![\w,.])-?\d+(\.\d+)?(e-\d+)?/g;

/** The facts of a scene that does not compile: whatever is asked of them comes out as NaN. */
const noFacts: Facts = new Proxy(() => noFacts, {
  get: (_, name) => (name === Symbol.toPrimitive ? () => Number.NaN : noFacts),
}) as unknown as Facts;

export function fillIn(text: Wording, run?: Run | null, tic?: number, values?: Values): string {
  if (typeof text === 'string') return text;
  if (!run) return text(noFacts).replaceAll('NaN', '…');
  return text(factsOf(run, tic, values)).replace(NUMBER, (number) => formatNumber(Number(number)));
}

export function spansOf(prose: Wording, run?: Run | null, tic?: number): Span[] {
  const marks = /\[([^\]]+)\]\(([^)]+)\)|`([^`]+)`|\*([^*]+)\*|[^[`*]+|./g;
  return [...fillIn(prose, run, tic).matchAll(marks)].map(([text, words, target, code, stress]): Span => {
    if (target) return { text: words, target };
    if (code) return { text: code, style: 'code' };
    return stress ? { text: stress, style: 'em' } : { text };
  });
}

export const plainText = (prose: Wording, run?: Run | null, tic?: number): string =>
  spansOf(prose, run, tic)
    .map(({ text }) => text)
    .join('');
