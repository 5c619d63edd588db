import { useState } from 'preact/hooks';
import type { DemoBug, Review } from '../engine/review-types.ts';
import { openState } from '../model/navigation.ts';
import { autoplay } from '../model/playback.ts';
import { runText } from '../model/runs.ts';
import { setStatement } from '../model/scene-text.ts';
import { defaultView, emptyState, type LabState } from '../model/state.ts';
import { report } from '../model/store.ts';
import { regionRound } from './clips.ts';
import { doubtAt } from './doubt.ts';
import { headlineOf, kinds } from './kinds.ts';

/** In map units, round the bug. */
const MARGIN = 256;

/** The scene keeps the warning in its title, which is all of this page that goes with it. */
function cutOut(review: Review, bug: DemoBug): string {
  const scene = review.cutOut(review.bugs.indexOf(bug));
  const doubt = doubtAt(review, bug.tic);
  return doubt ? setStatement(scene, 'title', `${doubt}: ${headlineOf(bug)} in ${bug.map}`) : scene;
}

function inSandbox(scene: string, { kind }: DemoBug): LabState {
  const incident = runText(scene)?.run?.incidents.find((each) => each.kind === kinds[kind].incident);
  const camera = incident ? regionRound([incident], MARGIN) : null;
  return { ...emptyState, mode: 'sandbox', scene, view: { ...defaultView, camera } };
}

export function CutOutButton({ review, bug }: { review: Review; bug: DemoBug }) {
  const [isBusy, setBusy] = useState(false);
  async function cut() {
    setBusy(true);
    // The label is painted before the work starts.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    try {
      await openState(inSandbox(cutOut(review, bug), bug));
      autoplay();
      scrollTo(0, 0);
    } catch (error) {
      report(`This bug cannot be cut out: ${(error as Error).message.replace(/\.$/, '')}.`);
    }
    setBusy(false);
  }
  return (
    <button
      type="button"
      title="Make a small scene of it that needs no files, and open that in the sandbox"
      disabled={isBusy}
      onClick={cut}
    >
      {isBusy ? 'Cutting…' : 'Cut out as a scene'}
    </button>
  );
}
