/** What the other folders add to the page. feature-types.ts describes the convention. */
import { signal } from '@preact/signals';
import type { Action, Feature } from './feature-types.ts';

export const features = Object.values(import.meta.glob<Feature>('../*/feature.ts', { eager: true, import: 'default' }));

const inOrder = <T extends { order: number }>(entries: T[]) => entries.sort((a, b) => a.order - b.order);

export const modes = inOrder(features.flatMap((feature) => feature.modes ?? []));
export const actions = inOrder(features.flatMap((feature) => feature.actions ?? []));
export const panels = inOrder(features.flatMap((feature) => feature.panels ?? []));
export const overlayEntries = features.flatMap((feature) => feature.overlays ?? []);

export type OpenAction = Pick<Action, 'label' | 'load'> & { id?: string };

/** The action whose dialog is open. */
export const openAction = signal<OpenAction | null>(null);

export function showAction(action: OpenAction | null): void {
  openAction.value = action;
}
