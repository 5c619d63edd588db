import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Finding, MapReport } from '../engine/checker-types.ts';
import { plural } from '../model/words.ts';
import { clearFilter, type Groups, groupsOf, isFiltering, isNew } from './filter.ts';
import { pointedAt } from './marks.ts';
import { fateOf, isGone, mended } from './mending.ts';
import { Fold, Labels, SeverityIcon } from './parts.tsx';
import { isUnfinished, type Session, shownFinding, shownMap } from './session.ts';
import { showFinding, showMap } from './showing.ts';
import { countsOf, labelsOf, needingAttention, numbersOf, standing, statusOf } from './summary.ts';

const ROWS_AT_A_TIME = 100;

/** Where the columns are stacked, the stage may be a screen away from the list. */
export function revealStage(): void {
  const bench = document.querySelector('.check-bench');
  if (bench?.getBoundingClientRect().left === 0) requestAnimationFrame(() => bench.scrollIntoView());
}

/** Scrolls the list, and never the page. Of something taller than the list, the top is shown. */
function keepInSight(row: HTMLElement): void {
  const list = row.closest('.check-scroll');
  if (!list) return;
  const [inner, outer] = [row.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
}

function stateOf(map: MapReport, finding: Finding): string[] {
  const fate = fateOf(map, finding);
  const labels = [isNew(finding) && 'new', fate && isGone(fate) && 'fixed', fate?.fate === 'unfixed' && 'not fixed'];
  return labels.filter((label) => typeof label === 'string');
}

export function FindingRow({ map, finding, isCurrent }: { map: MapReport; finding: Finding; isCurrent?: boolean }) {
  const row = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (isCurrent) keepInSight(row.current as HTMLElement);
  }, [isCurrent]);
  const point = (at?: Finding) => () => (pointedAt.value = at);
  function choose() {
    showFinding(map, finding);
    revealStage();
  }
  return (
    <li>
      <button
        ref={row}
        type="button"
        class="finding"
        aria-current={isCurrent}
        onClick={choose}
        onPointerEnter={point(finding)}
        onPointerLeave={point()}
        onFocus={point(finding)}
        onBlur={point()}
      >
        <SeverityIcon severity={finding.severity} isLatent={finding.latent} />
        <span>{finding.title}</span>
        <small>
          {numbersOf(finding)} <Labels labels={[...stateOf(map, finding), ...labelsOf(finding)]} />
        </small>
      </button>
    </li>
  );
}

const indexOfShown = (map: MapReport, findings: Finding[]) =>
  map === shownMap.value ? findings.findIndex(({ cause }) => cause === shownFinding.value?.cause) : -1;

export function Rows({ map, findings }: { map: MapReport; findings: Finding[] }) {
  const [asked, setAsked] = useState(ROWS_AT_A_TIME);
  const current = indexOfShown(map, findings);
  const count = Math.max(asked, current + 1);
  return (
    <ul class="findings">
      {findings.slice(0, count).map((finding, i) => (
        <FindingRow key={finding.key} map={map} finding={finding} isCurrent={i === current} />
      ))}
      {findings.length > count && (
        <li>
          <button type="button" onClick={() => setAsked(count + ROWS_AT_A_TIME)}>
            Show more ({findings.length - count} left)
          </button>
        </li>
      )}
    </ul>
  );
}

function MapFindings({ map, groups: { serious, notes, dismissed } }: { map: MapReport; groups: Groups }) {
  const fold = (summary: string, findings: Finding[], isWanted: boolean) =>
    findings.length > 0 && (
      <Fold summary={summary} isWanted={isWanted || indexOfShown(map, findings) >= 0}>
        <Rows map={map} findings={findings} />
      </Fold>
    );
  return (
    <>
      {serious.length > 0 && <Rows map={map} findings={serious} />}
      {fold(
        plural(notes.length, serious.some(({ severity }) => severity === 'note') ? 'more note' : 'note'),
        notes,
        isFiltering.value,
      )}
      {fold(`${dismissed.length} dismissed`, dismissed, false)}
    </>
  );
}

function MapRow({ map }: { map: MapReport }) {
  const status = statusOf(map);
  const fixed = mended.value.get(map)?.causes.filter(isGone).length;
  const row = useRef<HTMLButtonElement>(null);
  const isCurrent = map === shownMap.value;
  // The map that was open folds away, which moves this one, and its own findings unfold below it.
  useLayoutEffect(() => {
    if (isCurrent && !shownFinding.peek()) keepInSight(row.current?.parentElement as HTMLElement);
  }, [isCurrent, map.skipped]);
  return (
    <button ref={row} type="button" class="map-row" aria-current={isCurrent} onClick={() => showMap(map)}>
      <b>{map.name}</b>
      <small class="map-source" title={map.source}>
        {/* Beside the count of fixes there is room for only a letter of it. */}
        {!fixed && map.source}
      </small>
      {status && <Labels labels={[status]} />}
      {fixed ? <Labels labels={[`${fixed} fixed`]} /> : null}
      {countsOf(standing(map.findings)).map(([severity, count]) => (
        <span key={severity} class="count">
          {count} <SeverityIcon severity={severity} />
        </span>
      ))}
    </button>
  );
}

/** The order is settled once for each report, so that no row moves away as it is dismissed or while the check runs. */
function useOrder(now: Session) {
  return useMemo(() => {
    const { maps } = now.report;
    const first = isUnfinished(now) ? [] : needingAttention(maps);
    const indices = new Map(maps.map((map, index) => [map, index]));
    const hasHeadings = first.length > 0 && first.length < maps.length;
    return [...new Set([...first, ...maps])].map((map, place) => ({
      map,
      index: indices.get(map),
      heading: hasHeadings ? (place < first.length ? 'Maps that need attention' : 'Other maps') : '',
    }));
  }, [now.report]);
}

/** The map on the stage is unfolded; under a filter, every map with a match is. */
export function FindingList({ now }: { now: Session }) {
  const maps = useOrder(now)
    .map((each) => ({ ...each, groups: isFiltering.value || each.map === shownMap.value ? groupsOf(each.map) : null }))
    .filter(({ groups }) => !isFiltering.value || Object.values(groups as Groups).flat().length > 0);
  if (maps.length === 0)
    return (
      <p class="no-match" role="status">
        No finding matches.{' '}
        <button type="button" class="link" onClick={clearFilter}>
          Clear the filter
        </button>
      </p>
    );
  return (
    <ul class="maps">
      {maps.map(({ map, index, heading, groups }, place) => (
        <li key={index}>
          {heading && heading !== maps[place - 1]?.heading && <p class="maps-heading">{heading}</p>}
          <MapRow map={map} />
          {groups && <MapFindings key={isFiltering.value} map={map} groups={groups} />}
        </li>
      ))}
    </ul>
  );
}
