import type { Feature } from '../model/feature.ts';

export default {
  panels: [
    { id: 'inspector', label: 'Inside a tic', order: 10, place: 'aside', load: () => import('./Inspector.tsx') },
  ],
} satisfies Feature;
