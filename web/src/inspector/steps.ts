/** A tic's checks, as the inspector lists them and as the world stood at each. */
import type { EngineEvent, Frame, Run, ThingState } from '../engine/types.ts';
import { cues } from '../model/cues.ts';

/** A run of checks that are all routine, or one that is not. */
export interface Group {
  first: number;
  count: number;
  isRoutine: boolean;
}

export function groupChecks(run: Run, events: readonly EngineEvent[], subject: number): Group[] {
  const incidents = run.incidents.filter(({ tic, lastTic }) => tic <= events[0]?.tic && events[0].tic <= lastTic);
  const cast = new Set([subject, ...incidents.map(({ thing }) => thing)].filter((id) => id >= 0));
  let isUndoing = false;
  let shooter = -1;
  const planes = new Set(incidents.flatMap((each) => ('sector' in each ? each.sector : [])));

  /** In a whole game, most of a tic is about other doors and other monsters. */
  function isElsewhere(event: EngineEvent): boolean {
    if (event.kind === 'trace-started') shooter = event.thing;
    if (!('thing' in event) && 'sector' in event) return !planes.has(event.sector);
    const thing = 'thing' in event ? event.thing : shooter;
    return !cast.has(thing) && !(subject < 0 && thing === run.player);
  }

  function isRoutine(event: EngineEvent, index: number): boolean {
    if (cues.has(run) && isElsewhere(event)) return true;
    if (event.kind === 'plane-undone' || event.kind === 'plane-moved') {
      isUndoing = event.kind === 'plane-undone';
      return false;
    }
    if (isUndoing || event.kind === 'block-scanned') return true;
    if ((event.kind === 'intercept' || event.kind === 'trace-passed') && event.line < 0) return true;
    if (event.kind === 'trace-block') return events[index - 1]?.kind !== 'trace-started';
    if (event.kind === 'line-tested' && event.result === 'clear')
      return !incidents.some((incident) => incident.kind === 'wall-crossed' && incident.line === event.line);
    const isBystander =
      cast.size > 0 && 'thing' in event && !cast.has(event.thing) && !run.things[event.thing]?.type.missile;
    return isBystander && /^(box|line|thing)-(tested|skipped|clipped)$|^(move|scan)-/.test(event.kind);
  }

  const groups: Group[] = [];
  events.forEach((event, index) => {
    const [last, routine] = [groups.at(-1), isRoutine(event, index)];
    if (routine && last?.isRoutine) last.count++;
    else groups.push({ first: index, count: 1, isRoutine: routine });
  });
  return groups;
}

/** The previous frame, with the changes that the checks up to this one reported. */
export function frameAfter(run: Run, events: readonly EngineEvent[], check: number): Frame {
  const { tic } = events[check];
  const [before, after] = [tic > 0 ? run.frame(tic - 1) : run.start, run.frame(tic)];
  const [things, sectors] = [[...before.things], [...before.sectors]];
  const update = (id: number, changes: Partial<ThingState>) => {
    const thing = things[id] ?? after.things[id];
    things[id] = thing && { ...thing, ...changes };
  };
  for (const event of events.slice(0, check + 1)) {
    if (event.kind === 'plane-tried' || event.kind === 'plane-undone') {
      const height = event.kind === 'plane-tried' ? event.to : event.from;
      sectors[event.sector] = { ...sectors[event.sector], [event.isCeiling ? 'ceiling' : 'floor']: height };
    } else if (event.kind === 'missile-launched') update(event.thing, { x: event.x, y: event.y, status: 'flying' });
    else if (event.kind === 'move-tried' && event.result === 'ok') update(event.thing, { x: event.x, y: event.y });
    else if (event.kind === 'teleported' && event.arrived) update(event.thing, { x: event.x, y: event.y, z: event.z });
    else if (event.kind === 'thing-clipped')
      update(event.thing, { z: event.z, floor: event.floor, ceiling: event.ceiling });
    else if (event.kind === 'fell') update(event.thing, { z: event.z });
    else if (event.kind === 'missile-ended' || event.kind === 'killed') things[event.thing] = after.things[event.thing];
  }
  return { tic, things, sectors };
}
