/** Gives an exhibit's handles their places and their effects on the scene. */
import type { Run } from '../engine/types.ts';
import type { Amount, HandleSpec, LoadedExhibit, Place } from './exhibit.ts';
import { evaluate, holds, named, thingId } from './facts.ts';
import type { Handle } from './handle.ts';
import { letGo, showingResult } from './playback.ts';
import { BLOCK_SIZE, setShift, setValues } from './scene-text.ts';
import type { Pair, Selection } from './state.ts';
import { editScene, report } from './store.ts';
import { formatNumber } from './words.ts';

type Behaviour = Omit<Handle, 'id' | 'label' | 'in'> & Partial<Pick<Handle, 'in'>>;
type Spec<Kind> = Extract<HandleSpec, { kind: Kind }>;

interface Context {
  run: Run;
  exhibit: LoadedExhibit;
  tic: number;
  number(amount: Amount): number;
  place(place: Place): Pair;
  /** A `let` value. */
  valueNamed(name: string): number;
}

export const change = (rewrite: (scene: string) => string, drag?: object): void =>
  showingResult(() => editScene(rewrite, drag), Boolean(drag));

/** The nearest value that the exhibit allows. */
export function withinRange(run: Run, exhibit: LoadedExhibit, name: string, value: number): number {
  const { min = -Infinity, max = Infinity, step = 1, unit } = exhibit.ranges?.[name] ?? {};
  const [low, high] = [evaluate(min, run, 0), evaluate(max, run, 0)];
  const stepped = Math.round(value / step) * step;
  const wraps = unit === '°' && high - low >= 359;
  return Number((wraps ? (stepped + 720) % 360 : Math.min(Math.max(stepped, low), high)).toFixed(6));
}

/** A handle that sets values. `valuesAt` says what they become when it is dragged to a place. */
function setting(
  { run, exhibit, valueNamed }: Context,
  names: string[],
  valuesAt: (to: Pair) => number[],
  stepsFor: (dx: number, dy: number) => number[],
): Pick<Handle, 'reading' | 'grab' | 'nudge' | 'release'> {
  const set = (values: number[], drag?: object) => {
    const entries = names.map((name, i) => [name, withinRange(run, exhibit, name, values[i])]);
    change((scene) => setValues(scene, Object.fromEntries(entries)), drag);
  };
  const range = (name: string) => exhibit.ranges?.[name];
  return {
    reading: names.map((name) => formatNumber(valueNamed(name)) + (range(name)?.unit ?? '')).join(', '),
    grab() {
      const drag = {};
      return (to) => set(valuesAt(to), drag);
    },
    nudge: (dx, dy) => set(names.map((name, i) => valueNamed(name) + stepsFor(dx, dy)[i] * (range(name)?.step ?? 1))),
    release: letGo,
  };
}

function point(context: Context, spec: Spec<'point'>): Behaviour {
  const values = [spec.x, spec.y].map(context.valueNamed) as Pair;
  const at = context.place(spec.at ?? values);
  const valuesAt = (to: Pair) => values.map((value, i) => value + to[i] - at[i]);
  return { at, axis: 'both', ...setting(context, [spec.x, spec.y], valuesAt, (dx, dy) => [dx, dy]) };
}

/** The side view gives a drag's place as a distance along its cut, which runs west to east. */
const cutStart = ({ place, exhibit }: Context) => place(exhibit.staging.side?.from ?? [0, 0])[0];

function slider(context: Context, spec: Spec<'x' | 'y'>): Behaviour {
  const [at, value, scale, i] = [
    context.place(spec.at),
    context.valueNamed(spec.value),
    spec.scale ?? 1,
    +(spec.kind === 'y'),
  ];
  const z = spec.z === undefined ? undefined : context.number(spec.z);
  const start = z === undefined ? 0 : cutStart(context);
  const valuesAt = (to: Pair) => [value + (to[i] + start - at[i]) * scale];
  return {
    ...(z === undefined ? { at } : { in: 'side', at: [...at, z] }),
    axis: spec.kind,
    ...setting(context, [spec.value], valuesAt, (dx, dy) => [(dx + dy) * Math.sign(scale)]),
  };
}

function heading(context: Context, spec: Spec<'heading'>): Behaviour {
  const [x, y] = context.place(spec.around);
  const [angle, distance] = [(context.valueNamed(spec.value) * Math.PI) / 180, context.number(spec.distance)];
  const { min = 0, max = 360 } = context.exhibit.ranges?.[spec.value] ?? {};
  const middle = (context.number(min) + context.number(max)) / 2;
  const valuesAt = (to: Pair) => {
    const degrees = (Math.atan2(to[1] - y, to[0] - x) * 180) / Math.PI;
    return [middle + ((degrees - middle + 900) % 360) - 180];
  };
  const at: Pair = [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
  return { at, axis: 'turn', pivot: [x, y], ...setting(context, [spec.value], valuesAt, (dx, dy) => [dx + dy]) };
}

function height(context: Context, spec: Spec<'height'>): Behaviour {
  const value = context.valueNamed(spec.value);
  const z = context.number(spec.z ?? value);
  const behaviour = setting(
    context,
    [spec.value],
    (to) => [value + to[1] - z],
    (dx, dy) => [dx + dy],
  );
  return { in: 'side', at: [...context.place(spec.at), z], axis: 'y', ...behaviour };
}

function grid({ run: { blockmap }, place }: Context, spec: Spec<'grid'>): Behaviour {
  const { x, y } = blockmap.shift;
  const [nearX, nearY] = place(spec.at);
  const crossing = (near: number, origin: number) => origin + Math.round((near - origin) / BLOCK_SIZE) * BLOCK_SIZE;
  const at: Pair = [crossing(nearX, blockmap.x), crossing(nearY, blockmap.y)];
  const move = (dx: number, dy: number, drag?: object) => change((scene) => setShift(scene, [x - dx, y - dy]), drag);
  return {
    at,
    axis: 'both',
    reading: `${x} west, ${y} south`,
    followsPointer: true,
    grab() {
      const drag = {};
      return (to) => move(to[0] - at[0], to[1] - at[1], drag);
    },
    nudge: move,
    release: letGo,
    grips: (part) => part?.kind !== 'thing',
  };
}

/** The recorder loads on first use. Places that come sooner reach it in order. */
function recorded(start: (recorder: typeof import('./recording.ts')) => (to: Pair) => void): (to: Pair) => void {
  const started = import('./recording.ts').then(start);
  return (to) => void started.then((follow) => follow(to)).catch(report);
}

function plane({ run, tic, number, place }: Context, spec: Spec<'plane'>): Behaviour | undefined {
  const sector = named(run.level.sectors, spec.sector);
  if (!sector) return undefined;
  const z = run.frame(tic).sectors[sector.id][spec.plane];
  const grab = () => {
    const follow = recorded(({ recordPlane }) => recordPlane(run, sector.id, spec.plane, spec.speed));
    return ([, to]: Pair) => follow([0, Math.min(Math.max(Math.round(to), number(spec.min)), number(spec.max))]);
  };
  const reading = `${spec.plane} ${formatNumber(z)}`;
  return {
    in: 'side',
    at: [...place(spec.at), z],
    axis: 'y',
    reading,
    grab,
    nudge: (dx, dy) => grab()([0, z + dx + dy]),
  };
}

/** A step of one unit would take a hundred presses to cross a room. */
const STRIDE = 8;

function walk(context: Context, { z }: Spec<'walk'>): Behaviour | undefined {
  const { run, tic } = context;
  const player = run.frame(tic).things[run.player];
  if (!player) return undefined;
  const { x, y, radius } = player;
  const record = () => recorded(({ recordWalk }) => recordWalk(run));
  const grab = () => {
    const follow = record();
    return (to: Pair) => follow(z === undefined ? [to[0] + radius, to[1] + radius] : [to[0] + cutStart(context), y]);
  };
  if (z !== undefined) {
    const nudge = (dx: number, dy: number) => record()([x + (dx + dy) * STRIDE, y]);
    return { in: 'side', at: [x, y, context.number(z)], axis: 'x', reading: formatNumber(x, 0), grab, nudge };
  }
  return {
    at: [x - radius, y - radius],
    axis: 'both',
    offset: [-6, 6],
    reading: `${formatNumber(x, 0)}, ${formatNumber(y, 0)}`,
    grab,
    nudge: (dx, dy) => record()([x + dx * STRIDE, y + dy * STRIDE]),
    grips: (part) => part?.kind === 'thing' && part.index === run.player,
  };
}

const behaviours = { point, x: slider, y: slider, heading, height, grid, plane, walk };

export function exhibitHandles(run: Run, exhibit: LoadedExhibit, tic: number): Handle[] {
  const number = (amount: Amount) => evaluate(amount, run, tic);
  const valueNamed = (name: string) => Number(run.values[name]);
  const context: Context = { run, exhibit, tic, number, valueNamed, place: (place) => evaluate(place, run, tic) };
  return (exhibit.handles ?? []).flatMap((spec, index) => {
    const behaviour = holds(spec.when, run, tic) ? behaviours[spec.kind](context, spec as never) : undefined;
    if (!behaviour?.at.every(Number.isFinite)) return [];
    const grips = (part: Selection | null) =>
      part?.kind === 'line'
        ? run.level.lines[part.index].name === spec.grips
        : part?.kind === 'thing' && part.index === thingId(run, spec.grips);
    return {
      id: `exhibit ${index}`,
      label: spec.label,
      offset: spec.offset,
      captioned: true,
      in: 'plan',
      grips,
      ...behaviour,
    };
  });
}
