/** Everything that the applied fixes change, and what they leave, map by map. */
import { useState } from 'preact/hooks';
import type { CauseFate, MapReport, MendedMap } from '../engine/checker.ts';
import { type Choices, choiceFor, choices, choose, setChoices } from './choices.ts';
import { DEMO_WARNING, DownloadFixed, MendingStatus } from './MendingBar.tsx';
import { isGone, isLarge, lastMended } from './mending.ts';
import { Labels, once, SeverityIcon } from './parts.tsx';
import { type Session, session } from './session.ts';

const isTold = ({ fate, severity }: CauseFate) =>
  fate === 'cured' ? severity !== 'note' : fate !== 'dismissed' && fate !== 'not-chosen';

function whatBecameOf({ fate, fixes, reason, uncovered }: CauseFate): string {
  const sentences = [
    uncovered && 'This showed only once something else was fixed.',
    ...fixes.map(({ message }) => message),
    fate === 'cured' && 'Another change mends this too.',
    fate === 'relied-on' && 'The map relies on it, so it is left alone.',
    reason,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** What is left comes first, and then the large changes. */
const urgencyOf = (cause: CauseFate) => (isGone(cause) ? Number(cause.fixes.some(isLarge)) : 2);
const mostUrgentIn = ({ causes }: MendedMap) => Math.max(0, ...causes.filter(isTold).map(urgencyOf));

function CauseItem({ map, cause }: { map: MapReport; cause: CauseFate }) {
  const leader = map.findings.find(({ key }) => key === cause.key)?.cause;
  return (
    <li>
      <SeverityIcon severity={cause.severity} />
      <div>
        <b>{cause.title}</b>{' '}
        <Labels
          labels={[isGone(cause) ? 'fixed' : 'not fixed', ...(cause.fixes.some(isLarge) ? ['large change'] : [])]}
        />
        <p class="muted">{whatBecameOf(cause)}</p>
      </div>
      {leader && choiceFor(map, leader) && cause.fixes.length > 0 && (
        <button type="button" onClick={once(() => choose(map, leader))}>
          Take back
        </button>
      )}
    </li>
  );
}

function MapChanges({ map, result }: { map: MapReport; result: MendedMap }) {
  const causes = result.causes.filter(isTold).sort((a, b) => urgencyOf(b) - urgencyOf(a));
  return (
    <section>
      <h3>
        {map.name} <small class="muted">{map.source}</small>
      </h3>
      {!result.complete && <p class="muted">Not all of this map could be checked, so more may be wrong.</p>}
      <ul>
        {causes.map((cause) => (
          <CauseItem key={cause.key} map={map} cause={cause} />
        ))}
      </ul>
    </section>
  );
}

export default function MendingReview() {
  const now = session.value as Session;
  const [takenBack, setTakenBack] = useState<Choices>();
  const changed = [...lastMended.value]
    .flatMap(([map, result]) => (result ? { map, result } : []))
    .sort((a, b) => mostUrgentIn(b.result) - mostUrgentIn(a.result));
  function takeAllBack() {
    setTakenBack(choices.peek());
    setChoices({});
  }
  if (Object.keys(choices.value).length === 0)
    return (
      <div class="mending-review">
        <p role="status">No fix is applied.</p>
        <div class="row">
          {takenBack && (
            <button type="button" onClick={once(() => setChoices(takenBack))}>
              Put them back
            </button>
          )}
        </div>
      </div>
    );
  return (
    <div class="mending-review">
      <MendingStatus now={now} />
      <p class="muted">
        The download is a copy of {now.file.name} in which nothing else is different. {DEMO_WARNING}
      </p>
      <div class="row">
        <DownloadFixed now={now} />
        <button type="button" onClick={once(takeAllBack)}>
          Take all back
        </button>
      </div>
      {changed.map((each) => (
        <MapChanges key={now.report.maps.indexOf(each.map)} {...each} />
      ))}
    </div>
  );
}
