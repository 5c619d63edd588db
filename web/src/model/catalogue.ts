/** Finds the chapters and exhibits in web/exhibits, and loads each exhibit when it is asked for. */
import type { Chapter, LoadedExhibit } from './exhibit.ts';
import { applyVariation } from './scene-text.ts';
import { emptyState, type LabState } from './state.ts';

export type Outline = Pick<LoadedExhibit, 'id' | 'chapter' | 'order' | 'title'>;
export type ChapterOutline = Chapter & { id: string; exhibits: Outline[] };

const chapterFiles = import.meta.glob<Chapter>('../../exhibits/*/chapter.ts', { eager: true, import: 'default' });
const outlines = import.meta.glob<Outline>(['../../exhibits/*/*.ts', '!**/chapter.ts'], {
  eager: true,
  import: 'default',
  query: '?outline',
});
const loaders = import.meta.glob<LoadedExhibit>(['../../exhibits/*/*.ts', '!**/chapter.ts'], {
  import: 'default',
  query: '?exhibit',
});

const byOrder = (a: { order: number }, b: { order: number }) => a.order - b.order;

export const chapters: ChapterOutline[] = Object.entries(chapterFiles)
  .map(([path, chapter]) => {
    const id = path.split('/').at(-2) as string;
    const exhibits = Object.values(outlines).filter((outline) => outline.chapter === id);
    return { ...chapter, id, exhibits: exhibits.sort(byOrder) };
  })
  .sort(byOrder);

/** In reading order. */
export const allExhibits: Outline[] = chapters.flatMap((chapter) => chapter.exhibits);

export const articleUrl = ({ article }: Chapter) => `https://doomwiki.org/wiki/${article.replaceAll(' ', '_')}`;

export async function loadExhibit(id: string): Promise<LoadedExhibit> {
  const outline = allExhibits.find((exhibit) => exhibit.id === id);
  if (!outline) throw new Error(`There is no exhibit called "${id}".`);
  return loaders[`../../exhibits/${outline.chapter}/${id}.ts`]();
}

/** The state in which an exhibit, or one of its presets, opens. */
export function exhibitState(exhibit: LoadedExhibit, presetId: string | null = null): LabState {
  const preset = exhibit.presets?.find(({ id }) => id.toLowerCase() === presetId?.toLowerCase());
  if (presetId && !preset) throw new Error(`"${exhibit.title}" has no preset called "${presetId}".`);
  return {
    ...emptyState,
    exhibit: { id: exhibit.id, revision: exhibit.revision, preset: preset?.id ?? null },
    scene: applyVariation(exhibit.scene, preset ?? {}),
    compare: preset ? null : (exhibit.compare ?? null),
  };
}
