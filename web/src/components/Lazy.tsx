import { type Signal, signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { report } from '../model/store.ts';
import type { Loader } from './feature-types.ts';

const requests = new Map<Loader<unknown>, Signal<unknown>>();

/** Undefined until it has loaded. A component that asks is drawn again then. */
export function loaded<T>(load: Loader<T>): T | undefined {
  let result = requests.get(load);
  if (!result) {
    const slot = signal<unknown>();
    result = slot;
    requests.set(load, slot);
    load().then(
      (module) => {
        slot.value = module.default;
      },
      () => {
        requests.delete(load);
        report('Part of the lab could not be loaded. Check the connection and try again.');
      },
    );
  }
  return result.value as T | undefined;
}

export function Lazy<Props extends object>({ load, ...props }: { load: Loader<ComponentType<Props>> } & Props) {
  const Component = loaded<ComponentType<Props>>(load);
  return Component ? <Component {...(props as Props)} /> : null;
}

/** Like `loaded`, but the download waits until the page has been painted. */
export function useLater<T>(load: Loader<T>): T | undefined {
  const [isDue, setDue] = useState(requests.has(load));
  useEffect(() => setDue(true), []);
  return isDue ? loaded(load) : undefined;
}

export function Later<Props extends object>({ load, ...props }: { load: Loader<ComponentType<Props>> } & Props) {
  const Component = useLater<ComponentType<Props>>(load);
  return Component ? <Component {...(props as Props)} /> : null;
}
