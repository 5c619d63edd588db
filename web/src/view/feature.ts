import type { Feature } from '../components/feature-types.ts';
import { view } from '../model/store.ts';

export default {
  panels: [{ id: 'eye', label: 'Player’s view', order: 10, place: 'stage', load: () => import('./EyePanel.tsx') }],
  overlays: [{ when: () => view.value.panels.includes('eye'), load: () => import('./camera-mark.ts') }],
} satisfies Feature;
