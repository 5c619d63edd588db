import { useLayoutEffect, useState } from 'preact/hooks';
import { pause } from '../model/playback.ts';
import { run } from '../model/runs.ts';
import { LivePlay } from './LivePlay.tsx';
import type { Session } from './session.ts';

function Notes({ session: { scene, game } }: { session: Session }) {
  const notes = [
    scene.level.lines.some(({ special }) => special) &&
      'The plan’s thick green lines are switches. Face one and press E, or Use.',
    game.leftOut.length > 0 && 'What the scene’s timeline made happen is now up to you and the monsters.',
    !game.status.monsters && 'No monster lives here; the sandbox can add some.',
    !game.isRecordable && 'No real port has just these rules, so this game cannot be saved as a demo.',
  ];
  return <p class="live-notes muted">{notes.filter(Boolean).join(' ')}</p>;
}

/** The lab's scene, played live. */
export default function LiveDialog() {
  const [scene] = useState(run.peek());
  useLayoutEffect(pause, []);
  return scene && <LivePlay scene={scene} Notes={Notes} />;
}
