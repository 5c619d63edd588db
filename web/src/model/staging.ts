/** Settles what a stage shows, from the visitor's view, the preset, the exhibit and the defaults, in that order. */
import type { Run } from '../engine/types.ts';
import { cues } from './cues.ts';
import type { HandleSpec, LoadedExhibit, Staging } from './exhibit.ts';
import { type Derived, evaluate, thingId } from './facts.ts';
import { findStatement } from './scene-text.ts';
import type { Cut, LabState, Layer, Region, Values } from './state.ts';

type Exhibit = LoadedExhibit | null;

const defaultLayers: Record<Layer, boolean> = {
  boxes: true,
  traces: true,
  grid: false,
  blockbox: false,
  heights: false,
  labels: true,
  numbers: false,
};

export const presetOf = (state: Pick<LabState, 'exhibit'>, exhibit: Exhibit) =>
  exhibit?.presets?.find(({ id }) => id === state.exhibit?.preset);

/** What heads the page: a claim's own title and caption, or else the exhibit's words. */
export function wordsOf(state: Pick<LabState, 'exhibit'>, exhibit: LoadedExhibit) {
  const claim = presetOf(state, exhibit)?.claim;
  return { headline: claim?.title ?? exhibit.headline, lead: claim?.caption ?? exhibit.prose };
}

export const subjectOf = (state: Pick<LabState, 'exhibit'>, exhibit: Exhibit) =>
  presetOf(state, exhibit)?.subject ?? exhibit?.subject ?? {};

/** As much of the state as decides what a run is about. */
export type Focus = Pick<LabState, 'exhibit'> & { view?: Pick<LabState['view'], 'selection'> };

/** The thing that the exhibit is about, or on a loaded map the selected one; -1 if there is none. */
export function subjectThing(run: Run, state: Focus, exhibit: Exhibit): number {
  const selection = run.map && state.view?.selection;
  if (selection && selection.kind === 'thing') return selection.index;
  return cues.get(run)?.subject ?? thingId(run, subjectOf(state, exhibit).thing);
}

/** The subject's incidents, or if it has none, all of them. */
export function incidentsOf(run: Run, subject: number): Run['incidents'] {
  const own = run.incidents.filter(({ thing }) => thing === subject);
  return own.length > 0 ? own : run.incidents;
}

export function stagingOf(state: Pick<LabState, 'exhibit'>, exhibit: Exhibit): Staging {
  const [base, preset] = [exhibit?.staging, presetOf(state, exhibit)?.staging];
  return { ...base, ...preset, layers: { ...base?.layers, ...preset?.layers } };
}

export const layersOf = (state: Pick<LabState, 'exhibit' | 'view'>, exhibit: Exhibit): Record<Layer, boolean> => ({
  ...defaultLayers,
  ...stagingOf(state, exhibit).layers,
  ...state.view.layers,
});

export function draggedValues(handle: HandleSpec): string[] {
  if (handle.kind === 'point') return [handle.x, handle.y];
  return 'value' in handle ? [handle.value] : [];
}

const openingValuesOf = new WeakMap<object, Values>();

/** The values that handles drag, as they were when the exhibit or preset opened. */
function openingValues(state: LabState, exhibit: LoadedExhibit): Values {
  const preset = presetOf(state, exhibit);
  let values = openingValuesOf.get(preset ?? exhibit);
  if (!values) {
    values = {};
    for (const name of exhibit.handles?.flatMap(draggedValues) ?? []) {
      const written = findStatement(exhibit.scene, `let ${name}`)?.words[2];
      values[name] = Number(preset?.values?.[name] ?? written);
    }
    openingValuesOf.set(preset ?? exhibit, values);
  }
  return values;
}

/** Undefined if the scene no longer has a name that they use. */
function settle(amounts: Derived<number[] | undefined>, run: Run, values?: Values) {
  const numbers = evaluate(amounts, run, 0, values);
  return numbers?.every(Number.isFinite) ? numbers : undefined;
}

export function regionOf(run: Run, state: LabState, exhibit: Exhibit): Region {
  const staged = exhibit
    ? settle(stagingOf(state, exhibit).camera, run, openingValues(state, exhibit))
    : cues.get(run)?.region;
  const { west, south, east, north } = run.level.bounds;
  const margin = Math.max(east - west, north - south) / 20;
  return state.view.camera ?? (staged as Region) ?? [west - margin, south - margin, east + margin, north + margin];
}

export function cutOf(run: Run, state: LabState, exhibit: Exhibit): Cut | undefined {
  const { side } = stagingOf(state, exhibit);
  return (
    state.view.cut ??
    cues.get(run)?.cut ??
    (settle(side && [side.from, side.to].flatMap((end) => evaluate(end, run, 0)), run) as Cut | undefined)
  );
}

/** The lowest and highest that the side view must show, if the exhibit says. */
export const heightsOf = (run: Run, state: LabState, exhibit: Exhibit): number[] | undefined =>
  exhibit && !state.view.cut
    ? settle(stagingOf(state, exhibit).side?.heights, run, openingValues(state, exhibit))
    : undefined;
