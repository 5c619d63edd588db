import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { titleOf } from '../export/subject.ts';
import { run } from '../model/runs.ts';
import { hasBoomTypes } from '../model/scene-format.ts';
import { exhibit } from '../model/store.ts';
import { Choice } from '../share/Choice.tsx';
import { CopyField } from '../share/CopyField.tsx';
import { LinkCaveat } from '../share/LinkCaveat.tsx';
import { writeLink } from '../share/link/write.ts';
import { publicAddress } from '../share/public-address.ts';
import { SaveSceneButton } from '../share/SceneFileButtons.tsx';
import { useResult } from '../share/use-result.ts';
import { pausedLabel, useSnapshot } from '../share/use-snapshot.ts';
import { embedCode, SANDBOX } from './embed-code.ts';
import { type EmbedOptions, embedAddress, HEIGHT_MESSAGE, readOptions } from './options.ts';
import { WikiSetup } from './WikiSetup.tsx';
import './embed-dialog.css';

const FRAME_WIDTH = 440;
const FIRST_HEIGHT = 520;

function Preview({ address, height, onHeight }: { address: string; height: number; onHeight(height: number): void }) {
  const frame = useRef<HTMLIFrameElement>(null);
  useLayoutEffect(() => {
    const listen = ({ source, data }: MessageEvent) => {
      if (source === frame.current?.contentWindow && data?.type === HEIGHT_MESSAGE) onHeight(data.height);
    };
    addEventListener('message', listen);
    return () => removeEventListener('message', listen);
  }, []);
  // A new element for each address: changing the old one's would add to the page's history.
  return (
    <iframe
      key={address}
      ref={frame}
      class="embed-preview"
      title="Preview"
      src={address}
      height={height}
      sandbox={SANDBOX}
    />
  );
}

export default function EmbedDialog() {
  const { state, paused } = useSnapshot();
  const [options, setOptions] = useState<EmbedOptions>(readOptions(''));
  const [start, setStart] = useState<'playing' | 'paused'>(paused ? 'paused' : 'playing');
  const [height, setHeight] = useState(FIRST_HEIGHT);
  const { value: fragment = '' } = useResult(() => writeLink(state, start === 'paused'), [start]);
  const lab = publicAddress();
  const shown = run.peek();
  if (!shown || !state.scene) return <p>There is no scene to embed. Open one first.</p>;
  if (shown.map)
    return <p>A frame cannot hold your WAD. Export a picture, or cut the case out as a scene of its own.</p>;
  if (hasBoomTypes(state.scene))
    return <p>A frame cannot run Boom’s line types (scene 2). Share a link, or export a picture.</p>;
  if (!lab)
    return (
      <div class="sharing">
        <LinkCaveat fragment={fragment} state={state} />
        <div class="sharing-row">
          <SaveSceneButton link={{ state, paused }} primary />
        </div>
      </div>
    );

  const title = titleOf({ runs: [shown], state, exhibit: exhibit.peek() });
  const code = embedCode(embedAddress(lab, options, fragment), title, FRAME_WIDTH, height);
  return (
    <div class="sharing wide">
      <div class="sharing-columns">
        {location.protocol === 'file:' ? (
          <p class="muted">A copy on disk cannot show the preview. The code loads the frame from {lab}.</p>
        ) : (
          fragment && (
            <Preview address={embedAddress(location.href, options, fragment)} height={height} onHeight={setHeight} />
          )
        )}
        <div class="sharing-column">
          <Choice
            label="Theme"
            options={{ auto: 'Reader’s', light: 'Light', dark: 'Dark', projector: 'Projector' }}
            value={options.theme}
            onChange={(theme) => setOptions({ ...options, theme })}
          />
          <Choice
            label="Controls"
            options={{ full: 'All', play: 'Timeline', none: 'None' }}
            value={options.controls}
            onChange={(controls) => setOptions({ ...options, controls })}
          />
          <Choice
            label="It opens"
            options={{ playing: 'Playing', paused: pausedLabel(state.moment.tic) }}
            value={start}
            onChange={setStart}
          />
          <CopyField label="HTML" text={fragment && code} rows={8} primary />
          <LinkCaveat fragment={fragment} state={state} />
          <WikiSetup lab={lab} />
        </div>
      </div>
    </div>
  );
}
