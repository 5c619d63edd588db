/**
 * A folder of web/src joins the page by default-exporting a Feature from its `feature.ts`. That file is part of the
 * first download, so it holds only labels and `load: () => import(...)`.
 */
import type { ComponentChildren, ComponentType } from 'preact';
import type { Overlay } from '../draw/picture.ts';
import type { LabState } from '../model/state.ts';

export type Loader<T> = () => Promise<{ default: T }>;

interface Entry {
  id: string;
  label: string;
  /** Lower comes first. */
  order: number;
}

/** Fills the page under the header while `LabState.mode` is its id. */
export interface Mode extends Entry {
  load: Loader<ComponentType>;
  /** The state to open when the visitor picks it. By default only the mode changes. */
  enter?: (state: LabState) => LabState | Promise<LabState>;
  /** Where its link stands. */
  place: 'header' | 'chapters' | 'none';
  /** It takes the whole window, without the header. */
  bare?: boolean;
  sharing?: Loader<ModeSharing>;
  /** Its own dialogs for some of the actions, by their ids. */
  dialogs?: Loader<Record<string, ComponentType<{ close: () => void }>>>;
  /** Is offered every drop before the checker, in any mode, and says whether it took the files. */
  drops?: Loader<(files: File[]) => Promise<boolean>>;
}

/** For a mode whose work is not a scene, and is saved as JSON. */
export interface ModeSharing {
  /** Fills the Share dialog. `children` is what the dialog usually holds. */
  Share: ComponentType<{ children: ComponentChildren }>;
  /** Opens the file and goes to the mode, or throws the reason why not. */
  openFile(file: File): Promise<void>;
}

/** A button that opens a dialog. The page supplies the frame, the title and the close button. */
export interface Action extends Entry {
  load: Loader<ComponentType<{ close: () => void }>>;
  place: 'actions' | 'toolbar';
  primary?: boolean;
}

export interface Panel extends Entry {
  load: Loader<ComponentType>;
  /** `stage`: beside the plan, while its id is in `View.panels`; the toolbar has its switch. `aside`: in the column. */
  place: 'stage' | 'aside';
  /** Whether it is on offer. It may read signals. */
  when?: () => boolean;
  /** For an `aside` panel: starts slow work as soon as the column is near the screen, ahead of `load`. */
  prepare?: () => void;
}

/** Draws on the plan and the side view, on the page but not in exports. */
export interface OverlayEntry {
  load: Loader<Overlay>;
  /** It may read signals, and so may the overlay. */
  when: () => boolean;
}

export interface Feature {
  modes?: Mode[];
  actions?: Action[];
  panels?: Panel[];
  overlays?: OverlayEntry[];
  /** Adds a button to the card of a claim that rebuilds a named map. */
  realMap?: Loader<ComponentType<{ claimId: string }>>;
  /** The dialog that plays the scene with its monsters awake. */
  live?: Action['load'];
  /** Runs once, before anything is shown. If none opens a state, the page opens the first exhibit. */
  start?: (modeIds: string[]) => void | Promise<void>;
}
