import type { Chapter } from '../../src/model/exhibit.ts';

export default {
  order: 3,
  title: 'Blocked floors',
  article: 'Things block floors and ceilings when they should not',
  letter: 'B',
} satisfies Chapter;
