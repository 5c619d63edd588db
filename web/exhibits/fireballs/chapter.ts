import type { Chapter } from '../../src/model/exhibit.ts';

export default {
  order: 1,
  title: 'Fireballs through walls',
  article: 'Mancubus fireball clipping',
  letter: 'F',
} satisfies Chapter;
