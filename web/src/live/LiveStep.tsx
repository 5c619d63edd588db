import { useMemo } from 'preact/hooks';
import { engine } from '../model/runs.ts';
import cover from './cover.scene?raw';
import { LivePlay } from './LivePlay.tsx';

/** The fireball story's last step. Its own room keeps the mancubus from walking round the wall. */
export default function LiveStep() {
  const scene = useMemo(() => engine.value?.run(cover).run, [engine.value]);
  return scene ? <LivePlay scene={scene} invitation="Wake the mancubus" /> : null;
}
