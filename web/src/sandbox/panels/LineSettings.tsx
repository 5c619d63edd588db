import type { Line, Run } from '../../engine/types.ts';
import { optionOf, setOption, type Word } from '../document.ts';
import { distance, edgeOf } from '../geometry.ts';
import { flipLine, makeLineZero } from '../references.ts';
import { changeSelected, selectedRow } from '../selection.ts';
import { specialNumbered } from '../specials.ts';
import { triggerLine } from '../tools/acting.tsx';
import { CheckField, Fields, NumberField } from './fields.tsx';
import { LineSpecial, specialInWords } from './LineSpecial.tsx';

export const lineLabel = ({ id, name, x1, y1, x2, y2 }: Line): string =>
  `Line ${id}: ${name || `${x1}, ${y1} to ${x2}, ${y2}`}`;

const set = (keyword: string, value: Word[] | null) =>
  changeSelected((document, row) => setOption(document, row, keyword, value));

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
      <LineSpecial run={run} line={line} />
      <Fields>
        <NumberField
          label="Cut into pieces"
          value={Number((row && optionOf(row, 'pieces')) ?? 1)}
          onChange={(count) => set('pieces', count === 1 ? null : [count])}
        />
        <button type="button" disabled={line.back < 0} onClick={() => changeSelected(flipLine)}>
          Flip
        </button>
        <button type="button" disabled={line.id === 0} onClick={() => changeSelected(makeLineZero)}>
          Make it line 0
        </button>
      </Fields>
    </>
  );
}

export function LineSettings({ run, line }: { run: Run; line: Line }) {
  const special = specialNumbered(line.special);
  const nameOf = (id: number) => run.level.sectors[id].name || `sector ${id}`;
  return (
    <>
      <p class="muted">
        {Math.round(distance(...edgeOf(line)))} units long. Its front faces {nameOf(line.front)}. Behind it is{' '}
        {line.back < 0 ? 'solid wall' : nameOf(line.back)}.
        {run.map &&
          special &&
          ` Special ${special.type}, ${special.trigger}: ${special.does}. ${specialInWords(special.type, run)}`}
      </p>
      {!run.map && <Making run={run} line={line} />}
      {line.special > 0 && (
        <button type="button" class="primary" onClick={() => triggerLine(line.id)}>
          Set it off now
        </button>
      )}
    </>
  );
}
