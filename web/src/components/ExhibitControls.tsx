import type { Run } from '../engine/types.ts';
import type { Control, LoadedExhibit } from '../model/exhibit.ts';
import { change, withinRange } from '../model/exhibit-handles.ts';
import { holds } from '../model/facts.ts';
import { replay } from '../model/playback.ts';
import { run } from '../model/runs.ts';
import { setShift, setValues } from '../model/scene-text.ts';
import { exhibit, report } from '../model/store.ts';
import { GlyphButton, type GlyphName } from './Glyph.tsx';
import { Menu } from './Menu.tsx';

interface StepperProps {
  label: string;
  value: number;
  step?: number;
  /** For a distance west or south: the first button then adds to it, and both are arrows. */
  towards?: 'left' | 'down';
  onChange(value: number): void;
}

export function Stepper({ label, value, step = 1, towards, onChange }: StepperProps) {
  function onEntry({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const entered = input.valueAsNumber;
    // The scene may refuse or round the entry without changing, and then nothing redraws the field.
    input.value = String(value);
    if (Number.isFinite(entered)) onChange(entered);
  }
  const less = (glyph: GlyphName) => (
    <GlyphButton glyph={glyph} label={`${label}: less`} onClick={() => onChange(value - step)} />
  );
  const more = (glyph: GlyphName) => (
    <GlyphButton glyph={glyph} label={`${label}: more`} onClick={() => onChange(value + step)} />
  );
  return (
    <span class="field">
      <span aria-hidden="true">{label}</span>
      <span class="stepper">
        {towards ? more(towards) : less('minus')}
        <input type="number" aria-label={label} step={step} value={value} onChange={onEntry} />
        {towards ? less(towards === 'left' ? 'right' : 'up') : more('plus')}
      </span>
    </span>
  );
}

const setValue = (name: string, value: number | string) => change((scene) => setValues(scene, { [name]: value }));

const perform = ({ commands, tics, restart }: Extract<Control, { kind: 'action' }>) =>
  import('../model/recording.ts').then(({ act }) => act(commands, tics, restart), report);

function ShiftSteppers({ x, y }: { x: number; y: number }) {
  const shift = (west: number, south: number) => change((scene) => setShift(scene, [west, south]));
  return (
    <>
      <Stepper label="Grid moved west" towards="left" value={x} onChange={(value) => shift(value, y)} />
      <Stepper label="Grid moved south" towards="down" value={y} onChange={(value) => shift(x, value)} />
    </>
  );
}

function OneControl({ control, now, data }: { control: Control; now: Run; data: LoadedExhibit }) {
  if (control.kind === 'shift') return <ShiftSteppers {...now.blockmap.shift} />;
  if (control.kind === 'action' || control.kind === 'replay')
    return (
      <button type="button" class="action" onClick={() => ('commands' in control ? perform(control) : replay())}>
        {control.label}
      </button>
    );
  const [name, value] = [control.value, now.values[control.value] ?? 'none'];
  if (control.kind === 'stepper') {
    const { label = name, step } = data.ranges?.[name] ?? {};
    const onChange = (wanted: number) => setValue(name, withinRange(now, data, name, wanted));
    return <Stepper label={label} value={Number(value)} step={step} onChange={onChange} />;
  }
  if (control.kind === 'toggle') {
    const { on = 1, off = 0 } = control;
    return (
      <label class="field">
        <input type="checkbox" checked={value === on} onChange={() => setValue(name, value === on ? off : on)} />
        {control.label}
      </label>
    );
  }
  const face = control.options.find(([each]) => each === value)?.[1] ?? value;
  return (
    <span class="field">
      <span aria-hidden="true">{control.label}</span>
      <Menu label={control.label} value={value} face={face} onChoose={(chosen) => setValue(name, chosen)}>
        {control.options.map(([each, label]) => (
          <option key={each} value={each}>
            {label}
          </option>
        ))}
      </Menu>
    </span>
  );
}

export function ExhibitControls({ only }: { only?: Control[] }) {
  const [data, now] = [exhibit.value, run.value];
  if (!data?.controls || !now || only?.length === 0) return null;
  return (
    <div class="row controls">
      {data.controls.map(
        (control, i) =>
          (only?.includes(control) ?? true) &&
          holds(control.when, now) && <OneControl key={i} control={control} now={now} data={data} />,
      )}
    </div>
  );
}
