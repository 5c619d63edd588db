import { computed, effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './components/App.tsx';
import { features, modes } from './components/features.ts';
import { openFirstStory } from './model/navigation.ts';
import { followTheme } from './model/preferences.ts';
import { engine, sceneError, startEngine } from './model/runs.ts';
import { emptyState } from './model/state.ts';
import { exhibit, exhibitRef, lab, mode, redo, report, scene, undo } from './model/store.ts';

function undoByKey(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).matches('textarea, input:not([type=range], [type=checkbox])');
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || isTyping || event.defaultPrevented || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  (key === 'y' || event.shiftKey ? redo : undo)();
}

async function openFirstState(): Promise<void> {
  startEngine().catch(report);
  for (const feature of features) await feature.start?.([emptyState.mode, ...modes.map(({ id }) => id)]);
  if (lab.peek() === emptyState) await openFirstStory();
  // Otherwise a link in format 2 would show an error until the full module came.
  if (sceneError.value) await takeFullModule();
}

const isOwnScene = computed(() => scene.value !== '' && (!exhibitRef.value || mode.value === 'sandbox'));

/** The first download is built for size. A visitor's own scene can be long or in format 2, so it gets the full module. */
async function takeFullModule(): Promise<void> {
  if (!isOwnScene.value) return;
  try {
    const full = await import('./engine/full.ts');
    engine.value = await full.loadFullEngine();
  } catch {
    // The small module gives the same results, or says what it lacks.
  }
}

followTheme();
addEventListener('keydown', undoByKey);
effect(() => {
  document.title = `${exhibit.value ? `${exhibit.value.title} · ` : ''}Doom Bug Lab`;
});
openFirstState()
  .catch(report)
  .then(() => {
    render(<App />, document.getElementById('lab') as HTMLElement);
    performance.mark('interactive');
    effect(() => void takeFullModule());
  });
