import type { Chapter } from '../../src/model/exhibit.ts';

export default {
  order: 4,
  title: 'Things snap to ledges',
  article: 'Things snap up to ledges when sectors move',
  letter: 'S',
} satisfies Chapter;
