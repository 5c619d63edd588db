/** Finds the chapters, exhibits and stories in web/exhibits, and loads each when it is asked for. */
import contents from 'virtual:catalogue';
import type { Chapter, LoadedExhibit } from './exhibit.ts';
import { applyVariation } from './scene-text.ts';
import { emptyState, type LabState } from './state.ts';
import { stepOf } from './story.ts';

export type Outline = Pick<LoadedExhibit, 'id' | 'chapter'>;
export type ChapterOutline = Chapter & { id: string; exhibits: Outline[] };

export const chapters: ChapterOutline[] = contents.map(([chapter, entries]) => ({
  ...chapter,
  exhibits: entries.map(([id]) => ({ id, chapter: chapter.id })),
}));

/** In reading order. */
export const allExhibits: Outline[] = chapters.flatMap((chapter) => chapter.exhibits);

export const articleUrl = ({ article }: Chapter) => `https://doomwiki.org/wiki/${article.replaceAll(' ', '_')}`;

/** A story goes by its chapter's id. */
const loaders = new Map(contents.flatMap(([{ id }, entries, story]) => [[id, story] as const, ...entries]));

export const hasExhibit = (id: string): boolean => loaders.has(id);

export async function loadExhibit(id: string): Promise<LoadedExhibit> {
  const load = loaders.get(id);
  if (!load) throw new Error(`There is no exhibit called "${id}".`);
  return (await load()).default;
}

/** The state in which an exhibit, or one of its presets, opens. */
export function exhibitState(exhibit: LoadedExhibit, presetId: string | null = null): LabState {
  const preset = exhibit.presets?.find(({ id }) => id.toLowerCase() === presetId?.toLowerCase());
  if (presetId && !preset) throw new Error(`"${exhibit.title}" has no preset called "${presetId}".`);
  const step = stepOf(exhibit, preset?.id);
  const chosen = step ?? preset;
  return {
    ...emptyState,
    ...(step && { mode: 'story' }),
    exhibit: { id: exhibit.id, revision: exhibit.revision, preset: chosen?.id ?? null },
    scene: applyVariation(exhibit.scene, chosen ?? {}),
    compare: (chosen ? step : exhibit)?.compare ?? null,
  };
}
