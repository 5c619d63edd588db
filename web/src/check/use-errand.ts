import { useEffect, useRef, useState } from 'preact/hooks';
import type { Watch } from '../engine/checker.ts';

export interface Errand {
  isBusy: boolean;
  error?: string;
  start(): void;
  cancel(): void;
}

/** Work for the checker's worker that the visitor starts and may cancel. It ends when its component goes. */
export function useErrand(work: (watch: Watch) => Promise<void>): Errand {
  const controller = useRef<AbortController>(undefined);
  const [state, setState] = useState<{ isBusy: boolean; error?: string }>({ isBusy: false });
  useEffect(() => () => controller.current?.abort(), []);
  return {
    ...state,
    start() {
      controller.current = new AbortController();
      const { signal } = controller.current;
      const finish = (error?: Error) => signal.aborted || setState({ isBusy: false, error: error?.message });
      setState({ isBusy: true });
      work({ signal }).then(() => finish(), finish);
    },
    cancel() {
      controller.current?.abort();
      setState({ isBusy: false });
    },
  };
}
