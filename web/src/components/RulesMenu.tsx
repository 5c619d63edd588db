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

export function RulesMenu({ run, label, onChoose }: Props) {
  const engines = Object.keys(engineNames);
  const offered = new Set<string>();
  const groups = Object.entries({
    'The original': ['vanilla'],
    'Fixes for this bug': exhibit.value?.fixes ?? [],
    Engines: engines,
    'One change alone': engine.value?.switches ?? [],
    'This scene': [run.rules.text],
  }).map(
    ([title, list]) => [title, list.map(rulesOfFix).filter((each) => !offered.has(each) && offered.add(each))] as const,
  );
  return (
    <Menu label={label} value={run.rules.text} face={rulesName(run.rules.text)} onChoose={onChoose}>
      {groups.map(
        ([title, list]) =>
          list.length > 0 && (
            <optgroup key={title} label={title}>
              {list.map((rules) => (
                <option key={rules} value={rules}>
                  {rulesName(rules)}
                </option>
              ))}
            </optgroup>
          ),
      )}
    </Menu>
  );
}
