/** Chooses the camera that shows a scene's bug. */
import { computed } from '@preact/signals';
import { pick } from '../draw/picking.ts';
import type { Incident, Run } from '../engine/types.ts';
import { evaluate } from '../model/facts.ts';
import { endings, perRun } from '../model/per-run.ts';
import { holdTic } from '../model/playback.ts';
import { engine, otherRun, run } from '../model/runs.ts';
import { stagingOf } from '../model/staging.ts';
import { exhibit, exhibitRef, storyStep, view } from '../model/store.ts';
import { eyeOn } from './eye-on.ts';
import type { Eye, Screen, Sight } from './screen.ts';

/** The edge of what the engine's coordinates can hold. */
const MAP_LIMIT = 32767;

const underVanilla = perRun((now) =>
  now.rules.text === 'vanilla' ? now : engine.peek()?.run(now.text, { ...now.options, rules: 'vanilla' }).run,
);
const untouchedExhibit = computed(() => exhibit.value && engine.value?.run(exhibit.value.scene).run);

/** A burst is seen best as a bullet's puff is: from the side that the shot came from. */
const burstIn = perRun((now): Sight | undefined => {
  const burst = endings(now).find((event) => event.kind === 'missile-ended');
  const start = burst && now.frame(Math.max(burst.tic - 2, 0)).things[burst.thing];
  return start && { ...burst, kind: 'ghost-hit', fromX: start.x, fromY: start.y };
});

/** An exhibit may place the camera itself. */
function stagedEye(now: Run): Eye | undefined {
  const { eye } = stagingOf({ exhibit: exhibitRef.value }, exhibit.value);
  if (!eye) return undefined;
  const [x, y, angle, z] = [eye.at, eye.facing, eye.z ?? 0].flatMap((part) =>
    evaluate<number | number[]>(part, now, 0),
  );
  const isOnMap = [x, y, angle, z].every((value) => Math.abs(value) <= MAP_LIMIT);
  return isOnMap ? { x, y, angle, z: eye.z === undefined ? undefined : z } : undefined;
}

/** The one that the visitor is looking at: of the selected thing, on the plan, and at the tic that matters. */
function chooseIncident({ incidents }: Run): Incident {
  const { selection, camera } = view.value;
  const isOnPlan = ({ x, y }: Incident) =>
    !camera || (x >= camera[0] && y >= camera[1] && x <= camera[2] && y <= camera[3]);
  const merit = (incident: Incident) =>
    4 * Number(selection?.kind === 'thing' && selection.index === incident.thing) +
    2 * Number(isOnPlan(incident)) +
    Number(incident.tic === holdTic.value);
  return incidents.reduce((best, incident) => (merit(incident) > merit(best) ? incident : best));
}

/** Where a fix or an edit has removed the bug, the camera watches the place where it would have been. */
function runWithBug(now: Run): Run | undefined {
  for (const candidate of [() => now, () => otherRun.value, () => underVanilla(now), () => untouchedExhibit.value]) {
    const found = candidate();
    if (found?.incidents.length) return found;
  }
  return undefined;
}

/** Undefined if the scene has no bug to frame. It reads signals. */
export function eyeOnBug(screen: Screen): Eye | undefined {
  const now = run.value;
  if (!now) return undefined;
  const burst = burstIn(now);
  // A shot that the wall stopped cannot be seen from where it would have come out.
  const isAlone = !otherRun.value && !storyStep.value;
  if (burst && isAlone && now.incidents.length === 0) return eyeOn(screen, now, burst);
  const staged = stagedEye(now);
  const source = !staged && runWithBug(now);
  if (!source) return staged;
  const eye = eyeOn(screen, source, chooseIncident(source));
  if (source === now || pick(now, 0, [eye.x, eye.y], 0)) return eye;
  // The bug was in a differently shaped room, and that camera would stand inside a wall of this one.
  return burst && eyeOn(screen, now, burst);
}
