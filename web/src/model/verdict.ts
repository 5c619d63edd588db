/** Says in a few words how a run turned out. */
import { signal } from '@preact/signals';
import type { EngineEvent, Frame, Incident, Run } from '../engine/types.ts';
import { cues } from './cues.ts';
import type { LoadedExhibit } from './exhibit.ts';
import { holds } from './facts.ts';
import { endings, movingSectors, planeMoves } from './per-run.ts';
import { plainText } from './prose.ts';
import { type Focus, incidentsOf, presetOf, subjectThing } from './staging.ts';
import type explain from './why/why.ts';
import { capitalise, formatNumber, planeName, plural, sectorName, thingName, wallName } from './words.ts';

export interface Verdict {
  bug: boolean;
  text: string;
  /**
   * Why the bug did not happen, and what would bring it on. The code that works it out comes later, so it is undefined
   * until `loadReasons` is done. A component that reads it while drawing is drawn again then.
   */
  readonly why?: string;
  /** A bug all the same, but the lesser of the outcomes that an exhibit sets side by side. */
  isMild?: boolean;
  /** Nothing was tried, so the absence of a bug means nothing. */
  isIdle?: boolean;
}

/** A verdict with only the exhibit's own `why`, and the shot that it speaks of. */
export type Outcome = Verdict & { ending?: EngineEvent<'missile-ended' | 'trace-ended'> };

/** Skipping a wall's near face is the bug, whether or not the shot comes out of the other. */
function describeCrossing(run: Run, { thing, emerged }: Incident<'wall-crossed'>): string {
  if (emerged) return 'passed through the wall';
  const ending = endings(run).find((each) => each.thing === thing);
  if (!ending) return 'passed the wall’s face and flew on';
  return `entered the wall and ${ending.other < 0 ? 'burst inside it' : `hit ${thingName(run, ending.other)} from inside`}`;
}

export function describeIncident(run: Run, incident: Incident): string {
  const thing = thingName(run, incident.thing);
  const sector = 'sector' in incident ? sectorName(run, incident.sector) : '';
  switch (incident.kind) {
    case 'wall-crossed':
      return `${thing} ${describeCrossing(run, incident)}`;
    case 'ghost-hit':
      return `a ghost of ${wallName(run, incident.line)} stopped the shot in mid-air`;
    case 'lost-wall':
      return `the shot went straight through ${wallName(run, incident.line)}`;
    case 'wrong-block':
      return `${thing} blocks ${sector}${incident.remote ? ' without touching it' : ''}`;
    case 'remote-crush':
      return `${sector} crushed ${thing} without touching it`;
    case 'snap': {
      const rise = incident.to - incident.from;
      return `${thing} snapped ${rise > 0 ? 'up' : 'down'} ${plural(Math.abs(rise), 'unit')}`;
    }
    case 'left-hanging':
      return `${sector} left ${thing} behind`;
    case 'flicker': {
      const jumps = run.incidents.filter((other) => other.kind === 'snap' && other.thing === incident.thing);
      return `${thing} flickered: ${plural(jumps.length, 'jump')}`;
    }
  }
}

/** Pressing or shooting a switch is not what a scene is about, if something then moves. */
const lastShot = (run: Run) =>
  endings(run).findLast(({ line }) => planeMoves(run).length === 0 || !run.level.lines[line]?.special);

function describeCalm(run: Run, subject: number): string {
  const ending = lastShot(run);
  if (ending?.kind === 'missile-ended') {
    const place = ending.other >= 0 ? thingName(run, ending.other) : 'the wall';
    const fates = { blocked: `burst on ${place}`, 'hit-floor': 'hit the floor', 'hit-ceiling': 'hit the ceiling' };
    return `${thingName(run, ending.thing)} ${ending.why === 'entered-sky' ? 'vanished into the sky' : fates[ending.why]}`;
  }
  if (ending) {
    const fates = { nothing: 'flew its full range', line: 'hit a real wall', sky: 'went into the sky' };
    return `the shot ${ending.result === 'thing' ? `hit ${thingName(run, ending.other)}` : fates[ending.result]}`;
  }
  const move = planeMoves(run).at(-1);
  const still = run.frame(run.endTic).things[subject];
  if (move?.wasUndone && move.blocker >= 0)
    return `${thingName(run, move.blocker)} really is in the way of ${sectorName(run, move.sector)}`;
  if (still && (!run.map || run.track(subject).every((state) => state?.z === still.z)))
    return `${thingName(run, subject)} ${still.z === (run.start.things[subject] ?? still).z ? 'stayed' : 'ended'} at height ${formatNumber(still.z)}`;
  return move
    ? `${sectorName(run, move.sector)}’s ${planeName(move.isCeiling)} moved freely`
    : 'nothing goes wrong in this run';
}

const HIGHEST_STEP = 24;

/** A thing that catches on a rim is no incident, because the engine did find it. The checker reports it all the same. */
function describeCatch(run: Run): string | undefined {
  const start = run.frame(0);
  // A track runs the whole scene again, so there is one for each sector, not one for each thing.
  const whenLowest = new Map<number, Frame>();
  for (const thing of start.things) {
    if (!thing || thing.id === run.player || thing.type.hangs || thing.type.floats) continue;
    const { id, sector, z } = thing;
    if (!movingSectors(run).includes(sector) || z !== start.sectors[sector].floor) continue;
    if (!whenLowest.has(sector)) {
      const floors = run.trackSector(sector).map(({ floor }) => floor);
      whenLowest.set(sector, run.frame(floors.indexOf(Math.min(...floors))));
    }
    const { things, sectors } = whenLowest.get(sector) as Frame;
    const now = things[id];
    const gap = now?.sector === sector && now.z === now.floor ? now.z - sectors[sector].floor : 0;
    if (gap > HIGHEST_STEP)
      return `${sectorName(run, sector)} left ${thingName(run, id)} ${plural(gap, 'unit')} in the air`;
  }
  return undefined;
}

/** The type of a line that was set off and that this run lacks. In a small scene where nothing moved, any line counts. */
function foreignLineType(run: Run): number | undefined {
  const tried = run.actions.map(({ text }) => Number(/^trigger (\d+)/.exec(text)?.[1]));
  tried.push(...endings(run).map(({ line }) => line));
  const isStill = !run.map && planeMoves(run).length === 0 && endings(run).length === 0;
  return run.level.lines.find(
    ({ id, special, boom }) =>
      !boom && (special > 141 || special === 78 || special === 85) && (isStill || tried.includes(id)),
  )?.special;
}

const isGrave = (incident: Incident): boolean =>
  incident.kind === 'wall-crossed' ? incident.emerged : incident.kind === 'flicker' || incident.kind === 'wrong-block';

function judge(run: Run, state: Focus, exhibit: LoadedExhibit | null): Verdict {
  const rule = (presetOf(state, exhibit)?.verdicts ?? exhibit?.verdicts)?.find(({ when }) => holds(when, run));
  if (rule) {
    const { bug, isMild, text, why } = rule;
    // A story's step may only describe its picture.
    return {
      bug: bug ?? false,
      isIdle: bug === undefined,
      isMild,
      text: capitalise(plainText(text, run)),
      why: why && plainText(why, run),
    };
  }
  if (run.map && run.actions.length === 0 && run.incidents.length === 0)
    return { bug: false, isIdle: true, text: 'Nothing has been set off yet' };
  const subject = subjectThing(run, state, exhibit);
  const incidents = incidentsOf(run, subject);
  const worst = incidents.find(isGrave) ?? incidents[0];
  const fault = worst ? describeIncident(run, worst) : !exhibit && describeCatch(run);
  const type = !fault && foreignLineType(run);
  if (type)
    return { bug: false, isIdle: true, text: `Line type ${type} is not one of Doom’s own, so it does nothing here` };
  return { bug: Boolean(fault), text: capitalise(fault || describeCalm(run, subject)) };
}

const explainer = signal<typeof explain | undefined>(undefined);
let loading: Promise<void> | undefined;

export function loadReasons(): Promise<void> {
  loading ??= import('./why/why.ts').then((module) => {
    explainer.value = module.default;
  });
  return loading;
}

export function verdictOf(run: Run, state: Focus, exhibit: LoadedExhibit | null): Verdict {
  const verdict = cues.get(run)?.verdict ?? judge(run, state, exhibit);
  if (verdict.bug || verdict.isIdle || cues.has(run)) return verdict;
  const question = {
    judge: (each: Run) => ({ ...judge(each, state, exhibit), ending: lastShot(each) }),
    subject: subjectThing(run, state, exhibit),
    topic: exhibit?.chapter,
  };
  let why: string | undefined;
  return {
    ...verdict,
    get why() {
      // The verdict stands without its reason, so a failed download is only tried again.
      if (!explainer.value) setTimeout(() => loadReasons().catch(() => (loading = undefined)));
      why ??= explainer.value?.(run, question);
      return why;
    },
  };
}
