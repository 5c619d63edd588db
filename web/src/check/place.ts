/** The checker's part of a link: which file, map and finding are shown, and how the file was checked. */
import { computed } from '@preact/signals';
import type { CheckOptions, EngineName } from '../engine/checker-types.ts';
import { findStatement } from '../model/scene-text.ts';
import { extra, scene } from '../model/store.ts';
import { engineNames } from '../model/words.ts';

/** Each is empty if it does not apply. */
export interface Place {
  file: string;
  hash: string;
  /** The sample's name, if the file is one. */
  sample: string;
  map: string;
  source: string;
  finding: string;
  rules: string;
  nightmare: string;
  /** The names of the patches that came beside the file. */
  patches: string;
}

const FIELDS = ['file', 'hash', 'sample', 'map', 'source', 'finding', 'rules', 'nightmare', 'patches'] as const;
const LONGEST_FIELD = 300;

export const place = computed((): Place => {
  const given = Object(extra.value.check);
  const textOf = (value: unknown) => (typeof value === 'string' ? value.slice(0, LONGEST_FIELD) : '');
  const fields = Object.fromEntries(FIELDS.map((name) => [name, textOf(given[name])])) as unknown as Place;
  // A scene file, or a scene from another mode, says what it needs by itself.
  const [, map, hash] = findStatement(scene.value, 'map')?.words ?? [];
  return hash && hash !== fields.hash
    ? { ...fields, file: '', sample: '', patches: '', hash, map: map.toUpperCase() }
    : fields;
});

export const packPlace = (fields: Partial<Place>) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value));

export const optionFields = ({ rules, nightmare }: CheckOptions) => ({ rules, nightmare: nightmare ? 'yes' : '' });

export const optionsAt = ({ rules, nightmare }: Place): CheckOptions => ({
  rules: Object.hasOwn(engineNames, rules) ? (rules as EngineName) : undefined,
  nightmare: Boolean(nightmare),
});
