import type { ChartSpec } from '../model/chart-spec.ts';

/** The `let` values that a chart reads or sets. A scene that was rewritten in the sandbox may have lost them. */
export function valuesNeeded(spec: ChartSpec): string[] {
  const names = () => {
    switch (spec.kind) {
      case 'headings':
        return [spec.heading, spec.missile, spec.distance?.value];
      case 'values':
        return [spec.x.value, spec.y?.value];
      case 'ghosts':
        return [spec.heading, spec.x, spec.y];
      case 'origins':
        return [spec.x, spec.y];
      case 'heights':
        return [];
    }
  };
  return names().filter((name) => name !== undefined);
}
