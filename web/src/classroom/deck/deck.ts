/** A deck, and its form in files, links and storage. docs/links.md describes it. */
import { MAX_LINK_SIZE } from '../../share/link/fragment.ts';

export const FIGURES = ['counter', 'grid', 'exercise-1', 'exercise-2', 'exercise-3', 'exercise-4'] as const;

/** Every string is shown as it is written. */
export interface Slide<Scene = string> {
  title: string;
  /** A link's fragment, or empty. */
  scene: Scene;
  /** Stands in place of a scene, or of its slide's scene until the reveal. */
  figure: (typeof FIGURES)[number] | '';
  /** A paragraph to a line. */
  text: string;
  code: string;
  /** With one, the slide has two steps: predict, then reveal. Several lines are its parts. */
  question: string;
  choices: string[];
  /** Counted from 1, or 0 for none. */
  correct: number;
  answer: string;
  /** The tic at which the scene waits for the prediction. */
  askAt: number;
  notes: string;
  minutes: number;
}

export interface Deck<Scene = string> {
  title: string;
  slides: Slide<Scene>[];
}

export const MOST_SLIDES = 200;
export const LONGEST_TEXT = 4000;
export const LARGEST_NUMBER = 99_999;
const FORMAT = 'doom-bug-lab-deck';
const VERSION = 1;

export const blankSlide: Slide = {
  title: '',
  scene: '',
  figure: '',
  text: '',
  code: '',
  question: '',
  choices: [],
  correct: 0,
  answer: '',
  askAt: 0,
  notes: '',
  minutes: 0,
};

export const hasWords = (text: string): boolean => text.trim() !== '';
export const paragraphsOf = (text: string): string[] => text.split('\n').filter(hasWords);
export const choicesOf = (slide: Slide<unknown>): string[] => slide.choices.filter(hasWords);
export const hasReveal = (slide: Slide<unknown>): boolean => hasWords(slide.question) || hasWords(slide.answer);
/** A question of several lines. Each is answered by one line of the answer. */
export const partsOf = ({ question }: Slide<unknown>): string[] =>
  paragraphsOf(question).length > 1 ? paragraphsOf(question) : [];
export const letterOf = (index: number): string => String.fromCharCode(97 + (index % 26));
const lettered = (slide: Slide<unknown>, text: string) =>
  paragraphsOf(text).map((line, i) => (partsOf(slide)[i] ? `(${letterOf(i)}) ${line}` : line));
export const questionOf = (slide: Slide<unknown>): string => lettered(slide, slide.question).join(' ');
/** The right choice and the reason, on one line. */
export const answerOf = (slide: Slide<unknown>): string =>
  [choicesOf(slide)[slide.correct - 1]?.replace(/[^.!?]$/, '$&.'), ...lettered(slide, slide.answer)]
    .filter(Boolean)
    .join(' ');
export const slideTitle = (slide: Slide<unknown>, index: number): string => slide.title.trim() || `Slide ${index + 1}`;
export const deckTitle = (deck: Deck<unknown>): string => deck.title.trim() || 'Untitled deck';
export const minutesOf = (slides: Slide<unknown>[]): number => slides.reduce((sum, { minutes }) => sum + minutes, 0);

const isText = (value: unknown, most = LONGEST_TEXT): value is string =>
  typeof value === 'string' && value.length <= most;

/** What the field should have been, if it is not. */
function expected(key: keyof Slide, value: unknown): string | false {
  const text = `text of at most ${LONGEST_TEXT} characters`;
  if (key === 'scene') return !isText(value, MAX_LINK_SIZE) && 'a link';
  if (key === 'figure') return !['', ...FIGURES].includes(value as string) && `one of ${FIGURES.join(', ')}`;
  if (key === 'choices')
    return (
      !(Array.isArray(value) && value.every((each) => isText(each)) && isText(value.join('\n'))) && `a list of ${text}`
    );
  if (typeof blankSlide[key] === 'string') return !isText(value) && text;
  const isCount = Number.isInteger(value) && Number(value) >= 0 && Number(value) <= LARGEST_NUMBER;
  return !isCount && `a whole number from 0 to ${LARGEST_NUMBER}`;
}

function readSlide(data: unknown, index: number): Slide {
  if (typeof data !== 'object' || !data || Array.isArray(data)) throw new Error(`slide ${index + 1} is not a slide`);
  for (const [key, value] of Object.entries(data)) {
    if (!Object.hasOwn(blankSlide, key))
      throw new Error(`slide ${index + 1} has an unknown field, “${key.slice(0, 40)}”`);
    const wanted = expected(key as keyof Slide, value);
    if (wanted) throw new Error(`“${key}” of slide ${index + 1} must be ${wanted}`);
  }
  return { ...blankSlide, ...data };
}

/** Throws a reason that can follow a colon. */
export function readDeck(data: unknown): Deck {
  const { format, version, title = '', slides } = Object(data);
  if (format !== FORMAT || !(version >= 1)) throw new Error('it is not a deck');
  if (version > VERSION) throw new Error('it was made by a newer version of Doom Bug Lab');
  if (!isText(title) || !Array.isArray(slides)) throw new Error('it needs a title and a list of slides');
  if (slides.length > MOST_SLIDES) throw new Error(`it has more than ${MOST_SLIDES} slides`);
  return { title, slides: slides.map(readSlide) };
}

const filledFields = (slide: Slide) =>
  Object.fromEntries(
    (Object.keys(blankSlide) as (keyof Slide)[])
      .filter((key) => (key === 'choices' ? slide.choices.length : slide[key]))
      .map((key) => [key, slide[key]]),
  );

export const writeDeck = ({ title, slides }: Deck) => ({
  format: FORMAT,
  version: VERSION,
  title,
  slides: slides.map(filledFields),
});
