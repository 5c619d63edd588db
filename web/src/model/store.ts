/** The lab's one state, and the only ways to change it. */
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { LoadedExhibit } from './exhibit.ts';
import { emptyState, type Json, type LabState, type Moment, type View } from './state.ts';

/** `open` is a navigation, `edit` can be undone, `look` changes the view and `seek` the moment. */
export type ChangeKind = 'open' | 'edit' | 'look' | 'seek';
export type Edit = Partial<Omit<LabState, 'mode'>>;

const UNDO_DEPTH = 200;

const current = signal<{ state: LabState; kind: ChangeKind }>({ state: emptyState, kind: 'open' });
const history = signal<{ past: LabState[]; future: LabState[] }>({ past: [], future: [] });
let openGesture: unknown;
let latestOpening = -Infinity;

export const lab: ReadonlySignal<LabState> = computed(() => current.value.state);
/** What made the latest change. */
export const lastChange = (): ChangeKind => current.peek().kind;
/** When the visitor last went somewhere else, by `performance.now`. */
export const openedAt = (): number => latestOpening;
/** When a handle on the stage was last dragged, whether or not that changed the scene. */
export const handleMoved = { at: -Infinity };

// Parts of the state, for readers that must not wake at every tic.
export const mode = computed(() => lab.value.mode);
export const exhibitRef = computed(() => lab.value.exhibit);
export const scene = computed(() => lab.value.scene);
export const compare = computed(() => lab.value.compare);
export const moment = computed(() => lab.value.moment);
export const view = computed(() => lab.value.view);
const selection = computed(() => view.value.selection);
/** What verdicts and pacing depend on, besides the run. */
export const focus = computed(() => ({ exhibit: exhibitRef.value, view: { selection: selection.value } }));
export const extra = computed(() => lab.value.extra);

/** The data of the exhibit that the state refers to. */
export const exhibit = signal<LoadedExhibit | null>(null);
/** A message for the visitor, shown until they dismiss it or go somewhere else. */
export const notice = signal<string | null>(null);

export const canUndo = computed(() => history.value.past.length > 0);
export const canRedo = computed(() => history.value.future.length > 0);

function change(kind: ChangeKind, parts: Partial<LabState>): void {
  current.value = { state: { ...lab.peek(), ...parts }, kind };
}

/** Goes somewhere else, with a fresh undo history. `openState` in navigation.ts also finds the exhibit's data. */
export function open(state: LabState, data: LoadedExhibit | null = null): void {
  batch(() => {
    endGesture();
    latestOpening = performance.now();
    history.value = { past: [], future: [] };
    exhibit.value = data;
    notice.value = null;
    change('open', state);
  });
}

/** Successive edits that name the same `gesture`, such as those of one drag, are undone together. */
export function edit(parts: Edit, gesture?: unknown): void {
  const before = lab.peek();
  if (Object.entries(parts).every(([key, value]) => before[key as keyof Edit] === value)) return;
  batch(() => {
    if (gesture === undefined || gesture !== openGesture)
      history.value = { past: [...history.peek().past, before].slice(-UNDO_DEPTH), future: [] };
    openGesture = gesture;
    change('edit', parts);
  });
}

export const editScene = (rewrite: (text: string) => string, gesture?: unknown): void =>
  edit({ scene: rewrite(scene.peek()) }, gesture);

export function endGesture(): void {
  openGesture = undefined;
}

export const look = (parts: Partial<View>): void => change('look', { view: { ...view.peek(), ...parts } });
/** Without a value, the feature's part is left out of links. */
export const setExtra = (id: string, value?: Json): void =>
  change('look', { extra: { ...extra.peek(), [id]: value as Json } });

export function seek(tic: number, check: Moment['check'] = null): void {
  if (tic !== moment.peek().tic || check !== moment.peek().check) change('seek', { moment: { tic, check } });
}

function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  const stacks = history.peek();
  const state = stacks[from].at(-1);
  if (!state) return;
  batch(() => {
    endGesture();
    history.value = { ...stacks, [from]: stacks[from].slice(0, -1), [to]: [...stacks[to], lab.peek()] };
    change('edit', { ...state, view: view.peek() });
  });
}

export const undo = () => travel('past', 'future');
export const redo = () => travel('future', 'past');

/** Tells the visitor what went wrong. */
export function report(error: unknown): void {
  notice.value = error instanceof Error ? error.message : String(error);
}
