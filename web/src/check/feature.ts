import { effect } from '@preact/signals';
import type { Feature } from '../components/feature-types.ts';
import { sceneError } from '../model/runs.ts';
import { mode, report } from '../model/store.ts';

export default {
  modes: [
    {
      id: 'check',
      label: 'Check my map',
      order: 30,
      place: 'header',
      load: () => import('./CheckPage.tsx'),
      enter: async (state) => (await import('./showing.ts')).enterChecker(state),
    },
  ],
  // A scene on a visitor's map can be linked from any mode.
  start() {
    effect(() => {
      if (sceneError.value?.needsMap && mode.value !== 'check')
        import('./AskForFile.tsx').then(({ askInDialog }) => askInDialog(), report);
    });
  },
} satisfies Feature;
