import type { Line, Run } from '../../engine/types.ts';
import { optionOf, type Row, type SceneDocument, setOption, type Word } from '../document.ts';
import { distance, edgeOf } from '../geometry.ts';
import { flipLine, makeLineZero } from '../references.ts';
import { changeSelected, selectedRow } from '../selection.ts';
import { triggerLine } from '../tools/acting.tsx';
import { CheckField, ChoiceField, type Choices, Fields, Group, NumberField } from './fields.tsx';

const MANUAL_DOOR = 1;

/** The types that the articles use. Any other goes in by its number. */
const commonSpecials: [group: string, types: [type: number, does: string][]][] = [
  [
    'Switch',
    [
      [62, 'lift goes down and returns'],
      [MANUAL_DOOR, 'the door behind this line opens'],
      [63, 'door opens, waits and closes'],
      [42, 'door closes'],
      [60, 'floor sinks to the lowest neighbour'],
      [45, 'floor sinks to the highest neighbour'],
      [69, 'floor rises to the next neighbour'],
      [43, 'ceiling sinks to the floor'],
      [49, 'crusher starts'],
      [7, 'stairs rise'],
    ],
  ],
  [
    'Walk over',
    [
      [88, 'lift goes down and returns'],
      [87, 'lift runs for ever'],
      [90, 'door opens, waits and closes'],
      [19, 'floor sinks to the highest neighbour'],
      [119, 'floor rises to the next neighbour'],
      [73, 'crusher starts'],
      [97, 'teleport'],
    ],
  ],
  ['Shoot', [[46, 'door opens']]],
];
const specialGroups = commonSpecials.map(([group, types]): [string, Choices] => [
  group,
  types.map(([type, does]) => [String(type), `${type}: ${does}`]),
]);

export const lineLabel = ({ id, name, x1, y1, x2, y2 }: Line): string =>
  `Line ${id}: ${name || `${x1}, ${y1} to ${x2}, ${y2}`}`;

/** A new special is aimed at the sector behind the line, or else the last one drawn. */
function setSpecial(document: SceneDocument, row: Row, line: Line, special: number): void {
  const { sectors } = document.run.level;
  setOption(document, row, 'special', special ? [special] : null);
  if (!special || special === MANUAL_DOOR) setOption(document, row, 'tag', null);
  else if (!line.tag) {
    const target = sectors[line.back >= 0 && line.back !== line.front ? line.back : sectors.length - 1];
    setOption(
      document,
      row,
      'tag',
      sectors.flatMap((each) => (each === target || (each.tag && each.tag === target.tag) ? each.name : [])),
    );
  }
}

const set = (keyword: string, value: Word[] | null) =>
  changeSelected((document, row) => setOption(document, row, keyword, value));

function Special({ run, line }: { run: Run; line: Line }) {
  const choose = (special: number) => changeSelected((document, row) => setSpecial(document, row, line, special));
  const isCommon = commonSpecials.some(([, types]) => types.some(([type]) => type === line.special));
  const other: Choices = line.special && !isCommon ? [[String(line.special), `${line.special}: another type`]] : [];
  const tagged = run.level.sectors.filter(({ tag }) => tag && tag === line.tag).map(({ name }) => name);
  const tag = (name: string, isOn: boolean) => {
    const names = isOn ? [...tagged, name] : tagged.filter((each) => each !== name);
    return set('tag', names.length > 0 ? names : null);
  };
  return (
    <>
      <Fields>
        <ChoiceField
          label="Special"
          value={String(line.special)}
          options={[['0', 'None'], ...other]}
          groups={specialGroups}
          onChange={(special) => choose(Number(special))}
        />
        <NumberField label="Number" value={line.special} onChange={choose} />
      </Fields>
      {line.special > MANUAL_DOOR && (
        <Group title="Acts on">
          <div class="row">
            {run.level.sectors.map(({ name }) => (
              <CheckField key={name} label={name} value={tagged.includes(name)} onChange={(isOn) => tag(name, isOn)} />
            ))}
          </div>
        </Group>
      )}
    </>
  );
}

function Making({ run, line }: { run: Run; line: Line }) {
  const row = selectedRow.value;
  const flag = (keyword: string) => (isOn: boolean) => set(keyword, isOn ? [] : null);
  return (
    <>
      {line.back >= 0 && (
        <div class="row">
          <CheckField label="Impassable" value={line.impassable} onChange={flag('impassable')} />
          <CheckField label="Blocks monsters" value={line.blocksMonsters} onChange={flag('blocks-monsters')} />
        </div>
      )}
      <Special run={run} line={line} />
      <Fields>
        <NumberField
          label="Pieces"
          value={Number((row && optionOf(row, 'pieces')) ?? 1)}
          onChange={(count) => set('pieces', count === 1 ? null : [count])}
        />
        <button type="button" disabled={line.back < 0} onClick={() => changeSelected(flipLine)}>
          Flip
        </button>
        <button type="button" disabled={line.id === 0} onClick={() => changeSelected(makeLineZero)}>
          Make it linedef 0
        </button>
      </Fields>
    </>
  );
}

export function LineSettings({ run, line }: { run: Run; line: Line }) {
  const nameOf = (id: number) => run.level.sectors[id].name || `sector ${id}`;
  return (
    <>
      <p class="muted">
        {Math.round(distance(...edgeOf(line)))} long. It faces {nameOf(line.front)}, with{' '}
        {line.back < 0 ? 'the void' : nameOf(line.back)} behind it.
      </p>
      {!run.map && <Making run={run} line={line} />}
      {line.special > 0 && (
        <button type="button" class="primary" onClick={() => triggerLine(line.id)}>
          Trigger it at this tic
        </button>
      )}
    </>
  );
}
