import type { Feature } from '../model/feature.ts';

export default {
  actions: [{ id: 'export', label: 'Export', order: 70, place: 'actions', load: () => import('./ExportDialog.tsx') }],
} satisfies Feature;
