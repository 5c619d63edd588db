/** The shape of a story's data file. A story loads as an exhibit whose presets are its steps. See docs/exhibits.md. */
import type { Exhibit, LoadedExhibit, Preset, Prose, VerdictRule, Wording } from './exhibit.ts';

export interface Story extends Pick<Exhibit, 'revision' | 'subject' | 'staging' | 'ranges' | 'fixes'> {
  steps: Step[];
}

/** Without `bug` it only says what the picture shows. */
export type Outcome = Pick<VerdictRule, 'when' | 'text'> & { bug?: boolean; isSkipped?: boolean };

export interface Step
  extends Pick<Preset, 'id' | 'values' | 'shift' | 'staging'>,
    Pick<Exhibit, 'handles' | 'controls' | 'compare' | 'ranges'> {
  headline: Prose;
  prose: Wording;
  /** The picture in words, for those who cannot see it. */
  description: string;
  verdicts: Outcome[];
  /** What stands beside the drawing even on a phone. A wide screen has room for the game's view in every step. */
  beside?: 'game' | 'counter';
  /** The page has the live game in place of the picture. A frame has no room for it, and shows the verdict. */
  isLive?: boolean;
  /** What the engine does, in order. Of each item's wordings, the first that holds is shown. */
  checklist?: Outcome[][];
  /** It rests on its `hold` tic and does not play. */
  isStill?: boolean;
  /** The label of a button that runs one more tic. */
  oneTic?: string;
  /** When comparing scenes, the names of the two sides. */
  sides?: [string, string];
  /** When comparing ports, those on offer. `compare` names the first. */
  ports?: [rules: string, name: string][];
}

export const isStory = ({ id, chapter }: Pick<LoadedExhibit, 'id' | 'chapter'>): boolean => id === chapter;

export const stepsOf = (story: LoadedExhibit): Step[] => story.presets as unknown as Step[];

/** Undefined for an exhibit. A link that names no step means the first. */
export function stepOf(data: LoadedExhibit | null, id?: string | null): Step | undefined {
  return data && isStory(data) ? (stepsOf(data).find((step) => step.id === id) ?? stepsOf(data)[0]) : undefined;
}

/** A story with one step's words, handles and controls as its own. An exhibit stays as it is. */
export function atStep(data: LoadedExhibit, id?: string | null): LoadedExhibit {
  const step = stepOf(data, id);
  return step ? ({ ...data, ...step, id: data.id } as LoadedExhibit) : data;
}
