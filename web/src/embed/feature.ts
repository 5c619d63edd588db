import type { Feature } from '../model/feature.ts';

export default {
  actions: [{ id: 'embed', label: 'Embed', order: 80, place: 'actions', load: () => import('./EmbedDialog.tsx') }],
} satisfies Feature;
