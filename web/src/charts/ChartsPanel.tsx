/** The charts of the scene on the stage: the exhibit's own, or else those that suit what happens in it. */
import { computed } from '@preact/signals';
import type { Run } from '../engine/types.ts';
import { calm } from '../model/calm.ts';
import type { ChartSpec } from '../model/chart-spec.ts';
import { endings, planeMoves } from '../model/per-run.ts';
import { goTo, showingResult } from '../model/playback.ts';
import { otherRun, run } from '../model/runs.ts';
import { addAction, applyVariation, setEnd } from '../model/scene-text.ts';
import { editScene, exhibit, mode, view } from '../model/store.ts';
import Chart from './Chart.tsx';
import { valuesNeeded } from './needs.ts';
import type { ChartCase } from './types.ts';

const runs = calm(computed(() => ({ current: run.value, other: otherRun.value })));

function suited(current: Run): ChartSpec[] {
  const { selection } = view.value;
  const thing = selection?.kind === 'thing' ? selection.index : undefined;
  const specs: ChartSpec[] = [];
  if (endings(current).some(({ kind }) => kind === 'trace-ended')) specs.push({ kind: 'ghosts' });
  if (planeMoves(current).length > 0) specs.push({ kind: 'heights', thing });
  // Every origin of a real map is minutes of work.
  if (planeMoves(current).length > 0 && !current.map) specs.push({ kind: 'origins' });
  return specs;
}

function pick({ tic, commands, ...variation }: ChartCase, gesture?: unknown): void {
  const next = (run.peek()?.endTic ?? 0) + 1;
  if (commands)
    editScene((text) =>
      setEnd(
        commands.reduce((scene, command) => addAction(scene, next, command), text),
        next,
      ),
    );
  if (commands || tic !== undefined) goTo(tic ?? next);
  else showingResult(() => editScene((text) => applyVariation(text, variation), gesture));
}

export default function ChartsPanel() {
  const { current, other } = runs.value;
  if (!current) return null;
  const own = exhibit.value?.charts;
  const usable = own?.filter((spec) => valuesNeeded(spec).every((name) => name in current.values));
  const specs = usable?.length || mode.value === 'bugs' ? (usable ?? []) : suited(current);
  return (
    <div class="charts">
      {specs.map((spec, i) => (
        <Chart
          key={`${exhibit.value?.id} ${spec.kind} ${i}`}
          spec={spec}
          run={current}
          other={other ?? undefined}
          onPick={pick}
        />
      ))}
    </div>
  );
}
