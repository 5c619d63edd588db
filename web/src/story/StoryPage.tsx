import { useLayoutEffect, useState } from 'preact/hooks';
import { showExhibit } from '../components/Chapters.tsx';
import { Later } from '../components/Lazy.tsx';
import { clamp } from '../draw/painter.ts';
import { articleUrl, type ChapterOutline, chapters } from '../model/catalogue.ts';
import { magnification, themeName } from '../model/preferences.ts';
import { exhibitRef, mode, storyStep } from '../model/store.ts';
import { themes } from '../model/theme.ts';
import { showStep } from './paging.ts';
import { PRESENTING, startPresenting, stopPresenting, usePresenting } from './presenting.ts';
import { StepView } from './StepView.tsx';
import './story-page.css';

const loadGameView = () => import('./GameView.tsx');
const loadLive = () => import('../live/LiveStep.tsx');

/** As in story.css. */
const PHONE_WIDTH = 640;
/** Wider pages enlarge the drawings' letters, as far as the page itself grows. A phone keeps them plain in any theme. */
const [PLAIN_WIDTH, WIDEST_PAGE] = [1100, 1536];

function useWidth(isPresenting: boolean): number {
  const [width, setWidth] = useState(innerWidth);
  const { scale } = themes[themeName.value];
  useLayoutEffect(() => {
    const measure = () => {
      setWidth(innerWidth);
      const widest = isPresenting ? Infinity : WIDEST_PAGE;
      magnification.value = innerWidth > PHONE_WIDTH ? clamp(innerWidth, PLAIN_WIDTH, widest) / PLAIN_WIDTH : 1 / scale;
    };
    measure();
    addEventListener('resize', measure);
    return () => {
      removeEventListener('resize', measure);
      magnification.value = 1;
    };
  }, [isPresenting, scale]);
  return width;
}

const Game = () => (
  <div class="step-game">
    <p>Loading the game’s view…</p>
    <Later load={loadGameView} />
  </div>
);

function OtherStories({ current }: { current?: ChapterOutline }) {
  return (
    <nav class="stories" aria-label="Stories">
      <h2>Five bugs, five stories</h2>
      <div>
        {chapters.map(({ id, title }, index) => (
          <button type="button" key={id} aria-current={id === current?.id && 'page'} onClick={() => showExhibit(id)}>
            <i>{index + 1}</i> {title}
          </button>
        ))}
      </div>
      {current && (
        <p class="muted">
          This story follows the Doom Wiki article <a href={articleUrl(current)}>{current.article}</a>. Every picture in
          it is worked out as you watch, by the same rules as the real game.
        </p>
      )}
    </nav>
  );
}

export default function StoryPage() {
  const step = storyStep.value;
  const index = chapters.findIndex(({ id }) => id === exhibitRef.value?.id);
  const [chapter, next] = [chapters[index], chapters[(index + 1) % chapters.length]];
  const isPresenting = mode.value === PRESENTING;
  const isWide = useWidth(isPresenting) > PHONE_WIDTH;
  usePresenting(isPresenting);
  if (!step)
    return (
      <main class="story">
        <h1>This link names no story that the lab has</h1>
        <OtherStories />
      </main>
    );
  const onward = isPresenting
    ? { label: 'Next story', go: () => showStep(next.id) }
    : { label: 'More experiments', go: () => showExhibit(chapter.exhibits[0].id) };
  const tools = (
    <button type="button" class="present" onClick={isPresenting ? stopPresenting : startPresenting}>
      {isPresenting ? 'Stop presenting' : 'Present'}
    </button>
  );
  return (
    <main class={`story ${isPresenting ? 'presenting' : ''}`}>
      <StepView
        {...{ step, tools, onward, isPresenting }}
        game={step.isLive ? <Later load={loadLive} /> : (step.beside === 'game' || isWide) && <Game />}
      />
      {!isPresenting && <OtherStories current={chapter} />}
    </main>
  );
}
