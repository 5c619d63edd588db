import type { Feature } from '../components/feature-types.ts';
import { exhibit, extra, mode, scene } from '../model/store.ts';

const hasCharts = () => mode.value !== 'bugs' || Boolean(exhibit.value?.charts?.length);

/** Also where there is no chart, as the next exhibit is likely to have one. */
function prepare() {
  // A failure here is met again, and shown, by the chart that needs the worker.
  import('../engine/sweeps.ts').then(({ prepareSweeps }) => prepareSweeps(scene.peek())).catch(() => {});
}

export default {
  panels: [
    {
      id: 'charts',
      label: 'Every case at once',
      order: 20,
      place: 'aside',
      when: hasCharts,
      prepare,
      load: () => import('./ChartsPanel.tsx'),
    },
  ],
  overlays: [{ when: () => extra.value.ghosts === true, load: () => import('./draw-ghosts.ts') }],
} satisfies Feature;
