/** Marks the camera, and what it takes in, on the plan. */
import { around, clamp } from '../draw/painter.ts';
import type { Overlay } from '../draw/picture.ts';
import { settings, shownFrom } from './settings.ts';

const CONE_PIXELS = 64;
const EDGE = 22;
const CONE_DEGREES = [-45, -30, -15, 0, 15, 30, 45];
/** A cine camera that points along x, with its lens at the origin. */
const CAMERA = 'M0 -5L-6 -1.5V-5H-18V5H-6V1.5L0 5Z';

const markCamera: Overlay = ({ kind, painter, camera: { rect }, project, theme, label, reserve }) => {
  const eye = shownFrom.value;
  if (!eye || kind !== 'plan') return;
  const [x, y] = project(eye.x, eye.y);
  const turn = (degrees: number) => (-(eye.angle + degrees) * Math.PI) / 180;
  const arc = CONE_DEGREES.map(turn).flatMap((to) => [x + CONE_PIXELS * Math.cos(to), y + CONE_PIXELS * Math.sin(to)]);
  painter.shape([[x, y, ...arc]], { fill: theme.text, fillAlpha: 0.1 });
  painter.lines([[...arc.slice(0, 2), x, y, ...arc.slice(-2)]], { stroke: theme.text, alpha: 0.6, dash: [3, 3] });
  if (settings.value.player) return;
  // A camera that is off the plan is shown hollow at its edge.
  const [left, top] = [
    clamp(x, rect.x + EDGE, rect.x + rect.width - EDGE),
    clamp(y, rect.y + EDGE, rect.y + rect.height - EDGE),
  ];
  const isOff = Math.hypot(left - x, top - y) > EDGE / 2;
  const ink = isOff ? { fill: theme.void, stroke: theme.text } : { fill: theme.text, stroke: theme.void };
  painter.glyph(CAMERA, left, top, theme.scale, turn(0), ink);
  const body = around(left - 9 * Math.cos(turn(0)), top - 9 * Math.sin(turn(0)), 11);
  reserve(body);
  label({ text: isOff ? 'camera, off the plan' : 'camera', beside: body, colour: theme.muted, priority: -1 });
};

export default markCamera;
