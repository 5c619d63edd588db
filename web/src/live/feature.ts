import type { Feature } from '../components/feature-types.ts';

export default { live: () => import('./LiveDialog.tsx') } satisfies Feature;
