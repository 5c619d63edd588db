import { useErrorBoundary } from 'preact/hooks';
import { mode, notice, report } from '../model/store.ts';
import { Dialog } from './Dialog.tsx';
import { ExhibitPage } from './ExhibitPage.tsx';
import type { Mode } from './feature-types.ts';
import { modes, type OpenAction, openAction, showAction } from './features.ts';
import { GlyphButton } from './Glyph.tsx';
import { Header } from './Header.tsx';
import { Lazy, loaded } from './Lazy.tsx';
import './shell.css';
import './skip-link.css';

const closeAction = () => showAction(null);

function dismissNotice(): void {
  notice.value = null;
}

/** It leaves the address alone, whose fragment belongs to the scene. */
function SkipLink() {
  function skip(event: Event) {
    event.preventDefault();
    const main = document.querySelector('main');
    main?.setAttribute('tabindex', '-1');
    main?.focus();
  }
  return (
    <nav aria-label="Shortcut">
      <a href="./" class="card skip" onClick={skip}>
        Skip to the content
      </a>
    </nav>
  );
}

function ActionBody({ action, dialogs }: { action: OpenAction; dialogs: Mode['dialogs'] }) {
  const own = dialogs ? loaded(dialogs) : {};
  const Own = own?.[action.id ?? ''];
  return Own ? <Own close={closeAction} /> : own && <Lazy load={action.load} close={closeAction} />;
}

export function App() {
  useErrorBoundary((error) => {
    console.error(error);
    report(error);
  });
  const current = modes.find(({ id }) => id === mode.value);
  const action = openAction.value;
  return (
    <>
      {!current?.bare && <SkipLink />}
      {!current?.bare && <Header />}
      {current ? <Lazy key={current.id} load={current.load} /> : <ExhibitPage />}
      {action && (
        <Dialog key={action.label} title={action.label} close={closeAction}>
          <ActionBody action={action} dialogs={current?.dialogs} />
        </Dialog>
      )}
      {notice.value && (
        <div class="card notice" role="alert">
          {notice}
          <GlyphButton glyph="close" label="Dismiss" onClick={dismissNotice} />
        </div>
      )}
    </>
  );
}
