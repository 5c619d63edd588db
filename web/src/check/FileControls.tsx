/** Taking a file in, by a drop or a choice, and saying how its check is going. */
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { GlyphButton } from '../components/Glyph.tsx';
import { cancel, checkInstead, job, message, openFiles } from './checking.ts';
import './intake.css';

export function ChooseButton({ label, primary }: { label: string; primary?: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  function take({ currentTarget }: { currentTarget: HTMLInputElement }) {
    openFiles([...(currentTarget.files ?? [])]);
    // A rebuilt file has the same name, and must count as a change.
    currentTarget.value = '';
  }
  return (
    <>
      <button type="button" class={primary ? 'primary' : ''} onClick={() => input.current?.click()}>
        {label}
      </button>
      <input ref={input} type="file" hidden onChange={take} />
    </>
  );
}

/** While this is mounted, a file can be dropped anywhere in the window. */
export function DropTarget() {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const listeners = new AbortController();
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      if (event.type === 'drop') openFiles([...event.dataTransfer.files]);
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, listeners);
    return () => listeners.abort();
  }, []);
  return isOver ? <div class="drop-veil">Drop it to check it</div> : null;
}

function Working() {
  if (!job.value) return null;
  const { name, progress } = job.value;
  const count = progress && progress.maps > 1 ? ` (${progress.index + 1} of ${progress.maps})` : '';
  return (
    <div class="working">
      <span>Checking {progress ? progress.map + count : name}</span>
      <button type="button" onClick={cancel}>
        Cancel
      </button>
      <progress aria-label={`Checking ${name}`} value={progress?.fraction ?? 0} />
    </div>
  );
}

function closeMessage(): void {
  message.value = null;
}

function Said() {
  if (!message.value) return null;
  const { text, isProblem, other } = message.value;
  return (
    <div class={`card said ${isProblem ? 'problem' : ''}`}>
      <p role="alert">{text}</p>
      <GlyphButton glyph="close" label="Close the message" onClick={closeMessage} />
      {other && (
        <button type="button" onClick={() => checkInstead(other)}>
          Check this file instead
        </button>
      )}
    </div>
  );
}

export const Activity = () => (
  <>
    <Working />
    <Said />
  </>
);
