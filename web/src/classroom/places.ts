/**
 * Where the visitor is in the classroom, as links hold it. `extra.deck` is "lesson", or a deck's content and perhaps its
 * key on the shelf. `extra.show` is the step on show, and `extra.handout` the sheet.
 */
import { computed } from '@preact/signals';
import { openState } from '../model/navigation.ts';
import { emptyState, type Json, type LabState } from '../model/state.ts';
import { extra, report } from '../model/store.ts';
import { type Deck, readDeck, writeDeck } from './deck/deck.ts';
import type { Scene } from './deck/scenes.ts';
import { adopt, choose, shelf } from './deck/shelf.ts';
import { lesson } from './lesson/lesson.ts';

export const LESSON = 'lesson';
/** In characters of JSON. A larger deck is named by its key alone, to stay within a link's limit. */
const LARGEST_IN_ADDRESS = 100_000;

/** The content is there too, for a browser without storage and for whoever is sent the address. */
export function shelved(key: string): Json {
  const content = writeDeck(shelf.peek().get(key) as Deck);
  return JSON.stringify(content).length > LARGEST_IN_ADDRESS ? { key } : { key, content };
}

export const deckReference = computed(() => extra.value.deck ?? LESSON);

/** The shelf's copy is never older than one in the history. */
export const deckInAddress = computed(
  (): { deck: Deck<Scene>; error?: undefined } | { deck?: undefined; error: string } => {
    if (deckReference.value === LESSON) return { deck: lesson };
    const { key, content } = Object(deckReference.value);
    try {
      if (!content && !shelf.value.has(key)) throw new Error('it is too large for a link, so ask for its file');
      return { deck: shelf.value.get(key) ?? readDeck(content) };
    } catch (error) {
      return { error: `This deck cannot be opened: ${(error as Error).message}.` };
    }
  },
);

/** Makes the address's deck the current one on the shelf. */
export function adoptFromAddress(): void {
  const { deck, error } = deckInAddress.peek();
  const { key } = Object(deckReference.peek());
  if (error) report(error);
  else if (shelf.peek().has(key)) choose(key);
  else if (deck !== lesson) adopt(deck as Deck, typeof key === 'string' ? key : undefined);
}

export const pageState = (mode: string, parts: LabState['extra']): LabState => ({ ...emptyState, mode, extra: parts });

const go = (state: LabState) => openState(state).then(() => scrollTo(0, 0), report);

export const openTeach = (deck: Json = deckReference.peek()) => go(pageState('teach', { deck }));
export const openHandout = (deck: Json, handout: string) => go(pageState('handout', { deck, handout }));
