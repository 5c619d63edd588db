/** The petals of the headings chart, and small roses for the other rules and projectiles. */
import { useRef } from 'preact/hooks';
import type { SweepJob } from '../engine/sweep-jobs.ts';
import { engine } from '../model/runs.ts';
import type { Pair } from '../model/state.ts';
import { spaced } from '../model/words.ts';
import { percent } from './scales.ts';
import type { ChartProps } from './types.ts';
import { useSweep } from './use-sweep.ts';

/** The rim of every rose. No rules or projectile do worse. */
export const WORST_CHANCE = 0.4;
const SMALL = { radius: 21, headings: 120, samples: 12 };

const ruleSets = [
  ['vanilla', 'Vanilla'],
  ['boom', 'Boom'],
  ['mbf', 'MBF'],
  ['vanilla+zdoom-steps', 'ZDoom'],
  ['vanilla+console-steps', 'PlayStation'],
  ['vanilla+doom64-steps', 'Doom 64'],
];

export function towards(degrees: number, distance: number): Pair {
  const angle = (degrees * Math.PI) / 180;
  return [Math.round(Math.cos(angle) * distance * 10) / 10, Math.round(-Math.sin(angle) * distance * 10) / 10];
}

export function petals(chances: Float32Array, radius: number): string {
  const tips = Array.from(chances, (chance, i) =>
    towards((i * 360) / chances.length, (chance / WORST_CHANCE) * radius),
  );
  return `M${tips.join('L')}z`;
}

interface SmallRoseProps {
  job: SweepJob<'headings'>;
  label: string;
  chosen: boolean;
  waits: boolean;
  onClick(): void;
}

function SmallRose({ job, label, chosen, waits, onClick }: SmallRoseProps) {
  const { radius, headings, samples } = SMALL;
  const at = useRef<HTMLButtonElement>(null);
  const { result: chances, busy } = useSweep<'headings'>(waits ? undefined : { ...job, headings, samples }, { at });
  const edge = radius + 1;
  return (
    <button ref={at} type="button" aria-pressed={chosen} aria-busy={busy} onClick={onClick}>
      <svg viewBox={`${-edge} ${-edge} ${2 * edge} ${2 * edge}`} aria-hidden="true">
        <circle class="chart-ground" r={radius} />
        <path class="chart-grid" d={`M${-radius} 0H${radius}M0 ${-radius}V${radius}`} />
        {chances && <path class="chart-petal" d={petals(chances, radius)} />}
      </svg>
      <span>{label}</span>
      <small>{chances ? (chances.some(Boolean) ? `worst ≈${percent(Math.max(...chances))}` : 'never') : '…'}</small>
    </button>
  );
}

interface Props extends Pick<ChartProps, 'onPick'> {
  job: SweepJob<'headings'>;
  /** The scene's value for the kind of projectile. */
  missileValue?: string;
  /** The large rose goes first. */
  waits: boolean;
}

export function RoseChoices({ job, missileValue, waits, onPick }: Props) {
  const missiles = engine.value?.thingTypes.filter(({ missile }) => missile) ?? [];
  return (
    <>
      <fieldset class="chart-roses">
        <legend>Under other rules</legend>
        {ruleSets.map(([rules, label]) => (
          <SmallRose
            key={rules}
            job={{ ...job, rules }}
            {...{ label, waits }}
            chosen={rules === job.rules}
            onClick={() => onPick({ rules })}
          />
        ))}
      </fieldset>
      {missileValue && (
        <fieldset class="chart-roses">
          <legend>Other projectiles</legend>
          {missiles.map(({ name }) => (
            <SmallRose
              key={name}
              job={{ ...job, missile: name }}
              label={spaced(name)}
              waits={waits}
              chosen={name === job.missile}
              onClick={() => onPick({ values: { [missileValue]: name } })}
            />
          ))}
        </fieldset>
      )}
    </>
  );
}
