/** How a scene differs from the one that its exhibit or preset opens with, and such differences in words. */
import type { Run } from '../engine/types.ts';
import type { LoadedExhibit } from './exhibit.ts';
import { fillIn } from './prose.ts';
import { applyVariation, statements } from './scene-text.ts';
import { presetOf } from './staging.ts';
import type { LabState, Pair, Values, Variation } from './state.ts';
import { capitalise, formatNumber, rulesName, spaced } from './words.ts';

type Place = Pick<LabState, 'exhibit' | 'scene'>;

export interface Changes extends Variation {
  /** The map or the timeline differs as well. */
  isEdited: boolean;
}

const withoutVanilla = (rules = '') => rules.replace(/^vanilla\+/, '');

function partsOf(scene: string) {
  const parts = { values: {} as Values, rules: 'vanilla', shift: [0, 0] as Pair, rest: '' };
  for (const { words } of statements(scene)) {
    const [first, second, ...others] = words;
    if (first === 'let') parts.values[second] = others.join(' ');
    else if (first === 'rules') parts.rules = withoutVanilla(second);
    else if (first === 'blockmap' && second === 'shift' && others.every((word) => /^\d+$/.test(word)))
      parts.shift = others.map(Number) as Pair;
    else parts.rest += `${words.join(' ')}\n`;
  }
  return parts;
}

/** Null if the scene is as it opened. */
export function changesTo(state: Place, exhibit: LoadedExhibit): Changes | null {
  const [then, now] = [applyVariation(exhibit.scene, presetOf(state, exhibit) ?? {}), state.scene].map(partsOf);
  const values = Object.entries(now.values).filter(([name, value]) => value !== then.values[name]);
  const changes = {
    values: values.length > 0 ? Object.fromEntries(values) : undefined,
    rules: now.rules === then.rules ? undefined : now.rules,
    shift: String(now.shift) === String(then.shift) ? undefined : now.shift,
    isEdited: now.rest !== then.rest,
  };
  return Object.values(changes).some(Boolean) ? changes : null;
}

/** As the exhibit's own controls name it. */
function valueInWords(name: string, value: Values[string], exhibit: LoadedExhibit | null): string {
  const words = exhibit?.words?.[name];
  const phrase = typeof words === 'string' ? words.replace('{}', spaced(String(value))) : words?.[value];
  if (phrase) return phrase;
  const control = exhibit?.controls?.find((each) => 'label' in each && 'value' in each && each.value === name);
  const isValue = (other: Values[string]) => String(other) === String(value);
  if (control?.kind === 'toggle') return `${control.label}: ${isValue(control.on ?? 1) ? 'on' : 'off'}`;
  const option = control?.kind === 'choice' && control.options.find(([each]) => isValue(each));
  if (option) return `${control.label}: ${option[1]}`;
  const { label = `${capitalise(spaced(name))} set to`, unit = '' } = exhibit?.ranges?.[name] ?? {};
  return `${label} ${Number.isNaN(Number(value)) ? spaced(String(value)) : formatNumber(Number(value)) + unit}`;
}

export const variationInWords = ({ values = {}, rules, shift }: Variation, exhibit: LoadedExhibit | null): string =>
  [
    ...Object.entries(values).map(([name, value]) => valueInWords(name, value, exhibit)),
    ...(shift ? [`grid moved ${shift[0]} west and ${shift[1]} south`] : []),
    ...(rules ? [rulesName(rules)] : []),
  ].join(', ');

export const isSameVariation = (a?: Variation | null, b?: Variation | null): boolean => {
  const textOf = ({ values = {}, rules, shift }: Variation) =>
    String([Object.entries(values).sort(), ';', withoutVanilla(rules), ';', shift]);
  return Boolean(a && b && textOf(a) === textOf(b));
};

/**
 * What a second stage with this variation shows. A contrast's label was written for its preset's own scene, so it is
 * used for no other, unless it works out its numbers.
 */
export function comparisonInWords(variation: Variation, run: Run, state: Place, exhibit: LoadedExhibit | null): string {
  const contrast = presetOf(state, exhibit)?.contrast;
  if (!exhibit || !contrast || !isSameVariation(contrast, variation)) return variationInWords(variation, exhibit);
  const isOutdated = typeof contrast.label === 'string' && changesTo(state, exhibit);
  return isOutdated ? variationInWords(variation, exhibit) : fillIn(contrast.label, run, 0, contrast.values);
}

/** The same for a stage's own heading, which gives the rules already. Empty if only they differ. */
export function stageLabel(variation: Variation, run: Run, state: Place, exhibit: LoadedExhibit | null): string {
  const { values, rules, shift } = variation;
  return rules ? variationInWords({ values, shift }, exhibit) : comparisonInWords(variation, run, state, exhibit);
}
