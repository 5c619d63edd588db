/** One moment of the run, in words and pictures, and what can be done with it. */
import { signal } from '@preact/signals';
import { Aside } from '../components/Aside.tsx';
import { showExhibit } from '../components/Chapters.tsx';
import { actions, showAction } from '../components/features.ts';
import { GlyphButton } from '../components/Glyph.tsx';
import { Transport } from '../components/Transport.tsx';
import type { DemoBug, Review } from '../engine/review-types.ts';
import { goTo } from '../model/playback.ts';
import { engineNames } from '../model/words.ts';
import { CutOutButton } from './CutOutButton.tsx';
import { type Shown, ticAt } from './clips.ts';
import { exactTime, levelTicOf, visitName } from './clock.ts';
import { DoubtLabel } from './DoubtLabel.tsx';
import { Hits } from './Hits.tsx';
import { headlineOf, kinds } from './kinds.ts';
import type { OtherRules } from './place.ts';
import { revealMoment } from './reveal.ts';
import { Scrubber } from './Scrubber.tsx';
import { Sides } from './Sides.tsx';
import { place } from './session.ts';
import { compareWith, showBug } from './showing.ts';
import { shown, stageError } from './stage.ts';

const isInspecting = signal(false);
const OTHER_RULES: OtherRules[] = ['boom', 'mbf', 'vanilla'];

const openAction = (id: string) => showAction(actions.find((each) => each.id === id) ?? null);

function Repeats({ review: { bugs, groups }, bug }: { review: Review; bug: DemoBug }) {
  const all = groups[bug.group].bugs.map((index) => bugs[index]);
  const at = all.indexOf(bug);
  if (all.length < 2 || at < 0) return null;
  return (
    <div class="row demo-repeats">
      <GlyphButton glyph="left" label="The time before" disabled={at === 0} onClick={() => showBug(all[at - 1])} />
      <span class="muted">{`${at + 1} of ${all.length} times`}</span>
      <GlyphButton
        glyph="right"
        label="The next time"
        disabled={at === all.length - 1}
        onClick={() => showBug(all[at + 1])}
      />
    </div>
  );
}

function Heading({ review, now: { bug, visit, clips, frame } }: { review: Review; now: Shown }) {
  const tic = ticAt(clips[0], frame);
  const when = `${visitName(review.levels, visit)} at ${exactTime(levelTicOf(visit, tic))}`;
  return (
    <div class="demo-heading">
      <div>
        <h2>
          {bug ? headlineOf(bug) : when} <DoubtLabel review={review} tic={tic} />
        </h2>
        <p aria-live="polite">
          {bug && <b>{when}. </b>}
          {bug?.text}
        </p>
        {!bug && <Hits {...{ review, visit, tic }} />}
      </div>
      {bug && <Repeats review={review} bug={bug} />}
    </div>
  );
}

function compare(rules?: OtherRules): void {
  compareWith(rules);
  revealMoment();
}

function OtherRulesButtons({ now: { clips } }: { now: Shown }) {
  const chosen = clips[1] && place.value?.rules;
  const offered = OTHER_RULES.filter((rules) => rules !== clips[0].rules.text);
  if (!chosen)
    return (
      <button type="button" onClick={() => compare(offered[0])}>
        Would this happen in {engineNames[offered[0]]}?
      </button>
    );
  return (
    <>
      {offered.map((rules) => (
        <button key={rules} type="button" aria-pressed={rules === chosen} onClick={() => compare(rules)}>
          In {engineNames[rules]}
        </button>
      ))}
      <button type="button" onClick={() => compare()}>
        Stop comparing
      </button>
    </>
  );
}

function Actions({ review, now }: { review: Review; now: Shown }) {
  const { bug, frame } = now;
  function inspect() {
    isInspecting.value = !isInspecting.value;
    if (isInspecting.value && bug) goTo(frame);
  }
  return (
    <div class="demo-actions">
      <div class="row">
        {bug && (
          <button type="button" class="action" onClick={() => showExhibit(kinds[bug.kind].story)}>
            Why does this happen?
          </button>
        )}
        {bug && <OtherRulesButtons now={now} />}
        <button type="button" aria-pressed={isInspecting.value} onClick={inspect}>
          Inside a tic
        </button>
      </div>
      <div class="row">
        <button type="button" onClick={() => openAction('share')}>
          Get a link
        </button>
        <button type="button" onClick={() => openAction('export')}>
          Make a GIF
        </button>
        {bug && <CutOutButton review={review} bug={bug} />}
      </div>
    </div>
  );
}

export function Moment({ review }: { review: Review }) {
  const now = shown.value;
  return (
    <section class={`demo-moment ${isInspecting.value ? 'inspecting' : ''}`} aria-label="Moment">
      <div class="demo-bench">
        {now ? (
          <>
            <Heading review={review} now={now} />
            <Sides now={now} />
            <Transport />
            <Actions review={review} now={now} />
          </>
        ) : (
          <p class="demo-note problem" role="alert">
            This moment cannot be shown: {stageError}.
          </p>
        )}
        <Scrubber review={review} />
      </div>
      {isInspecting.value && <Aside only={['inspector']} />}
    </section>
  );
}
