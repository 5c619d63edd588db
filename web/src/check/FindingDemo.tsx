/** "Show me in my own port": a demo of the finding on the visitor's own map, saved as one ZIP. */
import { useState } from 'preact/hooks';
import type { Finding, Subject } from '../engine/checker.ts';
import type { FindingProof } from '../engine/finding-proof-module.ts';
import { CopyField } from '../share/CopyField.tsx';
import { saveFile } from '../share/files.ts';
import type { SavedFile } from '../share/proof-files.ts';
import { Section } from './parts.tsx';
import type { MapFile } from './session.ts';
import { useErrand } from './use-errand.ts';
import './finding-demo.css';

interface Made {
  proof: FindingProof;
  zip: SavedFile;
}

/** A demo outlasts a look at another finding. */
const made = new WeakMap<Finding, Made>();

const save = ({ name, bytes }: SavedFile) => saveFile(name, new Blob([bytes], { type: 'application/zip' }));

function whereToUnpack({ proof, zip }: Made, file: MapFile): string {
  if (file.sample) return `Unpack ${zip.name} into a folder.`;
  return proof.isUnpacked
    ? `Unpack ${zip.name} and ${file.name} into one folder.`
    : `Unpack ${zip.name} into the folder that holds ${file.name}.`;
}

const HowToWatch = ({ result, file }: { result: Made; file: MapFile }) => (
  <>
    <p class="muted">
      {whereToUnpack(result, file)} Open a terminal or command prompt there, and paste this. The command names Freedoom
      as the game; if you have Doom or Doom II, write its file name there. The text file in the ZIP tells you more.
    </p>
    <CopyField label="Command for dsda-doom" text={result.proof.command} rows={4} />
  </>
);

export function FindingDemo({ subject, file }: { subject: Subject; file: MapFile }) {
  const [progress, setProgress] = useState(0);
  const search = useErrand(async ({ signal }) => {
    setProgress(0);
    const [{ proveFinding }, { proofFiles, zipOf }] = await Promise.all([
      import('../engine/finding-proof.ts'),
      import('../share/proof-files.ts'),
    ]);
    const proof = await proveFinding(subject, file, { signal, onProgress: setProgress });
    const zip = zipOf(proofFiles(proof, proof.name), proof.name);
    made.set(subject.finding, { proof, zip });
    save(zip);
  });
  const result = made.get(subject.finding);

  function press(event: MouseEvent) {
    if (event.detail > 1) return; // the second half of a double click on the same spot
    if (result) save(result.zip);
    else if (search.isBusy) search.cancel();
    else search.start();
  }

  return (
    <Section title="See it in the game">
      <p class="muted">Get a short demo of this on your map.</p>
      <div class="finding-demo-start">
        <button type="button" onClick={press}>
          {result ? 'Save the ZIP again' : search.isBusy ? 'Cancel' : 'Show me in my own port'}
        </button>
        {search.isBusy && <progress aria-label="Looking for a demo" {...(progress ? { value: progress } : {})} />}
      </div>
      <p role="status" class={result ? 'finding-demo-sight' : undefined}>
        {result
          ? `${result.proof.sight}${result.proof.hasMonsters ? '' : ' The demo is played without monsters.'}`
          : search.isBusy
            ? 'Playing your map to find a good demo…'
            : search.error && `There is no demo of this, because ${search.error}.`}
      </p>
      {result && <HowToWatch result={result} file={file} />}
    </Section>
  );
}
