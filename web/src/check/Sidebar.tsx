/** The file, how it is checked, and the list of its maps and findings. */
import { useLayoutEffect } from 'preact/hooks';
import { ignoreFile } from '../engine/checker-findings.ts';
import type { EngineName } from '../engine/checker-types.ts';
import { capitalise, engineNames } from '../model/words.ts';
import { CheckField, ChoiceField, type Choices } from '../sandbox/panels/fields.tsx';
import { fileName, saveFile } from '../share/files.ts';
import { checkAgain } from './checking.ts';
import { isIntended } from './dismissals.ts';
import { Activity, ChooseButton, Patches } from './FileControls.tsx';
import { FindingList } from './FindingList.tsx';
import { category, clearFilter, search } from './filter.ts';
import { job } from './jobs.ts';
import { MendingBar } from './MendingBar.tsx';
import { Fold } from './parts.tsx';
import { isUnfinished, type Session, shownMap } from './session.ts';
import { changesSummary, fileSummary, kindNames, leads, severities } from './summary.ts';
import { FreedoomCredit, SampleButtons } from './Welcome.tsx';

function Settings({ now }: { now: Session }) {
  const { rules, nightmare = false } = job.value?.options ?? now.options;
  const detected = !now.options.rules && shownMap.value?.target?.rules;
  return (
    <div class="row check-settings">
      <ChoiceField
        label="Target"
        value={rules ?? ''}
        options={[['', detected ? `${engineNames[detected]} (auto)` : 'Auto'], ...Object.entries(engineNames)]}
        onChange={(chosen) => checkAgain({ rules: (chosen || undefined) as EngineName })}
      />
      <span title="Also report fireballs that cross walls only on Nightmare">
        <CheckField
          label="Nightmare fireballs"
          value={nightmare}
          onChange={(isOn) => checkAgain({ nightmare: isOn })}
        />
      </span>
    </div>
  );
}

function Filters({ now }: { now: Session }) {
  useLayoutEffect(clearFilter, [now.file]);
  const general: Choices = [
    ['', 'Everything'],
    ...severities.map((name): Choices[0] => [name, `${capitalise(name)}s`]),
  ];
  if (now.changes || category.value === 'new') general.push(['new', 'New in this build']);
  return (
    <div class="check-filters">
      <input
        type="search"
        aria-label="Filter the findings"
        placeholder="Filter…"
        value={search.value}
        onInput={({ currentTarget }) => (search.value = currentTarget.value)}
      />
      <ChoiceField
        label="Show"
        value={category.value}
        options={general}
        groups={[['One kind', Object.entries(kindNames)]]}
        onChange={(chosen) => (category.value = chosen)}
      />
    </div>
  );
}

function Downloads({ now: { file, report } }: { now: Session }) {
  const dismissed = report.maps.flatMap(({ findings }) => findings.filter((each) => leads(each) && isIntended(each)));
  const save = (extension: string, text: string) =>
    saveFile(fileName(file.name.replace(/\.\w+$/, ''), extension), new Blob([text]));
  function saveReport() {
    const maps = report.maps.map((map) => ({
      ...map,
      findings: map.findings.map((finding) => ({ ...finding, dismissed: isIntended(finding) })),
    }));
    save('json', `${JSON.stringify({ ...report, maps })}\n`);
  }
  return (
    <div class="row">
      <button type="button" onClick={saveReport}>
        Save report
      </button>
      {dismissed.length > 0 && (
        <button type="button" title="For buglab check --ignore" onClick={() => save('ignore', ignoreFile(dismissed))}>
          Save ignore file
        </button>
      )}
    </div>
  );
}

function Resume({ now }: { now: Session }) {
  if (job.value || !isUnfinished(now)) return null;
  return (
    <button type="button" onClick={() => checkAgain()}>
      Check the whole file
    </button>
  );
}

const patchRemark = (now: Session) =>
  isUnfinished(now) || now.report.maps.some(({ dehacked }) => dehacked)
    ? 'is applied.'
    : 'is applied. It changes nothing that these bugs depend on.';

export function Sidebar({ now }: { now: Session }) {
  return (
    <section class="check-sidebar" aria-label="Findings">
      <div class="check-file">
        <div class="check-file-name">
          <b title={now.file.name}>{now.file.name}</b>
          <ChooseButton label="Open…" />
        </div>
        <Summary now={now} />
        <Patches patches={now.file.patches} remark={patchRemark(now)} />
        <Activity />
        <Resume now={now} />
        <MendingBar now={now} />
        <Settings now={now} />
        <Filters now={now} />
      </div>
      <div class="check-scroll">
        <FindingList now={now} />
        <div class="check-footer">
          <p class="muted">Drop the rebuilt file anywhere to see what you fixed.</p>
          <Downloads now={now} />
          <Fold summary="Samples">
            <SampleButtons />
            {!now.file.sample && <FreedoomCredit />}
          </Fold>
          {now.file.sample && <FreedoomCredit />}
        </div>
      </div>
    </section>
  );
}

/** It is read out once, when the check ends. */
const Summary = ({ now }: { now: Session }) => (
  <p class="check-summary" role="status">
    {!job.value && fileSummary(now.report.maps, now.report.leftOut)}{' '}
    {!job.value && now.changes && <b>{changesSummary(now.changes)}</b>}
  </p>
);
