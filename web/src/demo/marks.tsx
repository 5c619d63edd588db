/** Helps the eye: where the player is on the plan, and where the bug is in the player's view. */
import { frameAt } from '../draw/marks.ts';
import { around } from '../draw/painter.ts';
import type { Overlay } from '../draw/picture.ts';
import type { Incident, Run } from '../engine/types.ts';
import { time } from '../model/playback.ts';

const CONE_PIXELS = 56;
const CONE_DEGREES = [-45, -30, -15, 0, 15, 30, 45];
const EYE_HEIGHT = 41;
/** Doom's picture is 320 by 200, and takes in 90 degrees across. */
const [FOCAL_ACROSS, FOCAL_UP] = [160 / 320, 160 / 200];
/** The ring shows for this many tics on either side of the bug. */
const RING_TICS = 20;

const radians = (degrees: number) => (degrees * Math.PI) / 180;

export const markPlayer: Overlay = ({ kind, run, frame, painter, project, theme, label }) => {
  const player = frame.things[run.player];
  if (!player || kind !== 'plan') return;
  const [x, y] = project(player.x, player.y);
  const arc = CONE_DEGREES.map((degrees) => radians(player.angle + degrees)).flatMap((to) => [
    x + CONE_PIXELS * Math.cos(to),
    y - CONE_PIXELS * Math.sin(to),
  ]);
  painter.shape([[x, y, ...arc]], { fill: theme.player, fillAlpha: 0.22 });
  label({ text: 'player', beside: around(x, y, 12), colour: theme.player, priority: 1, bold: true });
};

export function BugRing({ run, incident }: { run: Run; incident: Incident }) {
  const now = Math.min(time.value, run.endTic);
  const { things } = frameAt(run, now);
  const [player, thing] = [things[run.player], things[incident.thing]];
  if (!player || Math.abs(now - incident.tic) > RING_TICS) return null;
  const isOnThing = thing && incident.kind !== 'ghost-hit' && incident.kind !== 'lost-wall';
  const { x, y, z } = isOnThing ? { ...thing, z: thing.z + thing.height / 2 } : incident;
  const [dx, dy, facing] = [x - player.x, y - player.y, radians(player.angle)];
  const ahead = dx * Math.cos(facing) + dy * Math.sin(facing);
  const left = 0.5 + (FOCAL_ACROSS * (dx * Math.sin(facing) - dy * Math.cos(facing))) / ahead;
  const top = 0.5 - (FOCAL_UP * (z - player.z - EYE_HEIGHT)) / ahead;
  return (
    <div class="demo-ring">
      <div>{ahead > 1 && <i style={{ left: `${100 * left}%`, top: `${100 * top}%` }} />}</div>
    </div>
  );
}
