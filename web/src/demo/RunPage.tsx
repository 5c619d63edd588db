/** A run that has been played: its bugs, and one moment of it. */
import { useLayoutEffect } from 'preact/hooks';
import { Glyph } from '../components/Glyph.tsx';
import type { Review } from '../engine/review-types.ts';
import { capitalise, plural } from '../model/words.ts';
import { BugList } from './BugList.tsx';
import { roughTime, visitAt } from './clock.ts';
import { isUnsure } from './doubt.ts';
import { levelName, skillName } from './FileList.tsx';
import { Skipped } from './FilesPage.tsx';
import { distinctBugs } from './kinds.ts';
import { Moment } from './Moment.tsx';
import { revealList } from './reveal.ts';
import type { Played } from './session.ts';
import { showFiles, showTime } from './showing.ts';
import { runStage } from './stage.ts';
import './run.css';

const FAULT_CAUSES = [
  'A WAD or a patch that it was recorded with is missing, or is another version.',
  'It goes on into maps of the game itself, and needs the game’s own file.',
];

const asSentence = (text: string) => `${capitalise(text).replace(/\.$/, '')}.`;

function Doubts({ review: { doubt, fault, levels, bugs } }: { review: Review }) {
  if (!doubt && !fault) return null;
  const visit = doubt && visitAt(levels, doubt.tic);
  return (
    <section class="card demo-doubt" role="alert">
      <div>
        <h2>
          <Glyph name="warning" />{' '}
          {doubt ? 'This is probably not the run that was recorded' : 'The demo could not be played to its end'}
        </h2>
        <p>
          {doubt?.sign} {fault && asSentence(fault)} A demo holds only key presses, so with the wrong files the player
          goes astray and the demo “desyncs”. {bugs.length > 0 && 'The bugs below may never have happened.'}
        </p>
        <div class="row">
          <button type="button" onClick={showFiles}>
            Check the files
          </button>
          {doubt && visit && visit !== levels[0] && (
            <button type="button" onClick={() => showTime(doubt.tic)}>
              Go to {visit.map}, where the doubt begins
            </button>
          )}
        </div>
      </div>
      <div>
        <b>Likely causes</b>
        <ul>
          {(doubt?.causes ?? FAULT_CAUSES).map((cause) => (
            <li key={cause}>{cause}</li>
          ))}
        </ul>
      </div>
    </section>
  );
}

function headlineOf(review: Review): string {
  const bugs = distinctBugs(review);
  const where = isUnsure(review) ? 'in this playback' : 'in this run';
  return bugs.length > 0 ? `${plural(bugs.length, 'bug')} ${where}` : `No bugs happened ${where}`;
}

function Summary({ now: { name, review, warnings, recipe } }: { now: Played }) {
  const { summary, levels } = review;
  const bugs = distinctBugs(review);
  const maps = [...new Set(levels.map(({ map }) => map))];
  const mattered = bugs.filter(({ weight }) => weight === 2).length;
  const facts = [
    maps.length > 1 ? plural(maps.length, 'map') : maps[0],
    roughTime(summary.tics),
    skillName(summary.skill),
    levelName(summary.complevel),
  ];
  return (
    <div class="demo-summary">
      <div>
        <b>{name}</b>
        <button type="button" onClick={showFiles}>
          {'sample' in recipe ? 'Open my own' : 'Files'}
        </button>
      </div>
      <h1>{headlineOf(review)}</h1>
      <p>
        {bugs.length === 0
          ? 'The lab looked for all five. You can still watch any moment.'
          : `${mattered || 'None'} of them hurt or hindered the player.`}
        {bugs.length > review.groups.length && ' Repeats share a row in the list.'}
      </p>
      {bugs.length > 0 && (
        <button type="button" class="link demo-to-list" onClick={revealList}>
          Go to the list
        </button>
      )}
      <p class="muted">{facts.join(' · ')}</p>
      {[...warnings, ...summary.warnings.map(asSentence)].map((text) => (
        <p key={text} class="demo-note">
          {text}
        </p>
      ))}
      {!('sample' in recipe) && <Skipped />}
    </div>
  );
}

export function RunPage({ now }: { now: Played }) {
  useLayoutEffect(runStage, []);
  return (
    <main class="demo-run">
      <Doubts review={now.review} />
      <div class="demo-side">
        <Summary now={now} />
        <BugList review={now.review} />
      </div>
      <Moment review={now.review} />
    </main>
  );
}
