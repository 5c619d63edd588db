import { useEffect, useState } from 'preact/hooks';
import { revealStage } from '../components/reveal-stage.ts';
import { type Finding, type Fix, moreFixes, type Subject } from '../engine/checker.ts';
import { change } from '../model/exhibit-handles.ts';
import { setShift } from '../model/scene-text.ts';
import { capitalise } from '../model/words.ts';
import { choiceFor, choose } from './choices.ts';
import { DownloadFixed } from './MendingBar.tsx';
import { previewedFix } from './marks.ts';
import { fateOf, isGone, isMending } from './mending.ts';
import { once, Section } from './parts.tsx';
import type { Session } from './session.ts';
import { promiseOf } from './summary.ts';
import { type Errand, useErrand } from './use-errand.ts';

/** What the whole-map search gave. */
const searched = new WeakMap<Finding, Fix[]>();

export const fixesOf = (finding: Finding): Fix[] => searched.get(finding) ?? finding.fixes;

function hidePreview(): void {
  previewedFix.value = undefined;
}

/** While it works, the same button cancels. */
export const ErrandButton = ({ errand, label, busy }: { errand: Errand; label: string; busy: string }) => (
  <button type="button" onClick={errand.isBusy ? errand.cancel : errand.start}>
    {errand.isBusy && <span class="spinner" />}
    {errand.isBusy ? `${busy} Cancel` : label}
  </button>
);

/** The kind of fix that is in place for a finding, or is about to be. */
function appliedKind({ map, finding }: Subject): string | undefined {
  const choice = choiceFor(map, finding.cause);
  if (choice !== 'usual') return choice;
  const fate = fateOf(map, finding);
  return (fate ? fate.fixes[0] : finding.fixes[0])?.kind;
}

function FixItem({ subject, fix }: { subject: Subject; fix: Fix }) {
  const isShown = previewedFix.value === fix;
  const isApplied = appliedKind(subject) === fix.kind;
  function tryIt() {
    if (fix.kind === 'origin') change((scene) => setShift(scene, fix.shift));
    revealStage();
  }
  function toggle() {
    previewedFix.value = isShown ? undefined : fix;
    if (!isShown) revealStage();
  }
  const apply = () => choose(subject.map, subject.finding.cause, isApplied ? undefined : fix.kind);
  return (
    <li class={isApplied ? 'applied' : ''}>
      <p>{fix.message}</p>
      <div class="row">
        {!fix.byHand && (
          <button type="button" onClick={once(apply)}>
            {isApplied ? 'Take back' : 'Apply'}
          </button>
        )}
        {fix.kind === 'origin' ? (
          <button type="button" onClick={tryIt}>
            Try it
          </button>
        ) : (
          <button type="button" aria-pressed={isShown} onClick={toggle}>
            Show
          </button>
        )}
      </div>
    </li>
  );
}

function outcomeOf({ map, finding }: Subject): string {
  const fate = fateOf(map, finding);
  if (!fate) return choiceFor(map, finding.cause) && isMending.value ? 'Checking it with your other fixes…' : '';
  if (fate.fate === 'fixed') return 'Fixed in the copy that you download.';
  if (fate.fate === 'cured') return 'Another fix that you applied mends this too.';
  return fate.fate === 'unfixed' ? `Not fixed. ${fate.reason}` : '';
}

function Applied({ now, subject }: { now: Session; subject: Subject }) {
  const fate = fateOf(subject.map, subject.finding);
  return (
    <>
      <p role="status" class="fix-outcome">
        {outcomeOf(subject)}
      </p>
      {fate && isGone(fate) && (
        <div class="row">
          <DownloadFixed now={now} />
        </div>
      )}
    </>
  );
}

export function Fixes({ now, subject }: { now: Session; subject: Subject }) {
  const { finding } = subject;
  const [outcome, setOutcome] = useState('');
  useEffect(() => hidePreview, [finding]);
  const search = useErrand(async (watch) => {
    const all = await moreFixes(subject, watch);
    const count = all.length - finding.fixes.length;
    searched.set(finding, all);
    hidePreview();
    setOutcome(`The whole-map search found ${count > 0 ? count : 'no'} more.`);
  });
  // After a reload, a fix that the whole-map search found is known only from having been applied.
  const made = fateOf(subject.map, finding)?.fixes.filter(
    ({ kind }) => !fixesOf(finding).some((each) => each.kind === kind),
  );
  const fixes = [...fixesOf(finding), ...(made ?? [])];
  const canSearch = finding.moreFixes && !searched.has(finding);
  return (
    <Section title="Fixes">
      {fixes.length > 0 && (
        <ul class="fixes">
          {fixes.map((fix) => (
            <FixItem key={fix.message} subject={subject} fix={fix} />
          ))}
        </ul>
      )}
      <p class="muted">
        {fixes.length > 0
          ? promiseOf(fixes)
          : `No ${canSearch ? 'small change' : 'change'} that the checker tried cures this without adding a finding.`}
      </p>
      <Applied now={now} subject={subject} />
      {canSearch && <ErrandButton errand={search} label="Search the whole map for more" busy="Searching…" />}
      <p role="status">{search.error ? `${capitalise(search.error)}.` : outcome}</p>
    </Section>
  );
}
