/** Lays out a stage's plan and side view, and paints their layers in order. */
import { cues } from '../model/cues.ts';
import { cutOf, heightsOf, layersOf, regionOf, stagingOf } from '../model/staging.ts';
import type { Cut } from '../model/state.ts';
import { annotate, drawCaption, drawSelection, scaleBar } from './annotations.ts';
import { type Camera, fitCamera, makeCamera } from './camera.ts';
import { drawIncidents } from './incidents.ts';
import { labelBoard } from './labels.ts';
import type { LaterLayers } from './later-layers.ts';
import { drawLevel } from './level.ts';
import { frameAt, segment } from './marks.ts';
import { drawMissiles } from './missiles.ts';
import { mustShow } from './must-show.ts';
import { clamp, overlap, type Painter, type Rect, ring } from './painter.ts';
import type { Picture, Sheet, Viewport } from './picture.ts';
import type { Section } from './section.ts';
import { drawThings } from './things.ts';

/** A view, and the parts of it that must stay in sight. */
type Guarded = Viewport & { mustShow: Rect[] };

export interface Layout {
  /** It has no height when the side view stands alone. */
  plan: Guarded;
  side?: Guarded & { section: Section; cut: Cut };
  closeUp?: Guarded;
}

/** Room above and below the side view's heights, for their numbers. */
const SIDE_MARGIN = 24;
const ROOM_FOR_SCALE = 150;
/** A lower picture than this shows only the side view, where that is what matters. */
const ROOM_FOR_BOTH = 400;
/** Heights may be stretched by this much to fill the side view. */
const MOST_STRETCH = 1.6;

function planViewport(camera: Camera): Viewport {
  return { kind: 'plan', camera, project: (x, y) => [camera.x(x), camera.y(y)] };
}

export function arrange(rect: Rect, picture: Omit<Picture, 'time'>, later?: LaterLayers): Layout {
  const { run, state, exhibit, theme } = picture;
  const guard = <View extends Viewport>(view: View) => ({ ...view, mustShow: mustShow(picture, view) });
  const region = regionOf(run, state, exhibit);
  const planOf = (height: number) => guard(planViewport(fitCamera({ ...rect, height }, region)));
  const { side, ownLabelsOnly } = stagingOf(state, exhibit);
  const cut = cutOf(run, state, exhibit);
  const isAlone = Boolean(side?.alone) && rect.height < ROOM_FOR_BOTH;
  if (!later) return { plan: planOf(isAlone ? 0 : rect.height) };

  // The split follows the exhibit's own framing, so that it holds still while the visitor pans and zooms.
  const framing = regionOf(run, { ...state, view: { ...state.view, camera: null } }, exhibit);
  if (!cut) {
    const camera = exhibit && !ownLabelsOnly ? later.closeUpOf(run, rect, framing) : undefined;
    const closeUp = camera && guard({ ...planViewport(camera), isCloseUp: true });
    return { plan: planOf(rect.height - (camera?.rect.height ?? 0)), closeUp };
  }
  const [west, south, east, north] = framing;
  const natural = (rect.width * (north - south)) / (east - west);
  const height = isAlone ? 0 : Math.round(clamp(natural, rect.height * 0.45, rect.height * 0.58));
  const plan = planOf(height);
  const below = { ...rect, y: rect.y + height, height: rect.height - height };
  const section = later.sectionOf(run, cut);
  const [low, high] = heightsOf(run, state, exhibit) ?? later.heightsAlong(run, section);
  const margin = Math.min(SIDE_MARGIN * theme.scale, below.height / 8);
  const upright = (below.height - (isAlone ? 1 : 2) * margin) / (high - low);
  const linesUp = !isAlone && cut[1] === cut[3] && cut[2] > cut[0];
  const scale = linesUp ? plan.camera.scale : Math.min(rect.width / section.length, isAlone ? upright : Infinity);
  const middle = linesUp ? (region[0] + region[2]) / 2 - cut[0] : section.length / 2;
  const scaleY = isAlone ? scale : Math.min(upright, scale * MOST_STRETCH);
  const camera = makeCamera(below, [middle, (low + high) / 2], scale, scaleY);
  const project: Viewport['project'] = (x, y, z = 0) => [camera.x(section.along(x, y)), camera.y(z)];
  return { plan, side: guard({ kind: 'side' as const, camera, section, cut, project }) };
}

function drawCut({ painter, camera, theme }: Sheet, [x1, y1, x2, y2]: Cut): void {
  painter.lines([segment(camera, { x1, y1, x2, y2 })], { stroke: theme.muted, dash: [2, 5], alpha: 0.45 });
}

export function compose(painter: Painter, picture: Picture, layout: Layout, later?: LaterLayers): void {
  const { run, state, exhibit, theme } = picture;
  const time = Math.min(state.view.raw ? Math.floor(picture.time) : picture.time, run.endTic);
  const layers = { ...layersOf(state, exhibit), ...cues.get(run)?.layers };
  const frame = picture.frame ?? frameAt(run, time);
  const shared = {
    ...picture,
    painter,
    time,
    tic: Math.floor(time),
    frame,
    layers,
    staging: stagingOf(state, exhibit),
  };
  const { plan, side, closeUp } = layout;
  const { covered = [] } = picture;
  const isQuiet = shared.staging.ownLabelsOnly;
  /** What the close-up says, the plan need not. */
  let said: string[] = [];

  function titleOf(sheet: Sheet): [text: string, bar?: number] | undefined {
    const hasRoom = sheet.camera.rect.height >= ROOM_FOR_SCALE;
    if (sheet.kind === 'side') return [hasRoom || isQuiet ? 'Seen from the side' : 'Side view'];
    if (sheet.isCloseUp) return ['Close-up'];
    if (isQuiet) return ['Seen from above'];
    const [distance, bar] = scaleBar(sheet);
    return hasRoom && !picture.withoutScale ? [`${distance} · ${side ? 'from above' : 'north ↑'}`, bar] : undefined;
  }

  function drawView(viewport: Guarded, drawGround: (sheet: Sheet) => void, section?: Section): void {
    const { rect } = viewport.camera;
    if (rect.height === 0) return;
    const board = labelBoard(painter, rect, theme);
    const own: Sheet = { ...shared, ...viewport, label: board.label, reserve: board.reserve };
    const sheet = isQuiet ? { ...own, label() {} } : own;
    for (const part of [...viewport.mustShow, ...covered]) board.reserve(part);
    painter.clip(rect, () => {
      drawGround(sheet);
      if (layers.traces) later?.drawTraces(sheet);
      if (!picture.frame && !shared.staging.withoutIncidents) drawIncidents(sheet, section, later);
      drawThings(sheet, section);
      if (layers.boxes && !section) drawMissiles(sheet);
      if (state.view.selection) drawSelection(sheet, state.view.selection);
      annotate(own);
      later?.drawFigures(own, Boolean(picture.frame));
      for (const overlay of picture.overlays ?? []) overlay(own);
      if (!layers.labels) return;
      const title = titleOf(own);
      if (title)
        drawCaption(own, (tab) => ![...viewport.mustShow, ...covered].some((part) => overlap(part, tab)), ...title);
      const written = board.draw(said);
      if (viewport.isCloseUp) said = written;
    });
  }

  if (closeUp) drawView(closeUp, (sheet) => drawLevel(sheet, later));
  drawView(plan, (sheet) => {
    drawLevel(sheet, later);
    if (side) drawCut(sheet, side.cut);
    if (closeUp)
      painter.shape([ring(plan.camera.box(...closeUp.camera.region))], {
        stroke: theme.muted,
        dash: [3, 3],
        alpha: 0.7,
      });
  });
  if (side) drawView(side, (sheet) => later?.drawSection(sheet, side.section), side.section);
  const lower = (side ?? closeUp)?.camera.rect;
  if (lower && plan.camera.rect.height > 0)
    painter.lines([[lower.x, lower.y + 0.5, lower.x + lower.width, lower.y + 0.5]], { stroke: theme.border });
}
