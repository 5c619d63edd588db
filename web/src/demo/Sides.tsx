/** The moment through the player's eyes and on the plan; twice when it is replayed under other rules. */
import { useState } from 'preact/hooks';
import { Drawing } from '../components/Drawing.tsx';
import { Lazy } from '../components/Lazy.tsx';
import { Term } from '../components/Prose.tsx';
import { onClockKey } from '../components/Stage.tsx';
import { VerdictBox } from '../components/VerdictBox.tsx';
import type { Clip } from '../engine/review-types.ts';
import type { Incident } from '../engine/types.ts';
import { type Cues, cues } from '../model/cues.ts';
import { time } from '../model/playback.ts';
import { rulesName } from '../model/words.ts';
import { Choice } from '../share/Choice.tsx';
import { changeSettings, settings } from '../view/settings.ts';
import type { Shown } from './clips.ts';
import { BugRing, markPlayer } from './marks.tsx';

const MODELLED =
  'The lab took the game as it stood just before, and pressed the same keys under the other rules. No real port can do that, so no real port has confirmed it.';

const loadView = () => import('../view/RunView.tsx');
const cuesOf = (clip: Clip) => cues.get(clip) as Cues;

const Title = ({ clip, isOther }: { clip: Clip; isOther: boolean }) => (
  <div class="pane-title">
    <div class="pane-rules">
      <b>{isOther ? rulesName(clip.rules.text) : 'As played'}</b>
      {isOther && <Term text="modelled" meaning={MODELLED} />}
    </div>
    <VerdictBox {...cuesOf(clip).verdict} />
  </div>
);

function Eyes({ clip, incident }: { clip: Clip; incident?: Incident }) {
  const isOnBug = !settings.value.player;
  return (
    <div class="demo-eye">
      <Lazy load={loadView} run={clip} time={time} incident={isOnBug ? incident : undefined} />
      {incident && !isOnBug && <BugRing run={clip} incident={incident} />}
      {incident && (
        <button
          type="button"
          aria-pressed={isOnBug}
          title="Leave the player’s eyes for a camera that points at the bug"
          onClick={() => changeSettings({ player: isOnBug })}
        >
          Look at the bug
        </button>
      )}
    </div>
  );
}

export function Sides({ now: { clips, incident } }: { now: Shown }) {
  const [turn, setTurn] = useState<'played' | 'other'>('other');
  const [, other] = clips;
  return (
    <>
      {other && (
        <Choice
          label="Show"
          options={{ played: 'As played', other: rulesName(other.rules.text) }}
          value={turn}
          onChange={setTurn}
        />
      )}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears keys that bubble from the focused drawing */}
      <div class={`stage demo-stage ${other ? `double ${turn}` : ''}`} onKeyDown={onClockKey}>
        {clips.map((clip, index) => (
          <section key={index} class="pane" aria-label={index ? 'Comparison' : 'Stage'}>
            {other && <Title clip={clip} isOther={index > 0} />}
            <div class="demo-pictures">
              <Eyes clip={clip} incident={incident} />

              <Drawing
                run={clip}
                description={`${cuesOf(clip).verdict.text || cuesOf(clip).title}.`}
                overlays={[markPlayer]}
                withoutPreview
              />
            </div>
          </section>
        ))}
      </div>
    </>
  );
}
