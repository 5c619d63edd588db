import titles from 'virtual:titles';
import { allExhibits, articleUrl, chapters } from '../model/catalogue.ts';
import type { LoadedExhibit } from '../model/exhibit.ts';
import { wordsOf } from '../model/staging.ts';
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
  const hasOwnLead = wordsOf({ exhibit: exhibitRef.value }, data).lead !== data.prose;
  const paragraphs = [...(hasOwnLead ? [data.prose] : []), ...(data.more ?? [])];
  return (
    <div class="read-on">
      <section class="more-words">
        <h2>More about this</h2>
        {paragraphs.map((text) => (
          <p key={String(text)}>
            <Prose text={text} />
          </p>
        ))}
      </section>
      <Presets data={data} />
      <div class="row onward">
        {chapter && (
          <p class="muted">
            Based on the Doom Wiki article <a href={articleUrl(chapter)}>{chapter.article}</a>.
          </p>
        )}
        <button type="button" onClick={() => showExhibit(data.chapter)}>
          <Glyph name="left" /> Back to the story
        </button>
        {next && (
          <button type="button" onClick={() => showExhibit(next.id)}>
            Next: {titles[next.id]} <Glyph name="right" />
          </button>
        )}
      </div>
    </div>
  );
}
