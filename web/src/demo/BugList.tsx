/** What mattered most, and then every bug by map and time. Repeats share a row. */
import { computed } from '@preact/signals';
import { useState } from 'preact/hooks';
import { Fold, Section } from '../check/parts.tsx';
import type { BugGroup, DemoBug, Review } from '../engine/review-types.ts';
import { roughTime } from './clock.ts';
import { DoubtLabel } from './DoubtLabel.tsx';
import { distinctBugs, headlineOf } from './kinds.ts';
import { revealMoment } from './reveal.ts';
import { showBug } from './showing.ts';
import { shown } from './stage.ts';

/** A list no longer than this is shown whole. */
const FEW = 6;

/** By the weight of the first bug. */
const titles = ['Every bug', 'Worth a look', 'What mattered most'];

const shownBug = computed(() => shown.value?.bug);

function effectOf(bugs: DemoBug[]): [tone: string, words: string] {
  const damage = bugs.reduce((sum, each) => sum + each.damage, 0);
  if (damage > 0) return ['grave', `took ${damage} health`];
  if (bugs.some(({ weight }) => weight === 2)) return ['grave', 'got in the way'];
  return bugs.some(({ inView }) => inView) ? ['seen', 'in sight'] : ['hidden', 'out of sight'];
}

function Row({ review, group }: { review: Review; group: BugGroup }) {
  const bug = review.bugs[group.chief];
  const [tone, effect] = effectOf(group.bugs.map((index) => review.bugs[index]));
  function choose() {
    showBug(bug);
    revealMoment();
  }
  return (
    <li>
      <button type="button" class="finding" aria-current={shownBug.value?.group === bug.group} onClick={choose}>
        <i class={`demo-dot ${tone}`} />
        <span>{headlineOf(bug)}</span>
        <small>
          {`${bug.map} at ${roughTime(bug.levelTic)} · `}
          <span class={tone}>{effect}</span>
          {group.bugs.length > 1 && ` · ${group.bugs.length} times`} <DoubtLabel review={review} tic={bug.tic} />
        </small>
      </button>
    </li>
  );
}

const Rows = ({ review, groups }: { review: Review; groups: readonly BugGroup[] }) => (
  <ul class="findings">
    {groups.map((group) => (
      <Row key={group.chief} review={review} group={group} />
    ))}
  </ul>
);

export function BugList({ review }: { review: Review }) {
  const [isLong, setLong] = useState(false);
  const { bugs, groups } = review;
  const mattered = groups.filter(({ chief }) => bugs[chief].weight > 0);
  const mapOf = ({ chief }: BugGroup) => bugs[chief].map;
  const maps = [...new Set(bugs.map(({ map }) => map))];
  const distinct = distinctBugs(review);
  const byTime = groups.toSorted((a, b) => bugs[a.chief].tic - bugs[b.chief].tic);
  if (groups.length === 0) return null;
  const top = groups.length <= FEW ? groups : mattered.slice(0, isLong ? undefined : FEW);
  return (
    <nav class="demo-bugs" aria-label="Bugs">
      {top.length > 0 && (
        <Section title={titles[bugs[top[0].chief].weight]}>
          <Rows review={review} groups={top} />
          {mattered.length > FEW && (
            <button type="button" class="link" aria-expanded={isLong} onClick={() => setLong(!isLong)}>
              {isLong ? 'Show fewer' : `Show ${mattered.length - FEW} more`}
            </button>
          )}
        </Section>
      )}
      {groups.length > FEW && (
        <Section title="Every bug, by map">
          <div class="demo-maps">
            {maps.map((map) => (
              <Fold key={map} summary={`${map} · ${distinct.filter((each) => each.map === map).length}`}>
                <Rows review={review} groups={byTime.filter((each) => mapOf(each) === map)} />
              </Fold>
            ))}
          </div>
        </Section>
      )}
    </nav>
  );
}
