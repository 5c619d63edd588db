/** What hurt the player round the time that was asked for. */
import type { Hit, LevelVisit, Review } from '../engine/review-types.ts';
import { TICS_PER_SECOND } from '../model/pacing.ts';
import { exactTime, lastTicOf, levelTicOf } from './clock.ts';
import { showBug, showTime } from './showing.ts';

/** A time read off the screen is a second or two out. */
const SECONDS = 2;
const MOST_LINES = 3;

function HitRow({ review, visit, hit }: { review: Review; visit: LevelVisit; hit: Hit }) {
  const bug = review.bugs[hit.bug];
  return (
    <>
      <button type="button" class="link" onClick={() => showTime(hit.tic)}>
        {exactTime(levelTicOf(visit, hit.tic))}
      </button>{' '}
      {hit.text}{' '}
      {bug && (
        <button type="button" class="link" onClick={() => showBug(bug)}>
          Show the bug
        </button>
      )}
    </>
  );
}

export function Hits({ review, visit, tic }: { review: Review; visit: LevelVisit; tic: number }) {
  const gap = (hit: Hit) => Math.abs(hit.tic - tic);
  const all = review.hits(visit.firstTic, lastTicOf(visit)).toSorted((a, b) => gap(a) - gap(b));
  const near = all.filter((hit) => gap(hit) <= SECONDS * TICS_PER_SECOND);
  const listed = near
    .toSorted((a, b) => Number(b.bug >= 0) - Number(a.bug >= 0))
    .slice(0, near.length > MOST_LINES ? MOST_LINES - 1 : MOST_LINES);
  const rest = near.filter((hit) => !listed.includes(hit));
  return (
    <ul class="demo-hits" aria-label="What hit the player" aria-live="polite">
      {listed
        .toSorted((a, b) => a.tic - b.tic)
        .map((hit, index) => (
          <li key={index}>
            <HitRow {...{ review, visit, hit }} />
          </li>
        ))}
      {rest.length > 0 && (
        <li class="muted">{`${rest.length} more within ${SECONDS} seconds took ${rest.reduce((sum, { damage }) => sum + damage, 0)} health.`}</li>
      )}
      {near.length === 0 && (
        <li>Nothing hurt the player {all[0] ? `within ${SECONDS} seconds of this` : 'in this level'}.</li>
      )}
      {near.length === 0 && all[0] && (
        <li class="muted">
          The nearest hit: <HitRow {...{ review, visit }} hit={all[0]} />
        </li>
      )}
    </ul>
  );
}
