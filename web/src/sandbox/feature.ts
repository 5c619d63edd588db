import type { Feature } from '../components/feature-types.ts';

export default {
  modes: [
    {
      id: 'sandbox',
      label: 'Sandbox',
      order: 20,
      place: 'header',
      load: () => import('./Sandbox.tsx'),
      enter: async (state) => (await import('./opening.ts')).enterSandbox(state),
    },
  ],
} satisfies Feature;
