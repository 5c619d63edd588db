import { useState } from 'preact/hooks';
import { allExhibits } from '../model/catalogue.ts';
import { rememberTheme, themeName } from '../model/preferences.ts';
import { exhibitRef, mode } from '../model/store.ts';
import { type ThemeName, themes } from '../model/theme.ts';
import { capitalise } from '../model/words.ts';
import { Chapters, ModeButtons, showExhibit } from './Chapters.tsx';
import { Dialog } from './Dialog.tsx';
import { actions, showAction } from './features.ts';
import { Glyph, GlyphButton } from './Glyph.tsx';
import { Menu } from './Menu.tsx';

function showBugs(): void {
  const last = allExhibits.find(({ id }) => id === exhibitRef.peek()?.id);
  showExhibit((last ?? allExhibits[0]).id);
}

const Modes = () => (
  <nav class="row" aria-label="Modes">
    <button type="button" class="tab" aria-current={mode.value === 'bugs' && 'page'} onClick={showBugs}>
      Bugs
    </button>
    <ModeButtons place="header" />
  </nav>
);

const Actions = () => (
  <div class="row actions">
    <Menu
      label="Theme"
      value={themeName.value}
      face={<Glyph name="theme" />}
      onChoose={(name) => rememberTheme(name as ThemeName)}
    >
      {Object.keys(themes).map((name) => (
        <option key={name} value={name}>
          {capitalise(name)}
        </option>
      ))}
    </Menu>
    <ModeButtons place="actions" />
    {actions
      .filter(({ place }) => place === 'actions')
      .map((action) => (
        <button
          type="button"
          key={action.id}
          class={action.primary ? 'primary' : ''}
          onClick={() => showAction(action)}
        >
          {action.label}
        </button>
      ))}
  </div>
);

export function Header() {
  const [isOpen, setOpen] = useState(false);
  const closeOnChoice = ({ target }: Event) => (target as Element).closest('button') && setOpen(false);
  return (
    <header class="header">
      <span class="opener">
        <GlyphButton glyph="menu" label="Menu" onClick={() => setOpen(true)} />
      </span>
      <span class="brand">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M7 1.5h10v7H7z" fill="none" stroke="var(--accent)" stroke-width="1.5" />
          <path d="M0 11h24v2H0z" fill="currentColor" />
          <circle cx="12" cy="19.2" r="4.6" fill="var(--accent)" />
        </svg>
        Doom Bug Lab
      </span>
      <Modes />
      <Actions />
      {isOpen && (
        <Dialog title="Menu" close={() => setOpen(false)}>
          {/* biome-ignore lint/a11y: it only hears clicks that bubble from the buttons inside */}
          <div class="drawer" onClick={closeOnChoice}>
            <Modes />
            <Actions />
            <Chapters />
          </div>
        </Dialog>
      )}
    </header>
  );
}
