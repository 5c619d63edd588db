/** Finds the line of our C that decided a check. */
import type { EngineEvent, EventKind } from '../engine/types.ts';

export interface SourceLine {
  number: number;
  text: string;
  /** The switch that adds this line to vanilla's logic. */
  rule?: string;
}

export interface Excerpt {
  file: string;
  name: string;
  lines: SourceLine[];
  /** By kind of event, the number of the line after which it is reported. */
  emits: Record<string, number>;
}

type Pointer = [functionName: string, words: string, rule?: string];

/** Where a decision is not on the line before its report. The first whose switch is on, or that has none, counts. */
export const decisions: Partial<Record<EventKind, Pointer[]>> = {
  'move-planned': [
    ['step_as_zdoom', 'int32_t steps =', 'zdoom-steps'],
    ['step_as_console', 'for (', 'console-steps'],
    ['step_as_console', 'for (', 'doom64-steps'],
    ['step_as_doom', 'halves = magnitude', 'halve-both-ways'],
    ['step_as_doom', 'bool halves'],
  ],
  'box-tested': [['check_position', 'scan_things(']],
  'scan-ended': [['check_position', 'scan_things(']],
  'thing-tested': [
    ['meet_thing', 'blocks = blocks &&', 'non-solid-passes'],
    ['meet_thing', 'bool blocks'],
  ],
  'trace-block': [
    ['lines_in_block', 'list++', 'skip-leading-zero'],
    ['lines_in_block', '*list ='],
  ],
  intercept: [
    ['intercept_fraction', 'exact_fraction(', 'wide-intercepts'],
    ['intercept_fraction', 'wrap(intercept_numerator'],
  ],
  'sector-scanned': [
    ['change_sector', 'clip_touching_things(', 'touch-lists'],
    ['change_sector', 'FOR_EACH_BLOCK'],
  ],
  'thing-clipped': [['clip_height', 'if (was_grounded)']],
  'plane-undone': [['can_be_blocked', 'static bool']],
};

export function locate(excerpts: Excerpt[], event: EngineEvent, switches: readonly string[]) {
  const [name, words = ''] = decisions[event.kind]?.find(([, , rule]) => !rule || switches.includes(rule)) ?? [];
  const pointed = excerpts.find((excerpt) => excerpt.name === name);
  const line = pointed?.lines.find(({ text }) => text.includes(words));
  if (pointed && line) return { excerpt: pointed, lit: line.number };
  const excerpt = excerpts.find(({ emits }) => event.kind in emits);
  return (
    excerpt && { excerpt, lit: excerpt.lines.findLast(({ number }) => number <= excerpt.emits[event.kind])?.number }
  );
}
