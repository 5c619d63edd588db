/** What can lie over a slide: the scene's QR code, the list of slides, or nothing at all. */
import { Dialog } from '../../components/Dialog.tsx';
import { LinkCaveat } from '../../share/LinkCaveat.tsx';
import { writeLink } from '../../share/link/write.ts';
import { LONGEST_SAFE_LINK, publicLink } from '../../share/public-address.ts';
import { QrCode } from '../../share/QrCode.tsx';
import { SaveSceneButton } from '../../share/SceneFileButtons.tsx';
import { useResult } from '../../share/use-result.ts';
import { useSnapshot } from '../../share/use-snapshot.ts';
import { slideTitle } from '../deck/deck.ts';
import { sceneAlone } from '../deck/scenes.ts';
import { cover, uncover } from './controls.ts';
import { jumpTo, slides, step } from './show.ts';

const KEYS = [
  ['→ Page Down', 'next, or reveal'],
  ['← Page Up', 'back'],
  ['P', 'play or pause'],
  ['R', 'replay'],
  ['N', 'notes'],
  ['Q', 'QR code'],
  ['G', 'this list'],
  ['B', 'blank screen'],
  ['F', 'full screen'],
  ['Esc', 'leave'],
];

function SceneCode() {
  const snapshot = useSnapshot();
  const [state, paused] = [sceneAlone(snapshot.state), snapshot.paused];
  const { value: fragment, error } = useResult(async () => (state.scene ? writeLink(state, paused) : ''), []);
  if (fragment === undefined) return <p>{error}</p>;
  // A slide without a scene leads to the lab's first page.
  const link = publicLink(fragment)?.replace(/#$/, '');
  const fits = link && fragment.length <= LONGEST_SAFE_LINK;
  return (
    <div class="scene-code">
      {fits && <QrCode text={link} />}
      {fits && <code>{link}</code>}
      <LinkCaveat fragment={fragment} state={state} />
      {!fits && state.scene && <SaveSceneButton link={{ state, paused }} primary />}
    </div>
  );
}

function SlideList() {
  function choose(index: number) {
    uncover();
    jumpTo(index);
  }
  return (
    <>
      <ol class="slide-list">
        {slides.value.map((slide, i) => (
          <li key={i}>
            <button type="button" class="tab" aria-current={i === step.value.slide && 'page'} onClick={() => choose(i)}>
              <b>{i + 1}</b> {slideTitle(slide, i)}
            </button>
          </li>
        ))}
      </ol>
      <p class="key-list">
        {KEYS.map(([key, meaning]) => (
          <span key={key}>
            <kbd>{key}</kbd> {meaning}
          </span>
        ))}
      </p>
    </>
  );
}

export function Covers() {
  if (cover.value === 'blank')
    return <button type="button" class="blank" aria-label="Show the slide again" onClick={uncover} />;
  if (!cover.value) return null;
  return (
    <Dialog key={cover.value} title={cover.value === 'qr' ? 'Try it yourself' : 'Slides'} close={uncover}>
      {cover.value === 'qr' ? <SceneCode /> : <SlideList />}
    </Dialog>
  );
}
