/** Finds the chapters and exhibits in web/exhibits, and loads each exhibit when it is asked for. */
import contents from 'virtual:catalogue';
import type { Chapter, LoadedExhibit } from './exhibit.ts';
import { applyVariation } from './scene-text.ts';
import { emptyState, type LabState } from './state.ts';

export type Outline = Pick<LoadedExhibit, 'id' | 'chapter' | 'title'>;
export type ChapterOutline = Chapter & { id: string; exhibits: Outline[] };

export const chapters: ChapterOutline[] = contents.map(([chapter, entries]) => ({
  ...chapter,
  exhibits: entries.map(([id, title]) => ({ id, title, chapter: chapter.id })),
}));

/** In reading order. */
export const allExhibits: Outline[] = chapters.flatMap((chapter) => chapter.exhibits);

export const articleUrl = ({ article }: Chapter) => `https://doomwiki.org/wiki/${article.replaceAll(' ', '_')}`;

export async function loadExhibit(id: string): Promise<LoadedExhibit> {
  const entry = contents.flatMap(([, entries]) => entries).find(([name]) => name === id);
  if (!entry) throw new Error(`There is no exhibit called "${id}".`);
  return (await entry[2]()).default;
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
