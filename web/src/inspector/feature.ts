import type { Feature } from '../components/feature-types.ts';

export default {
  panels: [
    { id: 'inspector', label: 'Inside a tic', order: 10, place: 'aside', load: () => import('./Inspector.tsx') },
  ],
} satisfies Feature;
