/** Choosing a file, and saying how its check is going. */
import { GlyphButton } from '../components/Glyph.tsx';
import { FileButton } from './FileButton.tsx';
import { cancel, job, progress as latestProgress, message } from './jobs.ts';
import { checkInstead, openFiles } from './opening.ts';
import './intake.css';

export const ChooseButton = (props: { label: string; primary?: boolean }) => <FileButton {...props} take={openFiles} />;

function Working() {
  if (!job.value) return null;
  const { name } = job.value.file;
  const progress = latestProgress.value?.job === job.value ? latestProgress.value.progress : undefined;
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
