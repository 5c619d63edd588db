import { useMemo } from 'preact/hooks';
import type { Run } from '../engine/types.ts';
import { engine } from '../model/runs.ts';
import { exhibit } from '../model/store.ts';
import { engineNames, rulesName } from '../model/words.ts';
import { Menu } from './Menu.tsx';

/** The engine's own spelling, so that a menu entry matches the run. */
export const rulesOfFix = (fix: string): string => engine.peek()?.rules(fix)?.text ?? fix;

interface Props {
  run: Run;
  label: string;
  onChoose(rules: string): void;
}

function optionsFor(fixes: string[], current: string) {
  const offered = new Set<string>();
  const groups = {
    'The original': ['vanilla'],
    'Fixes for this bug': fixes,
    Engines: Object.keys(engineNames),
    'Vanilla with one change': engine.peek()?.switches ?? [],
    'This scene': [current],
  };
  return Object.entries(groups).map(([title, list]) => {
    const fresh = list.map(rulesOfFix).filter((rules) => !offered.has(rules) && offered.add(rules));
    return (
      fresh.length > 0 && (
        <optgroup key={title} label={title}>
          {fresh.map((rules) => (
            <option key={rules} value={rules}>
              {rulesName(rules)}
            </option>
          ))}
        </optgroup>
      )
    );
  });
}

export function RulesMenu({ run, label, onChoose }: Props) {
  const [fixes, current] = [exhibit.value?.fixes, run.rules.text];
  const options = useMemo(() => optionsFor(fixes ?? [], current), [fixes, current]);
  return (
    <Menu label={label} value={current} face={rulesName(current)} onChoose={onChoose}>
      {options}
    </Menu>
  );
}
