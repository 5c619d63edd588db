import { Lazy } from '../components/Lazy.tsx';
import { ASKING, AskForFile } from './AskForFile.tsx';
import { DropGlyph } from './FileButton.tsx';
import { Activity, ChooseButton } from './FileControls.tsx';
import { Fold, SeverityIcon } from './parts.tsx';
import { samples } from './samples.ts';
import { session } from './session.ts';
import { showFile } from './showing.ts';

async function loadLicence() {
  const { default: text } = await import('../engine/generated/freedoom-licence.txt?raw');
  return { default: () => <pre class="licence">{text}</pre> };
}

/** `lead` comes before Freedoom's name. */
export const FreedoomCredit = ({ lead = 'The samples are maps of' }) =>
  samples.length > 0 && (
    <div class="credit">
      <p>
        {lead} <a href="https://freedoom.github.io/">Freedoom</a>, by its contributors, under the BSD licence.
      </p>
      <Fold summary="Freedoom’s licence and contributors">
        <Lazy load={loadLicence} />
      </Fold>
    </div>
  );

export const SampleButtons = () => (
  <div class="samples">
    {samples.length === 0 && (
      <p class="muted">This copy of the lab was built without Freedoom, so it has no samples.</p>
    )}
    {samples.map(({ name, worst, open }) => (
      <button key={name} type="button" onClick={open}>
        <b>{name}</b> <span class="muted">{worst}</span>
      </button>
    ))}
  </div>
);

const BackToFile = () =>
  session.value && (
    <button type="button" class="link" onClick={showFile}>
      Back to {session.value.file.name}
    </button>
  );

export const LinkWelcome = () => (
  <main class="check-welcome">
    <h1>{ASKING}</h1>
    <div class="drop-zone">
      <AskForFile />
    </div>
    <BackToFile />
  </main>
);

export const Welcome = () => (
  <main class="check-welcome">
    <h1>Find the lifts that jam and the things that jump</h1>
    <p class="lead">
      The checker plays your maps: it sets off every switch and trigger, on every skill, in the original Doom and in the
      ports Boom and MBF. Each finding comes with a replay that proves it, and with fixes that were tried and seen to
      work. Apply them here, and download a fixed copy.
    </p>
    <div class="drop-zone">
      <DropGlyph />
      <b>Drop a WAD, ZIP or PK3</b>
      <ChooseButton label="Choose a file…" primary />
      <p class="muted">
        If it has a .deh or .bex patch, drop that too. Nothing leaves your browser. Maps for Hexen or Heretic, or in
        UDMF format, are listed but not checked.
      </p>
      <Activity />
    </div>
    <BackToFile />
    <ul class="legend">
      <li>
        <SeverityIcon severity="error" />
        <b>Errors</b>{' '}
        <span class="muted">
          Whatever costs the exit or a key, a jammed floor or door, an item out of reach, a stranded monster.
        </span>
      </li>
      <li>
        <SeverityIcon severity="warning" />
        <b>Warnings</b>{' '}
        <span class="muted">Any other jump over 24 units, and bullets that stop in mid-air or pass a wall.</span>
      </li>
      <li>
        <SeverityIcon severity="note" />
        <b>Notes</b>{' '}
        <span class="muted">
          Small jumps, flicker, fireballs through walls, and bugs that a later edit may bring on.
        </span>
      </li>
    </ul>
    <h2>Or try a sample</h2>
    <SampleButtons />
    <FreedoomCredit />
  </main>
);
