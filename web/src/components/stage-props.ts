/**
 * `<Stage {...props} />` (Stage.tsx) shows the store's scene: plan, side view, verdict and rules menu, twice when
 * comparing. With `<Transport />` and `<ExhibitControls />` it mounts anywhere, without the shell.
 * `<Workbench {...props} />` is all three, with the toolbar and the features' panels and overlays.
 */
import type { ComponentChildren } from 'preact';
import type { Camera } from '../draw/camera.ts';
import type { Overlay } from '../draw/picture.ts';
import type { Pair, Selection } from '../model/state.ts';

export interface StageProps {
  /** Besides the exhibit's own. */
  handles?: Handle[];
  overlays?: Overlay[];
  /** Gets the plan's pointer events before panning and selecting do. */
  tool?: Tool;
  /** The wheel and one finger move the plan. Otherwise they scroll the page, and it takes Ctrl or two fingers. */
  freeCamera?: boolean;
  /** Leaves out the rules menu, the zoom buttons and selection. */
  compact?: boolean;
  /** Stands beside the plan. */
  children?: ComponentChildren;
}

/** A 44 px button on the drawing, moved by dragging, by arrow keys and by its steppers. */
export interface Handle {
  id: string;
  label: string;
  /** Its value in words. */
  reading: string;
  in: 'plan' | 'side';
  /** x, y and, for the side view, z. */
  at: [x: number, y: number, z?: number];
  axis: 'x' | 'y' | 'both' | 'turn';
  /** Begins a drag. The result gets each new place: x and y in the plan, and in the side view z as its second. */
  grab(): (to: Pair) => void;
  /** Steps east and north, or up. */
  nudge(dx: number, dy: number): void;
  release?(): void;
  /** Whether a mouse drag that starts on this part of the plan, or on none, moves the handle. */
  grips?(part: Selection | null): boolean;
}

export interface PlanPointer {
  /** In map units. */
  at: Pair;
  camera: Camera;
  event: PointerEvent;
}

export interface Tool {
  cursor?: string;
  /** True takes the gesture: `move` and `up` follow, and the plan does not pan. */
  down?(pointer: PlanPointer): boolean;
  /** Also called while hovering. */
  move?(pointer: PlanPointer, dragging: boolean): void;
  up?(pointer: PlanPointer): void;
}
