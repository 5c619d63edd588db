import { computed, signal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { GlyphButton } from '../components/Glyph.tsx';
import { inspection, inspectionOf } from '../components/inspection.ts';
import { Lazy } from '../components/Lazy.tsx';
import type { Run } from '../engine/types.ts';
import { calm } from '../model/calm.ts';
import { cues } from '../model/cues.ts';
import { goTo, holdTic, playing } from '../model/playback.ts';
import { plainText } from '../model/prose.ts';
import { otherRun, run } from '../model/runs.ts';
import { subjectThing } from '../model/staging.ts';
import { exhibit, extra, focus, moment, setExtra, view } from '../model/store.ts';
import { plural } from '../model/words.ts';
import { Checks } from './Checks.tsx';
import { lighting } from './lighting.ts';
import { SelectionState } from './SelectionState.tsx';
import { sentenceOf } from './sentences.ts';
import { frameAfter, groupChecks } from './steps.ts';
import './inspector.css';

const loadSource = () => import('./Source.tsx');
const showsSource = signal(false);

const isSecond = computed(() => extra.value.inspector === 'second' && otherRun.value !== null);
const chosenRun = computed(() => (isSecond.value ? otherRun.value : run.value));
const chosenCheck = computed(() => (playing.value ? null : moment.value.check));
/** Sentences that changed at every tic could not be read, so while the scene plays they stay on the bug's tic. */
const shownTic = computed(() => {
  const { incidents = [], endTic = 0 } = chosenRun.value ?? {};
  const bug = cues.has(chosenRun.value as Run) ? undefined : incidents.findLast(({ tic }) => tic <= holdTic.value);
  return Math.min(playing.value ? (bug?.tic ?? holdTic.value) : moment.value.tic, endTic);
});
const live = computed(() => ({ now: chosenRun.value, tic: shownTic.value }));
const calmed = calm(live);
/** A check that is lit on the drawing has to keep up with it. */
const shown = computed(() => (chosenCheck.value === null ? calmed.value : live.value));
const hasSelection = computed(() => view.value.selection !== null);

/** Goes on into the next tic that has any checks, either way. */
function stepCheck(now: Run, direction: 1 | -1): void {
  let tic = shownTic.peek();
  const count = () => now.events(tic, true).length;
  let check = (chosenCheck.peek() ?? (direction > 0 ? -1 : count())) + direction;
  while (check < 0 || check >= count()) {
    if (tic + direction < 0 || tic + direction > now.endTic) return;
    tic += direction;
    check = direction > 0 ? 0 : count() - 1;
  }
  goTo(tic, check);
}

const StageChoice = () => (
  <div class="row">
    <span class="muted">Explain the</span>
    {['first', 'second'].map((which, i) => (
      <button
        type="button"
        key={which}
        aria-pressed={isSecond.value === (i === 1)}
        onClick={() => setExtra('inspector', which)}
      >
        {which} picture
      </button>
    ))}
  </div>
);

function Selected({ now }: { now: Run }) {
  const frame = hasSelection.value ? (inspectionOf(now)?.frame ?? now.frame(moment.value.tic)) : now.start;
  return <SelectionState run={now} frame={frame} />;
}

function Tic({ now, tic }: { now: Run; tic: number }) {
  const events = now.events(tic, true);
  const check = chosenCheck.value !== null && events[chosenCheck.value] ? chosenCheck.value : null;
  const subject = subjectThing(now, focus.value, exhibit.value);
  const groups = useMemo(() => groupChecks(now, events, subject), [now, events, subject]);
  const current =
    check === null ? (events.find(({ kind }) => /planned|intercept|scanned/.test(kind)) ?? events[0]) : events[check];

  useLayoutEffect(() => {
    inspection.value =
      check === null ? null : { run: now, frame: frameAfter(now, events, check), overlay: lighting(events, check) };
    return () => {
      inspection.value = null;
    };
  }, [now, events, check]);

  const element = useRef<HTMLDivElement>(null);
  const isInside = check !== null;
  useLayoutEffect(() => {
    const isDocked = isInside && getComputedStyle(element.current as Element).position === 'fixed';
    if (isDocked) document.querySelector('.stage')?.scrollIntoView();
  }, [isInside]);

  const clock = cues.get(now)?.clock(tic);
  const toggleSource = () => {
    showsSource.value = !showsSource.value;
  };
  return (
    <div ref={element} class={`inspector ${isInside ? 'inside' : ''}`}>
      <h2>Inside {clock ? `the tic at ${clock}` : `tic ${tic}`}</h2>
      <p class="muted introduction">
        A tic is one tick of Doom’s clock, and there are 35 in a second. On the map, x counts east and y counts north.
      </p>
      {otherRun.value && <StageChoice />}
      <div class="row stepping">
        <GlyphButton glyph="left" label="Back one check" onClick={() => stepCheck(now, -1)} />
        <GlyphButton glyph="right" label="Forward one check" onClick={() => stepCheck(now, 1)} />
        <span class="muted">
          {check === null ? plural(events.length, 'check') : `${check + 1} of ${events.length}`}
        </span>
        {isInside && <GlyphButton glyph="close" label="Go to the end of the tic" onClick={() => goTo(tic)} />}
        <button type="button" aria-pressed={showsSource.value} onClick={toggleSource}>
          Show the code
        </button>
      </div>
      <p class="unseen" aria-live="polite">
        {check !== null && plainText(sentenceOf(current, now), now)}
      </p>
      {events.length > 0 ? (
        <Checks run={now} events={events} groups={groups} check={check} showsNames={showsSource.value} />
      ) : (
        <p class="muted">Nothing moves in this tic, so Doom checks nothing.</p>
      )}
      {showsSource.value && current && <Lazy load={loadSource} event={current} run={now} />}
      <Selected now={now} />
    </div>
  );
}

export default function Inspector() {
  const { now, tic } = shown.value;
  return now && <Tic now={now} tic={tic} />;
}
