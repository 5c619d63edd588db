import { allExhibits, articleUrl, chapters } from '../model/catalogue.ts';
import type { LoadedExhibit } from '../model/exhibit.ts';
import { exhibitRef } from '../model/store.ts';
import { showExhibit } from './Chapters.tsx';
import { Glyph } from './Glyph.tsx';
import { Prose } from './Prose.tsx';
import './read-on.css';

function Presets({ data }: { data: LoadedExhibit }) {
  const chosen = exhibitRef.value?.preset;
  if (!data.presets?.length) return null;
  return (
    <section class="presets" aria-label="Cases to try">
      <h2>Cases to try</h2>
      <div class="row">
        {data.presets.map(({ id, label, claim }) => (
          <button
            type="button"
            key={id}
            aria-pressed={id === chosen}
            onClick={() => showExhibit(data.id, id === chosen ? undefined : id)}
          >
            {claim && <small>{id}</small>} {label}
          </button>
        ))}
      </div>
    </section>
  );
}

/** Everything under the first screen. */
export default function ReadOn({ data }: { data: LoadedExhibit }) {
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
