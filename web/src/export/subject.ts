/** What an export shows, and the words that go with it. */
import type { Run } from '../engine/types.ts';
import type { LoadedExhibit } from '../model/exhibit.ts';
import { plainText } from '../model/prose.ts';
import type { LabState } from '../model/state.ts';
import { verdictOf } from '../model/verdict.ts';
import { rulesName } from '../model/words.ts';

export interface Subject {
  /** Two when comparing. */
  runs: Run[];
  state: LabState;
  exhibit: LoadedExhibit | null;
}

export const endOf = ({ runs }: Subject): number => Math.max(...runs.map((run) => run.endTic));

export function titleOf({ runs: [run], exhibit }: Subject): string {
  if (exhibit) return plainText(exhibit.headline, run);
  return run.title || run.map?.name || 'A Doom scene';
}

export const asSentence = (text: string): string => (/[.!?…]$|^$/.test(text.trim()) ? text.trim() : `${text.trim()}.`);

/** The picture in words. `tics` is one tic, or the first and last of an animation. */
export function altText(subject: Subject, tics: number[]): string {
  const { runs, state, exhibit } = subject;
  const kind = tics.length > 1 ? 'Animated diagram' : 'Diagram';
  const when = tics.length > 1 ? `from tic ${tics.join(' to tic ')}` : `at tic ${tics[0]}`;
  const outcomes = runs.map(
    (run) => `${rulesName(run.rules.text)} rules: ${asSentence(verdictOf(run, state, exhibit).text)}`,
  );
  const opening = `${kind} of ${runs[0].map?.name ?? 'a Doom map'} from above, ${when}.`;
  return [opening, asSentence(titleOf(subject)), ...outcomes].join(' ');
}
