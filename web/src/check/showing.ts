/** Puts a map or a finding on the stage. */
import { batch } from '@preact/signals';
import { showAction } from '../components/features.ts';
import { replayScene } from '../engine/checker-findings.ts';
import type { Finding, MapReport } from '../engine/checker-types.ts';
import type { Run } from '../engine/types.ts';
import { goTo, pause, play } from '../model/playback.ts';
import { prefersReducedMotion } from '../model/preferences.ts';
import { run, runText } from '../model/runs.ts';
import { defaultView, emptyState, type LabState, type Selection } from '../model/state.ts';
import { compare, lab, look, mode, open, setExtra, view } from '../model/store.ts';
import { namesOf } from './patches.ts';
import { optionFields, packPlace, place } from './place.ts';
import { needsFile, obstacleTo, type Session, session, shownFinding, shownMap } from './session.ts';
import { contrastFor, cutFor, incidentOf, isShot, mapScene, thingOf } from './staging.ts';
import { worstMap } from './summary.ts';

/** A replay begins no earlier than this before its bug. */
const LEAD_IN_TICS = 35;
const LINE_MARGIN = 192;

const blank: LabState = { ...emptyState, mode: 'check' };
let lastShown: LabState | undefined;

lab.subscribe((state) => {
  if (state.mode === 'check' && !needsFile.peek()) lastShown = state;
});

function placeOf({ file, options }: Session, map: MapReport, finding?: string) {
  const { name, sample, wad, patches = [] } = file;
  const fields = { file: name, hash: wad.hash, sample, map: map.name, source: map.source, finding };
  return packPlace({ ...fields, ...optionFields(options), patches: namesOf(patches) });
}

function mapState(now: Session, map: MapReport, finding?: Finding): LabState {
  const canShow = map.target && !obstacleTo(map, now);
  return {
    ...blank,
    scene: canShow ? mapScene(map.name, now.report.hash, map.target?.rules) : '',
    extra: { check: placeOf(now, map, finding?.key) },
  };
}

function go(state: LabState): void {
  batch(() => {
    pause();
    open(state);
  });
}

/** From another mode, whose scene is in a build that is not coming. */
export function enterWithoutScene(): void {
  showAction(null);
  go({ ...blank, extra: { check: packPlace(place.peek()) } });
}

export const showMap = (map: MapReport): void => go(mapState(session.peek() as Session, map));

function selectionFor(replay: Run, finding: Finding): Selection | null {
  const index = isShot(finding) ? (finding.line ?? -1) : thingOf(replay, finding);
  return index < 0 ? null : { kind: isShot(finding) ? 'line' : 'thing', index };
}

/** From one finding to the next, the visitor's choice of panes and layers holds. */
export function showFinding(map: MapReport, finding: Finding): void {
  const now = session.peek() as Session;
  const state = mapState(now, map, finding);
  const scene = state.scene && replayScene(now.report, map, finding);
  const replay = runText(scene)?.run;
  if (!replay) {
    go({ ...state, scene });
    return;
  }
  const { panels, layers } = view.peek();
  const framing = { camera: finding.view, cut: cutFor(replay, finding), selection: selectionFor(replay, finding) };
  const compares = compare.peek() || !shownFinding.peek();
  const contrast = compares ? contrastFor(finding, replay.rules.text) : null;
  go({ ...state, scene, compare: contrast, view: { ...defaultView, panels, layers, ...framing } });
  const tic = incidentOf(replay, finding)?.tic ?? 0;
  goTo(prefersReducedMotion() ? tic : tic - LEAD_IN_TICS);
  if (!prefersReducedMotion()) play();
}

export function showLine(index: number): void {
  const line = run.peek()?.level.lines[index];
  if (!line) return;
  const { x1, y1, x2, y2 } = line;
  const [west, south] = [Math.min(x1, x2) - LINE_MARGIN, Math.min(y1, y2) - LINE_MARGIN];
  const [east, north] = [Math.max(x1, x2) + LINE_MARGIN, Math.max(y1, y2) + LINE_MARGIN];
  look({ selection: { kind: 'line', index }, camera: [west, south, east, north] });
}

export function showFile(): void {
  showMap(worstMap((session.peek() as Session).report.maps));
}

/** A check that ends while the visitor is in another mode leaves that mode alone. */
export function showAfterCheck(where: 'stay' | 'same map' | 'afresh'): void {
  const now = session.peek() as Session;
  if (mode.peek() !== 'check') return;
  const { map: name, finding } = place.peek();
  const map = where === 'afresh' ? undefined : (shownMap.peek() ?? now.report.maps.find((each) => each.name === name));
  const keepsScene = where === 'stay' && lab.peek().scene && (finding ? shownFinding.peek() : !isStale(now));
  if (!map) showFile();
  else if (keepsScene) setExtra('check', placeOf(now, map, finding));
  else showMap(map);
}

/** Whether the stage was set up for another target engine. */
const isStale = ({ options }: Session) => (options.rules ?? '') !== place.peek().rules;

/** A scene on the open file comes along from another mode. Otherwise the checker is as it was left. */
export function enterChecker(state: LabState): LabState {
  const now = session.peek();
  if (!now) return blank;
  if (state.scene && run.peek()?.map && !needsFile.peek()) return { ...state, mode: 'check' };
  const isCurrent = Object(lastShown?.extra.check).hash === now.report.hash;
  return isCurrent && lastShown ? lastShown : mapState(now, worstMap(now.report.maps));
}
