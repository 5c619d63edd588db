import { useLayoutEffect, useRef } from 'preact/hooks';
import { usePainting } from '../components/use-painting.ts';
import { type Camera, fitCamera, makeCamera } from '../draw/camera.ts';
import { canvasPainter } from '../draw/canvas-painter.ts';
import { drawLevel } from '../draw/level.ts';
import { grow, type Rect } from '../draw/painter.ts';
import type { Sheet } from '../draw/picture.ts';
import { drawThings } from '../draw/things.ts';
import type { Box, Point, ThingState } from '../engine/types.ts';
import { stageTheme } from '../model/preferences.ts';
import { engine } from '../model/runs.ts';
import { emptyState } from '../model/state.ts';
import { liveFrame } from './live-frame.ts';
import type { Session } from './session.ts';

/** A larger map is shown only round the player. In map units. */
const WIDEST_SPAN = 1024;
const MARGIN = 6;
const CONE_PIXELS = 46;
const CROSSING_TICS = 50;

function cameraOn(rect: Rect, { west, south, east, north }: Box, player?: Point): Camera {
  const whole = fitCamera(grow(rect, -MARGIN), [west, south, east, north]);
  const least = Math.max(rect.width, rect.height) / WIDEST_SPAN;
  return player && whole.scale < least * 0.75
    ? makeCamera(rect, [player.x, player.y], least)
    : makeCamera(rect, [(west + east) / 2, (south + north) / 2], whole.scale);
}

function drawSight({ painter, project, theme }: Sheet, player: ThingState): void {
  const [x, y] = project(player.x, player.y);
  const reach = CONE_PIXELS * theme.scale;
  const arc = [-45, -22, 0, 22, 45]
    .map((degrees) => (-(player.angle + degrees) * Math.PI) / 180)
    .flatMap((turn) => [x + reach * Math.cos(turn), y + reach * Math.sin(turn)]);
  painter.shape([[x, y, ...arc]], { fill: theme.player, fillAlpha: 0.2 });
}

/** A ring that spreads from where the latest shot came through. */
function drawCrossing({ painter, project, theme, time }: Sheet, { game, crossedAt }: Session): void {
  const age = (time + 1 - crossedAt) / CROSSING_TICS;
  if (age < 0 || age > 1) return;
  const { x, y } = game.status.crossing;
  painter.circle(...project(x, y), (8 + 18 * age) * theme.scale, { stroke: theme.bug, width: 3, alpha: 1 - age });
}

function paint(canvas: HTMLCanvasElement, session: Session): void {
  const [ratio, rect] = [devicePixelRatio, { x: 0, y: 0, width: canvas.clientWidth, height: canvas.clientHeight }];
  const [width, height] = [Math.round(rect.width * ratio), Math.round(rect.height * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  const time = session.time.value;
  const frame = liveFrame(session.game, engine.value?.thingTypes ?? [], time);
  const camera = cameraOn(rect, session.scene.level.bounds, frame.player);
  const sheet: Sheet = {
    run: { ...session.run, player: frame.player?.id ?? -1, incidents: [] },
    state: emptyState,
    exhibit: null,
    theme: { ...stageTheme.value, scale: Math.min(rect.width / 300, 1) },
    kind: 'plan',
    project: (x, y) => [camera.x(x), camera.y(y)],
    tic: frame.tic,
    staging: { ownLabelsOnly: true },
    layers: {} as Sheet['layers'],
    painter: canvasPainter(context),
    ...{ time, frame, camera, label() {}, reserve() {} },
  };
  drawLevel(sheet);
  if (frame.player) drawSight(sheet, frame.player);
  drawThings(sheet);
  drawCrossing(sheet, session);
}

/** The game from above. */
export function LivePlan({ session }: { session: Session }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const repaint = usePainting(() => paint(canvas.current as HTMLCanvasElement, session));
  useLayoutEffect(() => {
    const observer = new ResizeObserver(repaint);
    observer.observe(canvas.current as HTMLCanvasElement);
    return () => observer.disconnect();
  }, []);
  return <canvas ref={canvas} class="live-plan" role="img" aria-label="The game, seen from above" />;
}
