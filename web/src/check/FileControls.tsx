/** Choosing a file, and saying how its check is going. */
import { GlyphButton } from '../components/Glyph.tsx';
import type { Patch } from '../engine/checker.ts';
import { FileButton } from './FileButton.tsx';
import { cancel, job, progress as latestProgress, message } from './jobs.ts';
import { changePatches, checkInstead, openFiles } from './opening.ts';
import { namesOf, waitingPatches } from './patches.ts';
import './intake.css';

export const ChooseButton = (props: { label: string; primary?: boolean }) => (
  <FileButton {...props} multiple take={openFiles} />
);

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
  const { text, isProblem, other, patches } = message.value;
  return (
    <div class={`card said ${isProblem ? 'problem' : ''}`}>
      <p role="alert">{text}</p>
      <GlyphButton glyph="close" label="Close the message" onClick={closeMessage} />
      {other && (
        <button type="button" onClick={() => checkInstead(other)}>
          Check this file instead
        </button>
      )}
      {patches && !other && (
        <button type="button" onClick={() => changePatches(namesOf(patches), () => patches)}>
          Use {patches.length > 1 ? 'them' : 'it'} here too
        </button>
      )}
    </div>
  );
}

/** `remark` follows each one's name. */
export const Patches = ({ patches = [], remark }: { patches?: Patch[]; remark: string }) => (
  <>
    {patches.map(({ name }) => (
      <div key={name} class="patch">
        <p role="status">
          The patch <b>{name}</b> {remark}
        </p>
        <GlyphButton
          glyph="close"
          label={`Remove ${name}`}
          onClick={() => changePatches(name, (all) => all.filter((each) => each.name !== name))}
        />
      </div>
    ))}
  </>
);

export const Activity = () => (
  <>
    <Patches patches={waitingPatches.value} remark="is waiting for its WAD." />
    <Working />
    <Said />
  </>
);
