import type { Feature } from '../components/feature-types.ts';

export default {
  actions: [{ id: 'embed', label: 'Embed', order: 80, place: 'actions', load: () => import('./EmbedDialog.tsx') }],
} satisfies Feature;
