import { useRef } from 'preact/hooks';
import { clamp } from '../../draw/painter.ts';
import { LARGEST_NUMBER, LONGEST_TEXT } from '../deck/deck.ts';

interface Props<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function TextField({ label, value, onChange, rows, hint }: Props<string> & { rows?: number; hint?: string }) {
  const shared = {
    value,
    maxLength: LONGEST_TEXT,
    placeholder: hint,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onChange(currentTarget.value),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one or the other
    <label class="text-field">
      <span>{label}</span>
      {rows ? <textarea rows={rows} aria-label={label} {...shared} /> : <input type="text" {...shared} />}
    </label>
  );
}

export const CountField = ({ label, value, onChange }: Props<number>) => (
  <label class="text-field">
    {label}
    <input
      type="number"
      min={0}
      placeholder="0"
      value={value || ''}
      onInput={({ currentTarget }) => onChange(clamp(Math.round(currentTarget.valueAsNumber) || 0, 0, LARGEST_NUMBER))}
    />
  </label>
);

export function FileButton({ label, onFile }: { label: string; onFile(file: File): Promise<void> }) {
  const picker = useRef<HTMLInputElement>(null);
  async function take(input: HTMLInputElement) {
    if (input.files?.[0]) await onFile(input.files[0]);
    input.value = '';
  }
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => take(currentTarget)} />
    </>
  );
}
