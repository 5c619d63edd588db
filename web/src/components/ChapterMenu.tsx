import titles from 'virtual:titles';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { chapters } from '../model/catalogue.ts';
import { currentEntry, ModeButtons, showExhibit } from './Chapters.tsx';
import { Glyph } from './Glyph.tsx';
import './menus.css';

/** Each chapter's story, then its exhibits. */
function Chapters() {
  const current = currentEntry.value;
  const entry = (id: string) => ({
    'aria-current': id === current && ('page' as const),
    onClick: () => showExhibit(id),
  });
  return (
    <nav class="chapters" aria-label="Chapters">
      {chapters.map(({ id, title, exhibits }, index) => (
        <div key={id} class={id === current || exhibits.some((each) => each.id === current) ? 'open' : ''}>
          <h3>
            <i>{index + 1}</i> {title}
          </h3>
          <button type="button" class="story-entry" {...entry(id)}>
            <Glyph name="play" /> The story
          </button>
          {exhibits.map((each) => (
            <button type="button" key={each.id} class="entry" {...entry(each.id)}>
              {titles[each.id]}
            </button>
          ))}
        </div>
      ))}
      <ModeButtons place="chapters" />
    </nav>
  );
}

export default function ChapterMenu({ close }: { close(): void }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.querySelector('.open')?.scrollIntoView({ block: 'center' }), []);
  return (
    // biome-ignore lint/a11y: it only hears clicks that bubble from the buttons inside
    <div ref={element} class="chapter-menu" onClick={({ target }) => (target as Element).closest('button') && close()}>
      <Chapters />
    </div>
  );
}
