import type { Pair, Selection } from './state.ts';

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
  /** Pixels right and down from `at`, so as not to cover something small. */
  offset?: Pair;
  /** What it turns about. */
  pivot?: Pair;
  /** Writes its label on the drawing. */
  captioned?: boolean;
  /** Stays under the pointer in a drag, although `at` jumps. */
  followsPointer?: boolean;
  /** Begins a drag. The result gets each new place: x and y in the plan, and in the side view z as its second. */
  grab(): (to: Pair) => void;
  /** Steps east and north, or up. */
  nudge(dx: number, dy: number): void;
  release?(): void;
  /** Whether a mouse drag that starts on this part of the plan, or on none, moves the handle. */
  grips?(part: Selection | null): boolean;
}
