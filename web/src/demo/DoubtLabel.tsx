import type { Review } from '../engine/review-types.ts';
import { doubtAt } from './doubt.ts';

export function DoubtLabel({ review, tic }: { review: Review; tic: number }) {
  const words = doubtAt(review, tic);
  return words ? <span class="label demo-unsure">{words}</span> : null;
}
