import { computed } from '@preact/signals';
import { cues } from '../model/cues.ts';
import { chooseSpeed, goTo, playing, SPEEDS, speed, stepBy, togglePlay } from '../model/playback.ts';
import { endTic, run } from '../model/runs.ts';
import { compare, moment } from '../model/store.ts';
import { Glyph, GlyphButton } from './Glyph.tsx';
import { NudgePad } from './Handles.tsx';
import { Lazy } from './Lazy.tsx';
import { Menu } from './Menu.tsx';

export const loadDifference = () => import('./Difference.tsx');

const MOST_MARKS = 100;

const speedName = (value: number) => (value < 1 ? `1/${Math.round(1 / value)}×` : `${value}×`);
const bugTics = computed(() => [...new Set(run.value?.incidents.map(({ tic }) => tic))].slice(0, MOST_MARKS));
const along = (tic: number) => ({ left: `${(100 * tic) / (endTic.value || 1)}%` });

const Marks = () => (
  <div class="marks">
    {bugTics.value.map((tic) => (
      <i key={tic} class="bug-mark" style={along(tic)} />
    ))}
    {compare.value && <Lazy load={loadDifference} asMark />}
  </div>
);

function Timeline() {
  const end = endTic.value;
  const tic = Math.min(moment.value.tic, end);
  const clock = run.value && cues.get(run.value)?.clock(tic);
  return (
    <>
      <div class="timeline" style={{ '--done': along(tic).left }}>
        <Marks />
        <input
          type="range"
          aria-label="Tic"
          aria-valuetext={`${clock ?? `tic ${tic} of ${end}`}${bugTics.value.includes(tic) ? ', a bug happens' : ''}`}
          max={end}
          value={tic}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <span class="clock" style={{ '--digits': String(end).length }}>
        {clock ? (
          <b>{clock}</b>
        ) : (
          <>
            tic <b>{tic}</b>
            <span> of {end}</span>
          </>
        )}
      </span>
    </>
  );
}

/** A `calm` one is only Play and the timeline. */
export function Transport({ calm }: { calm?: boolean }) {
  const setSpeed = (value: string) => chooseSpeed(Number(value));
  return (
    <div class="transport">
      <button type="button" class="primary play" onClick={togglePlay}>
        <Glyph name={playing.value ? 'pause' : 'play'} />
        <span>{playing.value ? 'Pause' : 'Play'}</span>
      </button>
      {!calm && <GlyphButton glyph="back" label="Back one tic" onClick={() => stepBy(-1)} />}
      {!calm && <GlyphButton glyph="forward" label="Forward one tic" onClick={() => stepBy(1)} />}
      <Timeline />
      {!calm && (
        <Menu label="Speed" value={speed.value} face={speedName(speed.value)} onChoose={setSpeed}>
          {[...new Set([...SPEEDS, speed.value])]
            .sort((a, b) => a - b)
            .map((value) => (
              <option key={value} value={value}>
                {speedName(value)}
              </option>
            ))}
        </Menu>
      )}
      <NudgePad />
    </div>
  );
}
