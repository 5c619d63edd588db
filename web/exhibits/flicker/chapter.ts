import type { Chapter } from '../../src/model/exhibit.ts';

export default {
  order: 5,
  title: 'Flickering corpses',
  article: 'Sprites flickering across ledges or lifts',
  letter: 'K',
} satisfies Chapter;
