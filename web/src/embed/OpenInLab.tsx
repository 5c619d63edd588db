import { useComputed } from '@preact/signals';
import { useState } from 'preact/hooks';
import { playing } from '../model/playback.ts';
import { compare, lab, moment, scene, view } from '../model/store.ts';
import { CopyField } from '../share/CopyField.tsx';
import { writeLink } from '../share/link/write.ts';
import { publicLink } from '../share/public-address.ts';
import { useResult } from '../share/use-result.ts';

/** Leads to the scene as it now stands, with the reader's edits; or, if none opened, to the frame's own link. */
export function OpenInLab() {
  const [isBlocked, setBlocked] = useState(false);
  const stoppedAt = useComputed(() => (playing.value ? null : moment.value)).value;
  const { value: fragment = location.hash.slice(1) } = useResult(
    async () => (scene.peek() ? writeLink(lab.peek(), stoppedAt !== null) : undefined),
    [scene.value, compare.value, view.value, stoppedAt],
  );
  const href = publicLink(fragment) ?? `index.html#${fragment}`;

  // Only `open` tells whether the host's sandbox allows a new tab.
  function openTab(event: MouseEvent) {
    event.preventDefault();
    const tab = open(href, '_blank');
    setBlocked(!tab);
  }

  return (
    <>
      <a class="embed-open" href={href} target="_blank" rel="noopener" onClick={openTab}>
        Open in the lab ↗
      </a>
      {isBlocked && (
        <div class="card embed-address" role="alert">
          <p>This page does not let its frames open tabs. Paste the address into a new one.</p>
          <CopyField label="Address" text={href} rows={2} primary />
          <button type="button" onClick={() => setBlocked(false)}>
            Close
          </button>
        </div>
      )}
    </>
  );
}
