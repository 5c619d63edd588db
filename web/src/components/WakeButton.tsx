import { useComputed } from '@preact/signals';
import { run, sceneError } from '../model/runs.ts';
import { features, showAction } from './features.ts';

/** Opens the scene as a live game. */
export function WakeButton({ onWake }: { onWake?: () => void }) {
  const load = features.find(({ live }) => live)?.live;
  const canPlay = useComputed(() => (run.value?.player ?? -1) >= 0 && !run.value?.game && !sceneError.value).value;
  function wake() {
    onWake?.();
    if (load) showAction({ label: 'Live monsters', load });
  }
  return (
    <button type="button" aria-haspopup="dialog" disabled={!canPlay} onClick={wake}>
      Wake the monsters
    </button>
  );
}
