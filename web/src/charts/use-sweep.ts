/** Keeps a sweep's result in step with its job. The last result stays on show until the next is ready. */
import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { SweepJob, SweepKind, SweepResult, SweptScene } from '../engine/sweep-jobs.ts';
import { sweep } from '../engine/sweeps.ts';
import type { Run, Wad } from '../engine/types.ts';
import { applyVariation } from '../model/scene-text.ts';
import type { Variation } from '../model/state.ts';
import { whenWanted } from './sight.ts';

export interface Swept<Kind extends SweepKind> {
  /** The job that the result belongs to, which may be an earlier one. */
  job?: SweepJob<Kind>;
  result?: SweepResult<Kind>;
  error?: string;
  busy: boolean;
}

const REMEMBERED = 48;
/** In a drag the job changes every frame. A young sweep is left to finish, or none ever would. */
const GRACE_MS = 200;
const remembered = new Map<string, SweepResult>();

function remember(key: string, result: SweepResult): void {
  remembered.set(key, result);
  if (remembered.size > REMEMBERED) remembered.delete(remembered.keys().next().value as string);
}

/** A run's scene with whatever the sweep varies made constant, so that changing it starts no new sweep. */
export function sceneOf({ text, options: { wad, ...options } }: Run, swept: Variation = {}): SweptScene {
  return { text: applyVariation(text, swept), options };
}

interface Setting {
  wad?: Wad;
  /** Where the result is shown. Without it, the sweep never waits to come into sight. */
  at?: RefObject<Element | null>;
}

/** With no job, it waits. */
export function useSweep<Kind extends SweepKind>(job: SweepJob<Kind> | undefined, { wad, at }: Setting): Swept<Kind> {
  const key = job ? JSON.stringify(job) : '';
  const [shown, setShown] = useState<Omit<Swept<Kind>, 'busy'> & { finished?: string }>({});
  const flight = useRef<{ key: string; started: number; control: AbortController } | undefined>(undefined);
  const known = remembered.get(key) as SweepResult<Kind> | undefined;

  function start(job: SweepJob<Kind>) {
    const control = new AbortController();
    flight.current = { key, started: performance.now(), control };
    const land = (outcome: Omit<Swept<Kind>, 'busy'>) => {
      if (control.signal.aborted) return;
      flight.current = undefined;
      if (outcome.result) remember(key, outcome.result);
      setShown({ job, ...outcome, finished: key });
    };
    sweep<Kind>(job, { wad, signal: control.signal, onProgress: (result) => setShown({ job, result }) }).then(
      (result) => land({ result }),
      (error) => land({ error: error.message }),
    );
  }

  useLayoutEffect(() => {
    if (!job || shown.finished === key || flight.current?.key === key) return;
    if (!known && flight.current && performance.now() - flight.current.started < GRACE_MS) return;
    flight.current?.control.abort();
    flight.current = undefined;
    if (known) return setShown({ job, result: known, finished: key });
    return whenWanted(at?.current, () => start(job));
  }, [key, shown]);
  useEffect(() => () => flight.current?.control.abort(), []);

  return known ? { job, result: known, busy: false } : { ...shown, busy: shown.finished !== key };
}
