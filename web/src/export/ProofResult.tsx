import { useEffect, useRef } from 'preact/hooks';
import type { Proof } from '../engine/proof-module.ts';
import { CopyField } from '../share/CopyField.tsx';
import { saveFile, sizeInWords } from '../share/files.ts';
import { writeLink } from '../share/link/write.ts';
import { proofFiles, proofZip, type SavedFile } from '../share/proof-files.ts';
import { publicLink } from '../share/public-address.ts';
import { useResult } from '../share/use-result.ts';
import { asSentence, captionOf, type Subject } from './subject.ts';
import { proofWikitext } from './wikitext.ts';

const PORTS = ['dsda-doom', 'Chocolate Doom'];
const FILE_WORDS = ['Map', 'Demo', 'Notes'];

const save = ({ name, bytes }: SavedFile) => saveFile(name, new Blob([bytes], { type: 'application/octet-stream' }));

export function ProofResult({ proof, name, subject }: { proof: Proof; name: string; subject: Subject }) {
  const { value: fragment } = useResult(() => writeLink(subject.state, false), []);
  const link = fragment ? publicLink(fragment) : null;
  const caption = asSentence(captionOf({ ...subject, runs: subject.runs.slice(0, 1) }));
  const wikitext = proofWikitext({ ...proof, file: `${name}.zip`, caption, link });
  const zip = proofZip(proof, name, wikitext);
  const sight = useRef<HTMLParagraphElement>(null);
  // The button that had the focus is gone.
  useEffect(() => void (document.activeElement === document.body && sight.current?.focus()), []);
  return (
    <div class="sharing-columns">
      <div class="sharing-column">
        <p class="proof-sight" ref={sight} tabIndex={-1}>
          {proof.sight}
        </p>
        <div class="export-save">
          <button type="button" class="primary" onClick={() => save(zip)}>
            Save ZIP
          </button>
          <span class="muted">{`${zip.name}, ${sizeInWords(zip.bytes.length)}`}</span>
        </div>
        <div class="export-save">
          <span class="muted">Or just:</span>
          {proofFiles(proof, name).map((file, i) => (
            <button
              key={file.name}
              type="button"
              aria-label={`Save ${FILE_WORDS[i]}`}
              title={file.name}
              onClick={() => save(file)}
            >
              {FILE_WORDS[i]}
            </button>
          ))}
        </div>
        <p class="muted">
          Unpack the ZIP, open a terminal or command prompt in that folder, and paste a command from below. If you have
          Doom II, write doom2.wad in place of freedoom2.wad.
        </p>
        {proof.commands.map((command, i) => (
          <CopyField key={command} label={`Command for ${PORTS[i]}`} text={command} rows={3} />
        ))}
      </div>
      <section class="sharing-column">
        <h3>For a wiki</h3>
        <p class="muted">Upload the ZIP under its own name, and paste this into the article.</p>
        <CopyField label="Wikitext" text={wikitext} rows={14} />
      </section>
    </div>
  );
}
