import type { Feature } from '../components/feature-types.ts';
import { exhibit, extra, mode } from '../model/store.ts';

const hasCharts = () => mode.value !== 'bugs' || Boolean(exhibit.value?.charts?.length);

export default {
  panels: [
    {
      id: 'charts',
      label: 'Every case at once',
      order: 20,
      place: 'aside',
      when: hasCharts,
      load: () => import('./ChartsPanel.tsx'),
    },
  ],
  overlays: [{ when: () => extra.value.ghosts === true, load: () => import('./draw-ghosts.ts') }],
} satisfies Feature;
