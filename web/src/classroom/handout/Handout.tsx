import { extra, setExtra } from '../../model/store.ts';
import { Choice } from '../../share/Choice.tsx';
import { answerOf, type Deck, deckTitle, minutesOf, questionOf, slideTitle } from '../deck/deck.ts';
import { type Exercise, exercises } from '../lesson/exercises.ts';
import { Givens } from '../lesson/Givens.tsx';
import { lesson } from '../lesson/lesson.ts';
import { Paragraphs } from '../Paragraphs.tsx';
import { deckInAddress, openTeach } from '../places.ts';
import { useTheme } from '../use-theme.ts';
import './handout.css';

const sheets = { exercises: 'Exercise sheet', answers: 'Answers', notes: 'Teacher’s notes' };
type Sheet = keyof typeof sheets;

function Task({ exercise, number, isSolved }: { exercise: Exercise; number: number; isSolved: boolean }) {
  const { title, parts } = exercise;
  return (
    <section class={`task ${isSolved ? 'solved' : ''}`}>
      <h2>
        <i>{number}</i> {title}
      </h2>
      {!isSolved && <Givens exercise={exercise} medium="paper" />}
      <ol type="a">
        {parts.map(({ ask, answer, working }) => (
          <li key={ask}>
            {ask}
            <p class="task-answer">
              {isSolved && (
                <>
                  <b>{answer}.</b> {working}
                </>
              )}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Plan({ deck: { slides } }: { deck: Deck<unknown> }) {
  return (
    <>
      {slides.map((slide, i) => (
        <section key={i} class="plan-step">
          <h2>
            <i>{i + 1}</i> {slideTitle(slide, i)}
            {slide.minutes > 0 && (
              <small>
                minutes {minutesOf(slides.slice(0, i))}–{minutesOf(slides.slice(0, i + 1))}
              </small>
            )}
          </h2>
          {slide.question && (
            <p>
              <b>Ask:</b> {questionOf(slide)}
            </p>
          )}
          {answerOf(slide) && (
            <p>
              <b>Reveal:</b> {answerOf(slide)}
            </p>
          )}
          <Paragraphs text={slide.notes} />
        </section>
      ))}
    </>
  );
}

export function Handout() {
  useTheme('light');
  const { deck, error } = deckInAddress.value;
  const asked = String(extra.value.handout);
  const sheet = (deck === lesson && Object.hasOwn(sheets, asked) ? asked : 'notes') as Sheet;
  return (
    <div class="handout">
      <nav class="row" aria-label="Handout">
        <button type="button" onClick={() => openTeach()}>
          Back
        </button>
        {deck === lesson && (
          <Choice label="Sheet" options={sheets} value={sheet} onChange={(chosen) => setExtra('handout', chosen)} />
        )}
        <button type="button" class="primary" onClick={() => print()}>
          Print
        </button>
      </nav>
      <main class="paper">
        <div class="paper-title">
          <div>
            <p class="eyebrow">Doom Bug Lab · {sheets[sheet]}</p>
            <h1>{deck ? deckTitle(deck) : error}</h1>
          </div>
          {sheet === 'exercises' && <p class="paper-name">Name</p>}
        </div>
        {sheet === 'exercises' && (
          <p class="paper-words">
            Time moves in steps called <b>tics</b>. Distance is in <b>units</b>: x grows to the east, and y to the
            north. Every thing has a square <b>box</b>, which is all that can touch anything.
          </p>
        )}
        {sheet === 'notes'
          ? deck && <Plan deck={deck} />
          : exercises.map((exercise, i) => (
              <Task key={exercise.title} exercise={exercise} number={i + 1} isSolved={sheet === 'answers'} />
            ))}
      </main>
    </div>
  );
}
