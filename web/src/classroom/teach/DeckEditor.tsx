import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { Dialog } from '../../components/Dialog.tsx';
import { report } from '../../model/store.ts';
import { plural } from '../../model/words.ts';
import { type Deck, deckTitle, minutesOf, readDeckFile, type Slide } from '../deck/deck.ts';
import {
  adopt,
  choose,
  current,
  discard,
  insertSlide,
  isKept,
  keep,
  selected,
  shelf,
  startDeck,
} from '../deck/shelf.ts';
import { openHandout, shelved } from '../places.ts';
import { present } from '../present/show.ts';
import { FileButton, TextField } from './fields.tsx';
import { NewSlide } from './NewSlide.tsx';
import { ShareDeck } from './ShareDeck.tsx';
import { Slides } from './Slides.tsx';

/** The latest deletion, which can be taken back. */
const deletion = signal<{ what: string; undo(): void } | null>(null);

function offerUndo(what: string, undo: () => void): void {
  deletion.value = { what, undo };
}

function UndoOffer() {
  const last = deletion.value;
  function undo() {
    try {
      last?.undo();
      deletion.value = null;
    } catch (error) {
      report(error);
    }
  }
  return (
    <div class="undo-offer" role="status">
      {last && (
        <>
          Deleted “{last.what}”.{' '}
          <button type="button" class="link" onClick={undo}>
            Undo
          </button>
        </>
      )}
    </div>
  );
}

function ShelfControls() {
  const open = (file: File) => readDeckFile(file).then((deck) => void adopt(deck), report);
  return (
    <div class="row">
      {shelf.value.size > 1 && (
        <select
          aria-label="Deck"
          value={current.value?.key}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {[...shelf.value].map(([key, deck]) => (
            <option key={key} value={key}>
              {deckTitle(deck)} ({plural(deck.slides.length, 'slide')})
            </option>
          ))}
        </select>
      )}
      <button type="button" onClick={startDeck}>
        New deck
      </button>
      <FileButton label="Open deck file…" onFile={open} />
    </div>
  );
}

function OneDeck({ name, deck }: { name: string; deck: Deck }) {
  const [dialog, setDialog] = useState<'Add a slide' | 'Share the deck'>();
  const close = () => setDialog(undefined);
  const [count, minutes] = [deck.slides.length, minutesOf(deck.slides)];

  function add(slide: Slide) {
    insertSlide(Math.min(selected.peek() + 1, count), slide);
    close();
  }
  function remove() {
    discard(name);
    offerUndo(deckTitle(deck), () => adopt(deck, name));
  }

  return (
    <>
      <div class="deck-title">
        <TextField label="Deck title" value={deck.title} onChange={(title) => keep(name, { ...deck, title })} />
        <div class="row">
          <button type="button" class={count ? '' : 'primary'} onClick={() => setDialog('Add a slide')}>
            Add a slide
          </button>
          <button type="button" class={count ? 'primary' : ''} disabled={!count} onClick={() => present(shelved(name))}>
            Present
          </button>
          <button type="button" disabled={!count} onClick={() => setDialog('Share the deck')}>
            Share deck
          </button>
          <button type="button" disabled={!count} onClick={() => openHandout(shelved(name), 'notes')}>
            Print notes
          </button>
          <button type="button" onClick={remove}>
            Delete deck
          </button>
        </div>
      </div>
      {count > 0 && <Slides name={name} slides={deck.slides} onDelete={offerUndo} />}
      <p class={isKept.value ? 'muted' : 'caveat'}>
        {plural(count, 'slide')}
        {minutes > 0 && `, ${plural(minutes, 'minute')}`}.{' '}
        {isKept.value
          ? 'Every change is kept in this browser. To take the deck elsewhere, share it.'
          : 'This browser will not store the deck, so it lasts only in this page’s address. Share it to keep a file.'}
      </p>
      {dialog && (
        <Dialog title={dialog} close={close}>
          {dialog === 'Add a slide' ? <NewSlide onAdd={add} /> : <ShareDeck deck={deck} />}
        </Dialog>
      )}
    </>
  );
}

export function DeckEditor() {
  const now = current.value;
  return (
    <section id="decks" class="teach-card deck-editor" aria-labelledby="your-decks">
      <div class="deck-heading">
        <h2 id="your-decks">Your own deck</h2>
        <ShelfControls />
      </div>
      {!now?.deck.slides.length && (
        <p class="muted">
          Any scene can be a slide. Set one up in an exhibit or the sandbox, and press <b>Add to deck</b> under it. Or
          start here, from exhibits, links and scene files.
        </p>
      )}
      {now && <OneDeck key={now.key} name={now.key} deck={now.deck} />}
      <UndoOffer />
    </section>
  );
}
