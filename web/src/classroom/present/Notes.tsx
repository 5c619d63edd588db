import { render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { report } from '../../model/store.ts';
import { answerOf, minutesOf, slideTitle } from '../deck/deck.ts';
import { Paragraphs } from '../Paragraphs.tsx';
import { listenForKeys, press, showsNotes } from './controls.ts';
import { canMove, isAsking, slides, startedAt, step } from './show.ts';

function Clock() {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.floor((now - startedAt.value) / 1000));
  const due = minutesOf(slides.value.slice(0, step.value.slide + 1));
  return (
    <span class="notes-clock">
      <b>
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
      </b>
      {due > 0 && ` · move on by ${due}:00`}
    </span>
  );
}

export function Notes({ isPrivate = false }) {
  const index = step.value.slide;
  const [slide, next] = [slides.value[index], slides.value[index + 1]];
  if (!slide) return null;
  return (
    <>
      <Paragraphs text={slide.notes.trim() || 'This slide has no notes.'} />
      {isPrivate && answerOf(slide) && <p class="slide-answer">{answerOf(slide)}</p>}
      <p class="muted">
        <Clock /> · {next ? `Next: ${slideTitle(next, index + 1)}` : 'This is the last slide.'}
      </p>
    </>
  );
}

export const StepButtons = () => (
  <>
    <button type="button" disabled={!canMove(-1)} onClick={() => press(-1)}>
      Back
    </button>
    <button type="button" class="primary show-onward" disabled={!canMove(1)} onClick={() => press(1)}>
      {isAsking.value ? 'Reveal' : 'Next'}
    </button>
  </>
);

function NotesPage() {
  const index = step.value.slide;
  const slide = slides.value[index];
  return (
    <main class="notes-page">
      <h1>{slide && `${index + 1}. ${slideTitle(slide, index)}`}</h1>
      <Notes isPrivate />
      <div class="row">
        <StepButtons />
      </div>
    </main>
  );
}

let notesWindow: Window | undefined;

export function closeNotesWindow(): void {
  notesWindow?.close();
}

/** This page draws the window itself, so it needs no address and works from a disk. */
export function openNotesWindow(): void {
  closeNotesWindow();
  const opened = window.open('', '', 'popup,width=720,height=640');
  if (!opened) {
    report('The browser blocked the notes window. Allow pop-ups for this page, and try again.');
    return;
  }
  const { documentElement: root, head, body } = opened.document;
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map(({ cssText }) => cssText));
  head.append(Object.assign(document.createElement('style'), { textContent: rules.join('\n') }));
  root.lang = 'en';
  root.style.cssText = document.documentElement.style.cssText;
  opened.document.title = 'Speaker notes';
  render(<NotesPage />, body);
  listenForKeys(opened);
  opened.addEventListener('pagehide', () => render(null, body));
  addEventListener('pagehide', closeNotesWindow);
  notesWindow = opened;
  showsNotes.value = false;
}
