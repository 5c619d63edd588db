/** What a chart needs from the page. */
import type { Run } from '../engine/types.ts';
import type { ChartKind, ChartSpec } from '../model/chart-spec.ts';
import type { Variation } from '../model/state.ts';

/** A case that the visitor chose. */
export interface ChartCase extends Variation {
  /** Added to the end of the timeline. */
  commands?: string[];
  tic?: number;
}

export interface ChartProps<Kind extends ChartKind = ChartKind> {
  spec: ChartSpec<Kind>;
  run: Run;
  /** The run that it is being compared with. */
  other?: Run;
  /** The cases of one drag share a `gesture`. */
  onPick(chosen: ChartCase, gesture?: unknown): void;
}
