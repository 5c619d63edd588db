/** A link holds a file's hash, never the file. */
import { useEffect } from 'preact/hooks';
import { showAction } from '../components/features.ts';
import { Activity, ChooseButton } from './FileControls.tsx';
import { place } from './place.ts';
import { wasOpenedHere } from './remembered.ts';
import { samples } from './samples.ts';
import { needsFile } from './session.ts';

export const ASKING = 'This link needs its map file';

export function AskForFile() {
  const { file, hash, map, sample, patches } = place.value;
  useEffect(() => samples.find(({ name }) => name === sample)?.open(), [sample, hash]);
  return (
    <div class="asking">
      <p>
        It shows <b>{map}</b> of {file ? <b>{file}</b> : 'a file'}, in the build whose hash (CRC-32) is{' '}
        <code>{hash}</code>. Links never hold the map itself. Drop that file
        {wasOpenedHere(hash) && ' or a rebuild of it'} here, or choose it. It stays in your browser.
        {patches && ` It was checked with ${patches}, so give that too.`}
      </p>
      <ChooseButton label="Choose the file…" primary />
      <Activity />
    </div>
  );
}

function AskingDialog({ close }: { close(): void }) {
  useEffect(() => {
    if (!needsFile.value) close();
  }, [needsFile.value]);
  return <AskForFile />;
}

const dialog = { label: ASKING, load: async () => ({ default: AskingDialog }) };

/** For modes other than the checker's. */
export const askInDialog = (): void => showAction(dialog);
