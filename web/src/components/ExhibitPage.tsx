import { computed } from '@preact/signals';
import { allExhibits, articleUrl, chapters } from '../model/catalogue.ts';
import type { LoadedExhibit } from '../model/exhibit.ts';
import { run } from '../model/runs.ts';
import { exhibit } from '../model/store.ts';
import { Aside } from './Aside.tsx';
import { Chapters, showExhibit } from './Chapters.tsx';
import { Glyph } from './Glyph.tsx';
import { ClaimCard, Presets } from './Presets.tsx';
import { Prose } from './Prose.tsx';
import { Workbench } from './Workbench.tsx';

const sceneTitle = computed(() => run.value?.title || 'A shared scene');

function ReadOn({ data }: { data: LoadedExhibit }) {
  const chapter = chapters.find(({ id }) => id === data.chapter);
  const next = allExhibits[allExhibits.findIndex(({ id }) => id === data.id) + 1];
  return (
    <div class="read-on">
      <Presets data={data} />
      {data.more?.map((text) => (
        <p key={text}>
          <Prose text={text} />
        </p>
      ))}
      <div class="row onward">
        {chapter && (
          <p class="muted">
            After the Doom Wiki article <a href={articleUrl(chapter)}>{chapter.article}</a>.
          </p>
        )}
        {next && (
          <button type="button" onClick={() => showExhibit(next.id)}>
            Next: {next.title} <Glyph name="right" />
          </button>
        )}
      </div>
    </div>
  );
}

export function ExhibitPage() {
  const data = exhibit.value;
  return (
    <div class="exhibit-page">
      <Chapters />
      <main class="exhibit">
        <div class="first-screen">
          <h1>{data ? <Prose text={data.headline} /> : sceneTitle}</h1>
          {data && (
            <p class="lead">
              <Prose text={data.prose} />
            </p>
          )}
          {data && <ClaimCard data={data} />}
          <Workbench />
        </div>
        {data && <ReadOn data={data} />}
      </main>
      <Aside />
    </div>
  );
}
