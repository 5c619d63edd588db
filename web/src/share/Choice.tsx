import { useId } from 'preact/hooks';
import './share.css';

interface Props<T extends string> {
  label: string;
  /** Labels by value. */
  options: Record<T, string>;
  value: T;
  onChange: (value: T) => void;
}

/** Radio buttons, drawn as one strip. */
export function Choice<T extends string>({ label, options, value, onChange }: Props<T>) {
  const name = useId();
  return (
    <fieldset class="strip-choice">
      <legend>{label}</legend>
      <div>
        {(Object.keys(options) as T[]).map((option) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
