import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import './share.css';

interface Props {
  label: string;
  text: string;
  rows?: number;
  primary?: boolean;
}

/** Text to take away. Where the browser withholds the clipboard, it is selected for the visitor to copy. */
export function CopyField({ label, text, rows = 3, primary }: Props) {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [status, setStatus] = useState('');
  useLayoutEffect(() => setStatus(''), [text]);

  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setStatus('Copied');
    } catch {
      setStatus(document.execCommand('copy') ? 'Copied' : 'Selected: copy it yourself');
    }
  }

  return (
    <div class="copy-field">
      <label for={id}>{label}</label>
      <span role="status">{status}</span>
      <button
        type="button"
        class={primary ? 'primary' : ''}
        aria-label={`Copy ${label}`}
        disabled={!text}
        onClick={copy}
      >
        Copy
      </button>
      <textarea id={id} ref={field} readOnly rows={rows} value={text} onFocus={() => field.current?.select()} />
    </div>
  );
}
