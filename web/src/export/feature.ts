import type { Feature } from '../components/feature-types.ts';

export default {
  actions: [{ id: 'export', label: 'Export', order: 70, place: 'actions', load: () => import('./ExportDialog.tsx') }],
} satisfies Feature;
