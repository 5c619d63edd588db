/** The state of the applied fixes, with the buttons that act on all of them. */
import { useState } from 'preact/hooks';
import { showAction } from '../components/features.ts';
import { plural } from '../model/words.ts';
import { choices, chooseUsual } from './choices.ts';
import { job } from './jobs.ts';
import {
  downloadFixed,
  fixedName,
  idleChoices,
  isGone,
  isLarge,
  isMending,
  kindOf,
  madeFixes,
  mendAgain,
  mended,
  mendingProblem,
  mendingProgress,
  notYetChosen,
} from './mending.ts';
import { once } from './parts.tsx';
import { isUnfinished, type Session } from './session.ts';
import { countsInWords, standing } from './summary.ts';
import { useErrand } from './use-errand.ts';
import './mending.css';

export const DEMO_WARNING = 'Demos that were recorded on a changed map may go out of step.';

const review = { label: 'What changed', load: () => import('./MendingReview.tsx') };

function outcomeOf({ report }: Session): string {
  const causes = [...mended.value.values()].flatMap((map) => map.causes);
  const elsewhere = report.maps.filter((map) => !mended.value.has(map)).flatMap(({ findings }) => standing(findings));
  const left = [...causes.filter((each) => !isGone(each) && each.fate !== 'dismissed'), ...elsewhere];
  const [gone, rest] = [causes.filter(isGone), left.filter(({ severity }) => severity !== 'note')].map(countsInWords);
  const where = isUnfinished({ report }) || report.maps.some(({ skipped }) => skipped) ? ' in what was checked' : '';
  const deleted = madeFixes.value.filter(({ kind }) => kind === 'delete').length;
  const large = madeFixes.value.filter((fix) => isLarge(fix) && fix.kind !== 'delete').length;
  const sentences = [
    madeFixes.value.length > 0
      ? `In the copy, ${plural(madeFixes.value.length, 'change')} fixed ${gone || 'nothing in full'}.`
      : 'Nothing was changed.',
    deleted > 0 && `${plural(deleted, 'thing')} ${deleted > 1 ? 'are' : 'is'} deleted.`,
    large > 0 && `${plural(large, 'change')} ${large > 1 ? 'are' : 'is'} large.`,
    rest ? `Left: ${rest}.` : `No error or warning is left${where}.`,
    idleChoices.value > 0 &&
      !job.value &&
      `Set aside: ${idleChoices.value} of your fixes, whose findings this check does not show.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

export function MendingStatus({ now }: { now: Session }) {
  return (
    <div class="mending-status" role="status">
      {mendingProblem.value ? (
        <p>
          The fixes could not be checked: {mendingProblem.value}.{' '}
          <button type="button" class="link" onClick={mendAgain}>
            Try again
          </button>
        </p>
      ) : isMending.value ? (
        <>
          <p>Checking the fixes together…</p>
          <progress aria-hidden="true" value={mendingProgress.value} />
        </>
      ) : (
        <p>
          {outcomeOf(now)} <FixAll label="Fix the rest" isLink />
        </p>
      )}
    </div>
  );
}

export function DownloadFixed({ now: { file } }: { now: Session }) {
  const [saved, setSaved] = useState<unknown>();
  const writing = useErrand(async (watch) => {
    const written = mended.peek();
    await downloadFixed(watch);
    setSaved(written);
  });
  const isReady = madeFixes.value.length > 0 && !isMending.value && !mendingProblem.value && !writing.isBusy;
  return (
    <>
      <button type="button" class="primary" aria-disabled={!isReady} onClick={once(() => isReady && writing.start())}>
        {writing.isBusy && <span class="spinner" />}
        Download fixed {kindOf(file)}
      </button>
      <p class="mending-saved muted" role="status">
        {writing.error
          ? `${file.name} cannot be written: ${writing.error}.`
          : saved === mended.value && `Saved as ${fixedName(file)}. ${DEMO_WARNING}`}
      </p>
    </>
  );
}

export function FixAll({ label, isLink }: { label: string; isLink?: boolean }) {
  if (job.value || notYetChosen.value.length === 0) return null;
  return (
    <button type="button" class={isLink ? 'link' : ''} onClick={once(() => chooseUsual(notYetChosen.peek()))}>
      {label}
    </button>
  );
}

export function MendingBar({ now }: { now: Session }) {
  if (Object.keys(choices.value).length === 0) return <FixAll label="Fix all errors and warnings" />;
  return (
    <section class="mending" aria-label="Applied fixes">
      <MendingStatus now={now} />
      <div class="row">
        <DownloadFixed now={now} />
        <button type="button" onClick={once(() => showAction(review))}>
          Review
        </button>
      </div>
    </section>
  );
}
