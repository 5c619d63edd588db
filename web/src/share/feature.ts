import type { Feature } from '../components/feature-types.ts';
import { BAD_LINK, followAddress } from './address.ts';

export default {
  start: followAddress,
  modes: [{ id: BAD_LINK, label: 'Broken link', order: 99, place: 'none', load: () => import('./BadLink.tsx') }],
  actions: [
    {
      id: 'share',
      label: 'Share',
      order: 90,
      place: 'actions',
      primary: true,
      load: () => import('./ShareDialog.tsx'),
    },
  ],
} satisfies Feature;
