import { openState } from '../model/navigation.ts';
import { play } from '../model/playback.ts';
import { prefersReducedMotion } from '../model/preferences.ts';
import type { Link } from './link/read.ts';

export async function openLink({ state, paused }: Link): Promise<void> {
  await openState(state);
  if (!paused && !prefersReducedMotion()) play();
}
