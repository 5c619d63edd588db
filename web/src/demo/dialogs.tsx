/** Share and Export, for a moment of a demo. */
import { useState } from 'preact/hooks';
import { PictureExport } from '../export/PictureExport.tsx';
import { useGameView } from '../export/use-game-view.ts';
import { pause } from '../model/playback.ts';
import { themeName } from '../model/preferences.ts';
import { lab } from '../model/store.ts';
import { themes } from '../model/theme.ts';
import { Choice } from '../share/Choice.tsx';
import { CopyField } from '../share/CopyField.tsx';
import { LinkCaveat } from '../share/LinkCaveat.tsx';
import { writeLink } from '../share/link/write.ts';
import { LONGEST_SAFE_LINK, publicLink } from '../share/public-address.ts';
import { QrCode } from '../share/QrCode.tsx';
import { useResult } from '../share/use-result.ts';
import { settings } from '../view/settings.ts';
import type { Shown } from './clips.ts';
import { isUnsure } from './doubt.ts';
import { listed } from './names.ts';
import type { Recipe } from './place.ts';
import { place, shownRun } from './session.ts';
import { stateAt } from './showing.ts';
import { shown, ticNow } from './stage.ts';

/** Away from a bug, the link opens where the clock stands. */
function stateNow() {
  const [now, at] = [shown.peek(), place.peek()];
  const tic = now && !now.bug ? ticNow.peek() : at?.tic;
  return { ...stateAt({ ...at, tic }, settings.peek().player), view: lab.peek().view };
}

function filesAskedFor(recipe: Recipe): string {
  if ('sample' in recipe) return 'This is a sample, so the link needs no files.';
  const marks = [recipe.demo, ...recipe.files, ...(typeof recipe.game === 'string' ? [] : [recipe.game])];
  return `The link holds none of your files. Whoever opens it is asked for ${listed(marks.map(([name]) => name))}.`;
}

function Share() {
  const [state] = useState(stateNow);
  const { value: fragment = '', error } = useResult(() => writeLink(state), []);
  const [link, now] = [publicLink(fragment), shownRun.value];
  return (
    <div class="sharing">
      <div class="sharing-link">
        <div class="sharing-column">
          {link && <CopyField label="Link" text={fragment && link} primary />}
          {now && <p>{filesAskedFor(now.recipe)}</p>}
          {now && isUnsure(now.review) && (
            <p class="caveat">This playback is probably out of sync. Whoever opens the link is told so too.</p>
          )}
          {error ? <p class="caveat">{error}</p> : <LinkCaveat fragment={fragment} state={state} />}
        </div>
        {link && fragment && fragment.length <= LONGEST_SAFE_LINK && <QrCode text={link} />}
      </div>
    </div>
  );
}

/** The title is always on, as it carries any doubt about the run. */
function ExportClips({ now: { clips, frame } }: { now: Shown }) {
  const [state] = useState(stateNow);
  const [source, setSource] = useState<'game' | 'plan'>('game');
  const [format, setFormat] = useState<'gif' | 'png'>('gif');
  const [size, setSize] = useState<'thumbnail' | 'wide'>('thumbnail');
  const [tic, setTic] = useState(frame);
  const { game, problem } = useGameView(source === 'game');
  const subject = { runs: clips, state, exhibit: null, game: source === 'game' ? game : undefined };
  return (
    <div class="sharing wide">
      <div class="sharing-row">
        <Choice label="Show" options={{ game: 'Player’s view', plan: 'Plan' }} value={source} onChange={setSource} />
        <Choice label="Format" options={{ gif: 'Animated GIF', png: 'PNG' }} value={format} onChange={setFormat} />
        <Choice label="Size" options={{ thumbnail: 'Thumbnail', wide: 'Wide' }} value={size} onChange={setSize} />
      </div>
      {source === 'game' && !game ? (
        <p class="export-preview" role="status">
          {problem ?? 'Loading the player’s view…'}
        </p>
      ) : (
        <PictureExport
          key={source}
          {...{ subject, format, size, tic, setTic }}
          theme={themes[themeName.value === 'dark' ? 'dark' : 'light']}
          hasTitle
        />
      )}
    </div>
  );
}

function Export() {
  const [now] = useState(() => {
    // The clock would go on into the next clip behind the dialog.
    pause();
    return shown.peek();
  });
  return now ? <ExportClips now={now} /> : <p>There is no moment to export. Play a demo first.</p>;
}

const Embed = () => (
  <p>A frame on another page has no way to get the demo. Choose a bug, press “Cut out as a scene”, and embed that.</p>
);

export default { share: Share, export: Export, embed: Embed };
