import { useEffect, useState } from 'preact/hooks';

export interface Result<T> {
  /** Kept while the next is being made, so that the dialog does not jump. */
  value?: T;
  error?: string;
  isCurrent: boolean;
}

/** Runs `make` whenever an input changes. Its signal is aborted once the result is no longer wanted. */
export function useResult<T>(make: (signal: AbortSignal) => Promise<T>, inputs: unknown[]): Result<T> {
  const [made, setMade] = useState<{ value?: T; error?: string; inputs?: unknown[] }>({});
  useEffect(() => {
    const controller = new AbortController();
    const finish = (outcome: typeof made) => controller.signal.aborted || setMade({ ...outcome, inputs });
    make(controller.signal).then(
      (value) => finish({ value }),
      (error) => finish({ error: error.message }),
    );
    return () => controller.abort();
  }, inputs);
  return { ...made, isCurrent: made.inputs?.every((input, i) => input === inputs[i]) ?? false };
}
