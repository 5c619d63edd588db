/** What stands under an exhibit's words: its claim, a few controls, and the folds that hold the rest. */
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { firstControls } from '../model/first-controls.ts';
import { goTo } from '../model/playback.ts';
import { otherRun, run } from '../model/runs.ts';
import { presetOf } from '../model/staging.ts';
import { canRedo, canUndo, compare, exhibit, exhibitRef, moment, scene } from '../model/store.ts';
import { changesTo } from '../model/variation.ts';
import { askedToSee } from './Aside.tsx';
import { ExhibitControls } from './ExhibitControls.tsx';
import { panels } from './features.ts';
import { areSettingsOpen, openFolds, setFold } from './folds.ts';
import { Glyph } from './Glyph.tsx';
import { Lazy } from './Lazy.tsx';
import ClaimCard from './Presets.tsx';
import { Term } from './Prose.tsx';
import { RulesMenu } from './RulesMenu.tsx';
import { otherMenu, ownMenu } from './Stage.tsx';
import { CompareButton, DialogButtons, History, PanelButtons } from './Toolbar.tsx';
import { loadDifference } from './Transport.tsx';
import './exhibit-tools.css';

/** Each fold's name and what it holds, by its id. */
const folds: Record<string, [string, string]> = {
  settings: ['Rules and settings', 'Try another port, or exact numbers'],
  inspector: ['Inside a tic', 'What Doom checks in one 35th of a second'],
  charts: ['Charts', 'See every case at once'],
};

function Fold({ id, label = '', children }: { id: string; label?: string; children?: ComponentChildren }) {
  const [name, hint] = folds[id] ?? [label];
  const isOpen = openFolds.value.includes(id);
  function toggle() {
    if (id === 'inspector' && moment.peek().check !== null) goTo(moment.peek().tic);
    askedToSee.id = isOpen || children ? '' : id;
    setFold(id, !isOpen);
  }
  return (
    <div class="fold">
      <button type="button" aria-label={name} aria-description={hint} aria-expanded={isOpen} onClick={toggle}>
        <span>
          <b>{name}</b>
          <span class="muted">{hint}</span>
        </span>
        <Glyph name={isOpen ? 'minus' : 'plus'} />
      </button>
      {isOpen && children}
    </div>
  );
}

function RulesField({ isOther }: { isOther?: boolean }) {
  const [shown, menu] = isOther ? [otherRun.value, otherMenu] : [run.value, ownMenu];
  return (
    shown && (
      <span class="field">
        <span aria-hidden="true">{isOther ? 'Beside it' : 'Rules'}</span>
        <RulesMenu current={shown.rules.text} {...menu} />
      </span>
    )
  );
}

/** The hint holds the row's place until there is something to undo. */
function HistoryOrHint() {
  const data = exhibit.value;
  const isChanged = data && changesTo({ exhibit: exhibitRef.value, scene: scene.value }, data);
  if (canUndo.value || canRedo.value || isChanged || areSettingsOpen.value) return <History />;
  return <p class="history muted">{data?.handles && 'Drag a round knob, or tap it for fine steps.'}</p>;
}

export default function ExhibitTools() {
  const [data, ref] = [exhibit.value, exhibitRef.value];
  const first = useMemo(() => firstControls(run.peek(), { exhibit: ref }, data), [data, ref]);
  const hasContrast = Boolean(presetOf({ exhibit: ref }, data)?.contrast);
  const isModelled = [run.value, otherRun.value].some((each) => each && !each.replayable);
  return (
    <>
      {data && ref?.preset && <ClaimCard data={data} />}
      <ExhibitControls only={first} />
      <div class="row views">
        {!hasContrast && <CompareButton />}
        <PanelButtons />
      </div>
      <HistoryOrHint />
      <div class="folds">
        <Fold id="settings">
          <div class="settings">
            <RulesField />
            <RulesField isOther />
            <ExhibitControls only={data?.controls?.filter((each) => !first.includes(each))} />
            <div class="row">
              {hasContrast && <CompareButton />}
              <DialogButtons />
            </div>
            {compare.value && <Lazy load={loadDifference} />}
            {isModelled && (
              <p class="muted">
                This result is <Term term="modelled" text="modelled" />.
              </p>
            )}
          </div>
        </Fold>
        {panels.map(
          ({ id, label, place, when }) =>
            place === 'aside' && (when?.() ?? true) && <Fold key={id} id={id} label={label} />,
        )}
      </div>
      {data && (
        <p class="further muted">
          <Glyph name="down" /> More about this, and cases to try
        </p>
      )}
    </>
  );
}
