import { chapters } from '../model/catalogue.ts';

/** `FX2` is the second finding that the article of chapter F lacks. */
function placeOf(id: string): number[] {
  const chapter = chapters.findIndex(({ letter }) => letter === id[0]);
  return [chapter, Number(id[1] === 'X'), Number(id.replace(/\D/g, ''))];
}

/** Article by article, each in its own order, with our additions last. */
export function inArticleOrder(a: { id: string }, b: { id: string }): number {
  const other = placeOf(b.id);
  return placeOf(a.id).reduce((order, part, index) => order || part - other[index], 0);
}
