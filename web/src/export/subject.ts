/** What an export shows, and the words that go with it. */
import type { Run } from '../engine/types.ts';
import { cues } from '../model/cues.ts';
import type { LoadedExhibit } from '../model/exhibit.ts';
import { plainText } from '../model/prose.ts';
import { presetOf } from '../model/staging.ts';
import type { LabState } from '../model/state.ts';
import { changesTo, comparisonInWords, stageLabel, variationInWords } from '../model/variation.ts';
import { verdictOf } from '../model/verdict.ts';
import { capitalise, rulesName } from '../model/words.ts';
import { fileName } from '../share/files.ts';
import { checkValue } from '../share/link/packing.ts';
import type { GameView } from './game-view.ts';

export interface Subject {
  /** Two when comparing. */
  runs: Run[];
  state: LabState;
  exhibit: LoadedExhibit | null;
  /** Set if the picture is of the player's view, and not of the plan. */
  game?: GameView;
}

/** In characters. With a check value, this still fits what `fileName` keeps. */
const LONGEST_NAME = 72;

export const timeOf = (run: Run, tic: number): string => cues.get(run)?.clock(tic) ?? `tic ${tic}`;

export const endOf = ({ runs }: Subject): number => Math.max(...runs.map((run) => run.endTic));

/** Names the scene as it opened. An exhibit's headline speaks of its own scene, and not of a preset's. */
export function headingOf({ runs: [run], state, exhibit }: Subject): string {
  if (!exhibit) return cues.get(run)?.title || run.title || run.map?.name || 'A Doom scene';
  const preset = presetOf(state, exhibit);
  return preset ? (preset.claim?.title ?? `${exhibit.title}: ${preset.label}`) : plainText(exhibit.headline, run);
}

/** What sets the first stage apart from the scene that its heading names. */
function departureOf({ runs: [run], state, exhibit }: Subject): string {
  if (!exhibit) {
    const { x, y } = run.blockmap.shift;
    const rules = run.rules.text === 'vanilla' ? undefined : run.rules.text;
    return variationInWords({ rules, shift: run.map && (x || y) ? [x, y] : undefined }, null);
  }
  const changes = changesTo(state, exhibit);
  return changes ? [variationInWords(changes, exhibit), changes.isEdited && 'edited'].filter(Boolean).join(', ') : '';
}

const contrastOf = ({ runs, state, exhibit }: Subject): string =>
  runs.length > 1 && state.compare ? comparisonInWords(state.compare, runs[0], state, exhibit) : '';

/** A headline, or a claim's title, need not hold of a scene that has been changed. */
function baseOf(subject: Subject): string {
  const { state, exhibit } = subject;
  if (!exhibit || !departureOf(subject)) return headingOf(subject);
  const preset = presetOf(state, exhibit);
  return preset ? `${exhibit.title}: ${preset.label}` : exhibit.title;
}

export function titleOf(subject: Subject): string {
  const contrast = contrastOf(subject);
  const details = [departureOf(subject), contrast && `contrast: ${contrast}`].filter(Boolean).join('; ');
  return baseOf(subject) + (details && ` (${details})`);
}

/** A claim's own caption, for as long as the scene is the claim's; otherwise the title. */
export function captionOf(subject: Subject): string {
  const caption = presetOf(subject.state, subject.exhibit)?.claim?.caption;
  if (!caption || departureOf(subject)) return titleOf(subject);
  const contrast = contrastOf(subject);
  return contrast ? `${asSentence(caption)} Second picture: ${contrast}.` : caption;
}

/** Where the words cannot tell the whole difference between two scenes, a check value does. */
export function fileNameOf(subject: Subject, prefix: string, extension: string): string {
  const { state, exhibit } = subject;
  const preset = presetOf(state, exhibit);
  const short = extension === 'wad' ? exhibit?.id : preset && exhibit?.title;
  const base = short ? `${short} ${preset?.id ?? ''}` : baseOf(subject);
  const contrast = contrastOf(subject);
  const words = `${prefix} ${base} ${departureOf(subject)} ${contrast && `vs ${contrast}`}`.replaceAll('−', 'minus ');
  const letters = [...words.trim().replace(/\s+/g, ' ')];
  const isVague =
    letters.length > LONGEST_NAME || (exhibit ? changesTo(state, exhibit)?.isEdited : subject.runs[0].map);
  const check = isVague && state.scene ? checkValue(state.scene + contrast) : '';
  return fileName(`${letters.slice(0, LONGEST_NAME).join('')} ${check}`, extension);
}

/** A stage's rules, and for the second whatever else it changes. */
export function stageName({ runs, state, exhibit }: Subject, run: Run, afterRules = ''): string {
  const label = run !== runs[0] && state.compare && stageLabel(state.compare, runs[0], state, exhibit);
  return rulesName(run.rules.text) + afterRules + (label ? `, ${label}` : '');
}

export const asSentence = (text: string): string => (/[.!?…]$|^$/.test(text.trim()) ? text.trim() : `${text.trim()}.`);

/** The picture in words. `tics` is one tic, or the first and last of an animation. */
export function altText(subject: Subject, tics: number[]): string {
  const { runs, state, exhibit } = subject;
  const map = runs[0].map?.name ?? 'a Doom map';
  const kind = subject.game ? `view of ${map} in the game` : `diagram of ${map} from above`;
  const times = tics.map((tic) => timeOf(runs[0], tic));
  const when = tics.length > 1 ? `from ${times.join(' to ')}` : `at ${times[0]}`;
  const outcomes = runs.map((run) => {
    const { text, why = '' } = verdictOf(run, state, exhibit);
    return text && `${stageName(subject, run, ' rules')}: ${asSentence(text)} ${why}`.trim();
  });
  const opening = `${tics.length > 1 ? `Animated ${kind}` : capitalise(kind)}, ${when}.`;
  return [opening, asSentence(titleOf(subject)), ...outcomes].join(' ').trim();
}
