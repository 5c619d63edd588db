import { useLayoutEffect, useState } from 'preact/hooks';
import { pause } from '../model/playback.ts';
import { run } from '../model/runs.ts';
import { LivePlay } from './LivePlay.tsx';
import { notesOn } from './notes.ts';
import type { Session } from './session.ts';

function Notes({ session: { scene, game } }: { session: Session }) {
  const [task, ...rest] = notesOn(scene, game);
  return (
    <p class="live-notes muted">
      {task && <strong>{task} </strong>}
      {rest.join(' ')}
    </p>
  );
}

/** The lab's scene, played live. */
export default function LiveDialog({ close }: { close(): void }) {
  const [scene] = useState(run.peek());
  useLayoutEffect(pause, []);
  // Going back changes the scene behind the game. By the time of hashchange, a new mode may have removed this.
  useLayoutEffect(() => {
    addEventListener('popstate', close);
    return () => removeEventListener('popstate', close);
  }, []);
  return scene && <LivePlay scene={scene} Notes={Notes} />;
}
