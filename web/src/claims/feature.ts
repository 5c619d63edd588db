import type { Feature } from '../components/feature-types.ts';

export default {
  modes: [{ id: 'claims', label: 'Every claim', order: 10, place: 'chapters', load: () => import('./ClaimIndex.tsx') }],
} satisfies Feature;
