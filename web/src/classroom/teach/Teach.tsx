import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Json } from '../../model/state.ts';
import { extra, mode, report, setExtra } from '../../model/store.ts';
import { minutesOf } from '../deck/deck.ts';
import { CLASSROOM_MODES, fragmentOf, readScene } from '../deck/scenes.ts';
import { adopt, current, selected } from '../deck/shelf.ts';
import { exercises } from '../lesson/exercises.ts';
import { lesson } from '../lesson/lesson.ts';
import { adoptFromAddress, deckReference, LESSON, openHandout, shelved } from '../places.ts';
import { present } from '../present/show.ts';
import { Still } from '../Still.tsx';
import { DeckEditor } from './DeckEditor.tsx';
import { OfflineCard } from './OfflineCard.tsx';
import { Resume } from './Resume.tsx';
import '../../share/share.css';
import './teach.css';

const topics = [
  { says: 'A fireball steps over a wall', scene: { exhibit: 'between-tics' } },
  { says: 'A bullet stops in thin air', scene: { exhibit: 'ghost-wall', tic: 2 } },
  { says: 'A lift moves a distant candle', scene: { exhibit: 'jumping-candle' } },
  { says: 'A search gives up too soon', scene: { exhibit: 'things-first' } },
];

async function copyLesson(): Promise<void> {
  const slides = await Promise.all(
    lesson.slides.map(async (slide) => ({
      ...slide,
      scene: slide.scene && (await fragmentOf(await readScene(slide.scene))),
    })),
  );
  selected.value = 0;
  adopt({ title: lesson.title, slides });
  document.getElementById('decks')?.scrollIntoView();
}

const LessonCard = () => (
  <section class="teach-card lesson-card" aria-labelledby="lesson">
    <p class="eyebrow">
      Ready to teach · {minutesOf(lesson.slides)} minutes · {lesson.slides.length} slides
    </p>
    <h2 id="lesson">{lesson.title}</h2>
    <p class="muted">
      For students who can read an <code>if</code> and a loop, and have never played Doom. They predict, the engine
      answers, and each idea ends with an exercise on paper.
    </p>
    <ol class="topics">
      {topics.map(({ says, scene }, i) => (
        <li key={says}>
          <Still scene={scene} width={300} height={200} />
          <b>{exercises[i].title}</b>
          <span class="muted">{says}</span>
        </li>
      ))}
    </ol>
    <div class="row">
      <button type="button" class="primary" onClick={() => present(LESSON)}>
        Present the lesson
      </button>
      <button type="button" onClick={() => openHandout(LESSON, 'exercises')}>
        Exercise sheet
      </button>
      <button type="button" onClick={() => openHandout(LESSON, 'answers')}>
        Answers
      </button>
      <button type="button" onClick={() => openHandout(LESSON, 'notes')}>
        Teacher’s notes
      </button>
      <button type="button" onClick={() => copyLesson().catch(report)}>
        Copy and adapt
      </button>
    </div>
  </section>
);

let written: Json | undefined;

/** The address follows the deck on the bench, and a deck that arrives in the address goes on the shelf. */
function useDeckInAddress(): void {
  const [reference, now] = [deckReference.value, current.value];
  useLayoutEffect(() => {
    if (reference !== written) adoptFromAddress();
  }, [reference]);
  useEffect(() => {
    const key = current.peek()?.key;
    written = key === undefined ? LESSON : shelved(key);
    if (mode.peek() === 'teach') setExtra('deck', written);
  }, [now]);
  // Other modes take the state over as it is, and their links must not carry the teacher's notes.
  useLayoutEffect(
    () => () => {
      if (!CLASSROOM_MODES.includes(mode.peek()) && extra.peek().deck) setExtra('deck');
    },
    [],
  );
}

export function Teach() {
  useDeckInAddress();
  return (
    <main class="teach">
      <div class="teach-title">
        <h1>Teach with it</h1>
        <Resume />
      </div>
      <LessonCard />
      <div class="teach-side">
        <OfflineCard />
        <section class="teach-card" aria-labelledby="driving">
          <h2 id="driving">In front of the class</h2>
          <p class="muted">
            A clicker, the arrow keys or a swipe turns the page. The scenes stay live, so drag them. <b>N</b> shows your
            notes, and <b>Q</b> a QR code that puts the scene on every phone in the room.
          </p>
        </section>
      </div>
      <DeckEditor />
    </main>
  );
}
