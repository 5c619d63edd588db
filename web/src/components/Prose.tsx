import { useId, useState } from 'preact/hooks';
import type { Wording } from '../model/exhibit.ts';
import { openExhibit } from '../model/navigation.ts';
import { type Span, spansOf } from '../model/prose.ts';
import { run } from '../model/runs.ts';
import { report } from '../model/store.ts';
import { loaded } from './Lazy.tsx';

const loadGlossary = () => import('../model/glossary.ts');
const DEFINITION_WIDTH = 300;

type TermProps = { text: string; colour?: string } & ({ term: string } | { meaning: string });

/** A word whose meaning opens on a tap: the glossary's `term`, or one of its own. */
export function Term({ text, colour, ...source }: TermProps) {
  const id = useId();
  const [place, setPlace] = useState<{ left: string; top: string }>();
  const open = ({ currentTarget }: Event) => {
    const { left, bottom } = (currentTarget as Element).getBoundingClientRect();
    const x = Math.max(8, Math.min(left, document.documentElement.clientWidth - DEFINITION_WIDTH - 8));
    setPlace({ left: `${x + scrollX}px`, top: `${bottom + scrollY + 6}px` });
  };
  return (
    <>
      <button
        type="button"
        class={colour ? 'term coloured' : 'term'}
        style={{ color: colour }}
        popovertarget={id}
        onClick={open}
      >
        {text}
      </button>
      <span id={id} popover="auto" class="definition" role="status" style={place}>
        {place && ('term' in source ? loaded(loadGlossary)?.[source.term] : source.meaning)}
      </span>
    </>
  );
}

function Piece({ text, style: Style, target }: Span) {
  if (Style) return <Style>{text}</Style>;
  if (!target) return <>{text}</>;
  if (target.startsWith('https:')) return <a href={target}>{text}</a>;
  if (target[0] === '#') {
    const [id, preset] = target.slice(1).split('/');
    return (
      <button type="button" class="link" onClick={() => openExhibit(id, preset).catch(report)}>
        {text}
      </button>
    );
  }
  const [concept, term] = target.split('?');
  const colour = concept ? `var(--${concept})` : undefined;
  return term ? <Term term={term} text={text} colour={colour} /> : <b style={{ color: colour }}>{text}</b>;
}

/** A line may break after a button, so the punctuation that follows one is tied to it. */
const PUNCTUATION = /^[,.:;)’]\S*/;
const tail = (span?: Span, next?: Span) =>
  (/[?#]/.test(span?.target ?? '') && PUNCTUATION.exec(next?.text ?? '')?.[0]) || '';

/** Text in the mark-up of exhibit files. */
export function Prose({ text }: { text: Wording }) {
  const spans = spansOf(text, typeof text === 'string' ? null : run.value);
  return (
    <>
      {spans.map((span, i) => {
        const [key, tied] = [`${i} ${span.target}`, tail(span, spans[i + 1])];
        const piece = <Piece key={key} {...span} text={span.text.slice(tail(spans[i - 1], span).length)} />;
        return tied ? (
          <span key={key} class="tied">
            {piece}
            {tied}
          </span>
        ) : (
          piece
        );
      })}
    </>
  );
}
