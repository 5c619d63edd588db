import type { Run } from '../engine/types.ts';
import { holds } from '../model/facts.ts';
import { plainText } from '../model/prose.ts';
import type { Outcome } from '../model/story.ts';

/** The first that holds. A hand-made link may bring a scene that none of them fits. */
export function outcomeOf(outcomes: Outcome[], run: Run): Omit<Outcome, 'when'> & { tone: string } {
  const { text = '', bug, isSkipped } = outcomes.find(({ when }) => holds(when, run)) ?? {};
  const tone = isSkipped ? 'skipped' : bug === undefined ? '' : bug ? 'bug' : 'fixed';
  return { bug, isSkipped, tone, text: plainText(text, run) };
}
