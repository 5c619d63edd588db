/** What a line does when it is set off, and to which sectors. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Line, Run, Sector } from '../../engine/types.ts';
import { hasBoomTypes } from '../../model/scene-format.ts';
import { setOption } from '../document.ts';
import { changeSelected } from '../selection.ts';
import { needsSector, specialNumbered, specials, triggers } from '../specials.ts';
import { actOn, chooseSpecial, waitingSpecial, withSameTag } from '../tools/target.ts';
import { chooseTool } from '../tools/tool.ts';
import { CheckField, ChoiceField, type Choices, Fields, Group, NumberField } from './fields.tsx';

const specialGroups = [...new Set(specials.map(({ group }) => group))].map((name): [string, Choices] => [
  name,
  specials
    .filter(({ group }) => group === name)
    .map(({ type, trigger, does }) => [String(type), `${type} ${trigger} ${does}`]),
]);

export function specialInWords(type: number, run: Run): string {
  const special = specialNumbered(type);
  if (special) return `${special.trigger} is ${triggers[special.trigger]}.`;
  if (!type) return 'A special makes a line into a switch, a door or a tripwire.';
  return hasBoomTypes(run.text)
    ? `Type ${type} is not in the list. A type of Boom’s works under Boom’s rules or later ones.`
    : `Type ${type} moves nothing here. For Boom’s types, begin the Text tab with “scene 2”.`;
}

function Question({ run }: { run: Run }) {
  const box = useRef<HTMLDivElement>(null);
  // The button that answers goes with the question, so the focus returns to the list that asked it.
  useLayoutEffect(() => {
    const element = box.current;
    return () => {
      if (element?.contains(document.activeElement))
        element.parentElement?.querySelector<HTMLElement>('[aria-label=Special]')?.focus();
    };
  }, []);
  return (
    <div class="question" ref={box}>
      <Group title="Which sector should it act on?">
        <p>Tap the sector on the plan, or pick it here.</p>
        <div class="row">
          {run.level.sectors.map((sector) => (
            <button key={sector.name} type="button" onClick={() => actOn(sector)}>
              {sector.name}
            </button>
          ))}
          <button type="button" class="link" onClick={() => chooseTool(null)}>
            Cancel
          </button>
        </div>
      </Group>
    </div>
  );
}

function Targets({ run, line }: { run: Run; line: Line }) {
  const tagged = run.level.sectors.filter(({ tag }) => tag && tag === line.tag).map(({ name }) => name);
  const tag = (sector: Sector, isOn: boolean) => {
    const names = isOn ? [...tagged, ...withSameTag(run, sector)] : tagged.filter((name) => name !== sector.name);
    return changeSelected((document, row) => setOption(document, row, 'tag', names.length > 0 ? names : null));
  };
  return (
    <Group title="Acts on">
      <div class="row">
        {run.level.sectors.map((sector) => (
          <CheckField
            key={sector.name}
            label={sector.name}
            value={tagged.includes(sector.name)}
            onChange={(isOn) => tag(sector, isOn)}
          />
        ))}
      </div>
      {tagged.length === 0 && specialNumbered(line.special) && (
        <p class="muted">With none ticked, the original game moves every sector that no other line acts on.</p>
      )}
    </Group>
  );
}

export function LineSpecial({ run, line }: { run: Run; line: Line }) {
  const waiting = waitingSpecial.value;
  const type = waiting ?? line.special;
  const other: Choices = type && !specialNumbered(type) ? [[String(type), `${type} Another type`]] : [];
  const canHaveTargets = needsSector(type) || line.tag > 0 || (other.length > 0 && hasBoomTypes(run.text));
  return (
    <>
      <Fields>
        <ChoiceField
          label="Special"
          value={String(type)}
          options={[['0', 'None'], ...other]}
          groups={specialGroups}
          onChange={(chosen) => chooseSpecial(line, Number(chosen))}
        />
      </Fields>
      <div class="special-number">
        <NumberField label="Number" value={type} onChange={(chosen) => chooseSpecial(line, chosen)} />
        <p class="muted">{specialInWords(type, run)}</p>
      </div>
      {waiting ? <Question run={run} /> : canHaveTargets && <Targets run={run} line={line} />}
    </>
  );
}
