/** A run that is probably not what was recorded is marked wherever any of it is shown. */
import type { Review } from '../engine/review-types.ts';

export const isUnsure = ({ doubt, fault }: Review): boolean => Boolean(doubt || fault);

/** The mark for one tic. An exit vouches for the tics before it. */
export function doubtAt(review: Review, tic: number): string | undefined {
  if (!isUnsure(review)) return undefined;
  return tic < (review.doubt?.tic ?? 0) ? 'Out of sync later on' : 'Probably out of sync';
}
