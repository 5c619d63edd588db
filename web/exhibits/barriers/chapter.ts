import type { Chapter } from '../../src/model/exhibit.ts';

export default {
  order: 2,
  title: 'Invisible barriers',
  article: 'Hitscan attacks hit invisible barriers in large open areas',
  letter: 'H',
} satisfies Chapter;
