import { signal } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Proof } from '../engine/proof-module.ts';
import { ProofResult } from './ProofResult.tsx';
import { fileNameOf, type Subject } from './subject.ts';

// It outlives a change of format, and the dialog.
const latest = signal<{ key: string; proof: Proof }>();

export function ProofExport({ subject }: { subject: Subject }) {
  const run = subject.runs.find(({ incidents }) => incidents.length) ?? subject.runs[0];
  const name = fileNameOf({ ...subject, runs: [run] }, '', 'wad')
    .toLowerCase()
    .replace(/\.wad$/, '');
  const key = JSON.stringify([name, run.text, run.options.values, run.options.rules, run.options.shift]);
  const [progress, setProgress] = useState<number>();
  const [problem, setProblem] = useState('');
  const search = useRef<AbortController>(undefined);
  useEffect(() => () => search.current?.abort(), []);

  async function start() {
    search.current = new AbortController();
    const { signal } = search.current;
    setProblem('');
    setProgress(0);
    try {
      const { prove } = await import('../engine/proof.ts');
      latest.value = { key, proof: await prove(run, name, { signal, onProgress: setProgress }) };
    } catch (error) {
      if (!signal.aborted) setProblem(`No demo could be made of this scene: ${(error as Error).message}.`);
    }
    if (!signal.aborted) setProgress(undefined);
  }

  function cancel(event: MouseEvent) {
    if (event.detail > 1) return; // the second half of a double click on the same spot
    search.current?.abort();
    setProgress(undefined);
  }

  if (latest.value?.key === key) return <ProofResult proof={latest.value.proof} {...{ name, subject }} />;
  const isWorking = progress !== undefined;
  const hasBug = run.incidents.length > 0;
  return (
    <div class="sharing-column proof-start">
      <p>
        See this bug happen in the real game. The lab builds a small map with real switches and monsters, and records a
        demo in which the bug happens before your eyes. You play it in a Doom port, such as dsda-doom.
      </p>
      <div class="export-save">
        <button
          type="button"
          class={isWorking ? '' : 'primary'}
          disabled={!hasBug}
          onClick={isWorking ? cancel : start}
        >
          {isWorking ? 'Cancel' : 'Show me in my own port'}
        </button>
        {isWorking && <progress aria-label="Looking for the best view" value={progress} />}
      </div>
      <p role="status" class={problem ? 'caveat' : 'muted'}>
        {isWorking
          ? 'Looking for the best view…'
          : hasBug
            ? problem
            : 'No bug happens in this scene, so there is nothing to show.'}
      </p>
    </div>
  );
}
