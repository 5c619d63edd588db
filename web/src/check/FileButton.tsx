import { useRef } from 'preact/hooks';

interface Props {
  label: string;
  primary?: boolean;
  multiple?: boolean;
  take(files: File[]): void;
}

export function FileButton({ label, primary, multiple, take }: Props) {
  const input = useRef<HTMLInputElement>(null);
  function onChange({ currentTarget }: { currentTarget: HTMLInputElement }) {
    take([...(currentTarget.files ?? [])]);
    // A rebuilt file has the same name, and must count as a change.
    currentTarget.value = '';
  }
  return (
    <>
      <button type="button" class={primary ? 'primary' : ''} onClick={() => input.current?.click()}>
        {label}
      </button>
      <input ref={input} type="file" multiple={multiple} hidden onChange={onChange} />
    </>
  );
}

export const DropGlyph = () => (
  <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
    <path d="M12 3v12m-5-5 5 5 5-5M4 15v5h16v-5" fill="none" />
  </svg>
);
