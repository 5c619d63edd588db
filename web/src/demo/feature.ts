import type { Feature } from '../components/feature-types.ts';

export default {
  modes: [
    {
      id: 'demo',
      label: 'Watch my demo',
      order: 35,
      place: 'header',
      load: () => import('./DemoPage.tsx'),
      enter: async () => (await import('./showing.ts')).enterDemos(),
      dialogs: () => import('./dialogs.tsx'),
      drops: () => import('./dropping.ts'),
    },
  ],
} satisfies Feature;
