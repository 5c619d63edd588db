/** The middle of the page: what is shown, in words, and the stage with its tools. */
import { computed } from '@preact/signals';
import { GlyphButton } from '../components/Glyph.tsx';
import { Workbench } from '../components/Workbench.tsx';
import type { Finding, MapReport } from '../engine/checker-types.ts';
import { run } from '../model/runs.ts';
import { scene } from '../model/store.ts';
import { capitalise } from '../model/words.ts';
import { Toolbox, toolProps } from '../sandbox/Toolbox.tsx';
import { selectTool } from '../sandbox/tools/select.ts';
import { revealStage } from './FindingList.tsx';
import { listedIn } from './filter.ts';
import { job } from './jobs.ts';
import { drawFindings, pointedAt, withMarks } from './marks.ts';
import { fateOf, isGone, mended } from './mending.ts';
import { originHandles } from './origin.ts';
import { SeverityIcon } from './parts.tsx';
import { isUnreached, obstacleTo, type Session, shownFinding, shownMap } from './session.ts';
import { showFile, showFinding, showMap } from './showing.ts';
import { headlineOf } from './summary.ts';

const hasScene = computed(() => scene.value !== '');
const isUntouched = computed(() => run.value?.actions.length === 0);

function MapStage() {
  const { tool, overlays = [], handles = [], ...props } = toolProps();
  return (
    <Workbench
      {...props}
      tool={tool && tool === selectTool.pointer ? withMarks(tool) : tool}
      overlays={[drawFindings, ...overlays]}
      handles={[...handles, ...originHandles()]}
    />
  );
}

function Stepping({ map, finding }: { map: MapReport; finding?: Finding }) {
  const list = listedIn(map);
  const at = list.findIndex(({ cause }) => cause === finding?.cause);
  function step(to: number) {
    showFinding(map, list[(to + list.length) % list.length]);
    if (!finding) revealStage();
  }
  if (!finding)
    return list.length === 0 ? null : (
      <button type="button" class="primary" onClick={() => step(0)}>
        Replay the first
      </button>
    );
  return (
    <div class="row check-steps">
      <button type="button" onClick={() => showMap(map)}>
        All of {map.name}
      </button>
      <GlyphButton
        glyph="left"
        label="Previous finding"
        disabled={!list.length}
        onClick={() => step(Math.max(at, 0) - 1)}
      />
      {at >= 0 && <span class="muted">{`${at + 1}/${list.length}`}</span>}
      <GlyphButton glyph="right" label="Next finding" disabled={!list.length} onClick={() => step(at + 1)} />
    </div>
  );
}

/** The stage shows the visitor's own file, so without this a fix would seem to have failed. */
function copyRemark(map: MapReport, finding?: Finding): string {
  const fate = finding && fateOf(map, finding);
  const count = finding ? Number(Boolean(fate && isGone(fate))) : mended.value.get(map)?.causes.filter(isGone).length;
  if (!count) return '';
  const subject = finding ? 'This is' : `${count} of these ${count > 1 ? 'are' : 'is'}`;
  return `${subject} fixed in the copy that you download. The ${finding ? 'replay' : 'plan'} still shows your own file.`;
}

const revealDetails = () => document.querySelector('.check .sandbox-panels')?.scrollIntoView();

function Heading({ map }: { map: MapReport }) {
  const finding = shownFinding.value;
  const remark = copyRemark(map, finding);
  return (
    <div class="check-heading">
      <h1 class={finding?.impact ? 'long' : ''}>
        {finding && <SeverityIcon severity={finding.severity} isLatent={finding.latent} />}
        <span>{finding?.title ?? (isUnreached(map) && job.value ? `Checking ${map.name}…` : headlineOf(map))}</span>
      </h1>
      <Stepping map={map} finding={finding} />
      <p aria-live="polite">{finding?.message}</p>
      {remark && <p class="copy-remark">{remark}</p>}
      {finding && (
        <button type="button" class="link to-details" onClick={revealDetails}>
          Fix it, or see it in the game ↓
        </button>
      )}
    </div>
  );
}

function NoStage({ now, map }: { now: Session; map: MapReport }) {
  const reason = map.skipped && `${capitalise(map.skipped)}. Nothing is known about this map’s bugs.`;
  return <p class="no-stage">{reason || obstacleTo(map, now)}</p>;
}

const NoMap = () =>
  job.value ? (
    <h1 class="no-stage">Playing every trigger…</h1>
  ) : (
    <div class="no-stage">
      <h1>Choose a map from the list</h1>
      <button type="button" class="primary" onClick={showFile}>
        Show the worst
      </button>
    </div>
  );

export function Bench({ now }: { now: Session }) {
  const map = shownMap.value;
  return (
    <div
      class={`check-bench ${isUntouched.value ? 'untouched' : ''}`}
      data-kind={shownFinding.value?.kind}
      onPointerLeave={() => (pointedAt.value = undefined)}
    >
      {map ? <Heading map={map} /> : <NoMap />}
      {map && !hasScene.value && <NoStage now={now} map={map} />}
      {map && hasScene.value && (
        <>
          <Toolbox />
          <MapStage />
        </>
      )}
    </div>
  );
}
