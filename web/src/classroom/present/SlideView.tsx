import { useLayoutEffect, useRef } from 'preact/hooks';
import { Glyph } from '../../components/Glyph.tsx';
import { choicesOf, paragraphsOf, type Slide } from '../deck/deck.ts';
import type { Scene } from '../deck/scenes.ts';
import { CounterFigure } from '../lesson/CounterFigure.tsx';
import { GridFigure } from '../lesson/GridFigure.tsx';
import { Paragraphs } from '../Paragraphs.tsx';
import { swipes } from './controls.ts';
import { SlideStage } from './SlideStage.tsx';

interface Props {
  slide: Slide<Scene>;
  isAsking: boolean;
}

const figures = { counter: CounterFigure, grid: GridFigure };
const SMALLEST_FIT = 0.55;

/** Shrinks the type until the words fit their column. Past a limit they scroll instead. */
function useFit(content: unknown) {
  const column = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = column.current as HTMLElement;
    function fit() {
      for (let scale = 1; scale >= SMALLEST_FIT; scale -= 0.04) {
        element.style.setProperty('--fit', String(scale));
        if (element.scrollHeight <= element.clientHeight + 1) break;
      }
    }
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    fit();
    return () => observer.disconnect();
  }, [content]);
  return column;
}

function Choices({ slide, isAsking }: Props) {
  const isSettled = !isAsking && slide.correct > 0;
  return (
    <ol class="slide-choices">
      {choicesOf(slide).map((choice, i) => (
        <li key={i} class={isSettled ? (i + 1 === slide.correct ? 'is-right' : 'is-wrong') : ''}>
          <span>{choice}</span>
          {isSettled && i + 1 === slide.correct && (
            <>
              <Glyph name="tick" />
              <span class="unseen"> (correct)</span>
            </>
          )}
        </li>
      ))}
    </ol>
  );
}

export function SlideView({ slide, isAsking }: Props) {
  const words = useFit(slide);
  const Figure = slide.figure && figures[slide.figure];
  const code = slide.code.trim() && <pre class="slide-code">{slide.code}</pre>;
  const picture = slide.scene ? <SlideStage isAsking={isAsking} /> : Figure && <Figure isAsking={isAsking} />;
  return (
    <div class={`slide ${picture || code ? 'illustrated' : ''}`} {...swipes}>
      {picture || code}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls when the words are many */}
      <div ref={words} class="slide-words" tabIndex={0}>
        <Paragraphs text={slide.text} />
        {picture && code}
        {slide.question.trim() && <h2>{slide.question}</h2>}
        {choicesOf(slide).length > 0 && <Choices slide={slide} isAsking={isAsking} />}
        {paragraphsOf(slide.answer).length > 0 && (
          <div class={`slide-answer ${isAsking ? 'withheld' : ''}`}>
            <Paragraphs text={slide.answer} />
          </div>
        )}
      </div>
    </div>
  );
}
