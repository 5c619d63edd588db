import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { canvasPainter } from '../draw/canvas-painter.ts';
import { arrange, compose, type Layout } from '../draw/compose.ts';
import { isLarge } from '../draw/marks.ts';
import { clamp, type Rect } from '../draw/painter.ts';
import { pick } from '../draw/picking.ts';
import type { Overlay } from '../draw/picture.ts';
import type { Run } from '../engine/types.ts';
import { time } from '../model/playback.ts';
import { stageTheme } from '../model/preferences.ts';
import type { Pair } from '../model/state.ts';
import { exhibit, exhibitRef, lab, look, view } from '../model/store.ts';
import { GlyphButton } from './Glyph.tsx';
import { createGestures, moveCamera, type Surface, viewportOf } from './gestures.ts';
import { arrows, handleOverlay, Knob, NudgePad, type PlacedHandle } from './Handles.tsx';
import { inspection } from './inspection.ts';
import { loaded, useLater } from './Lazy.tsx';
import type { Handle, StageProps } from './stage-props.ts';
import { usePainting } from './use-painting.ts';

const ZOOM_STEP = 1.5;
const PAN_STEP = 48;
/** The corner that the steppers need, in pixels. */
const PAD_ROOM = { width: 220, height: 100 };
const HANDLE_INSET = 16;
const zoomKeys: Record<string, number> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

const loadLaterLayers = () => import('../draw/later-layers.ts');
const loadBackdrop = () => import('./backdrop.ts');

function useSize() {
  const element = useRef<HTMLDivElement>(null);
  const [rect, setRect] = useState<Rect>({ x: 0, y: 0, width: 1, height: 1 });
  useLayoutEffect(() => {
    const target = element.current as HTMLElement;
    const measure = () => setRect({ x: 0, y: 0, width: target.clientWidth || 1, height: target.clientHeight || 1 });
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    measure();
    return () => observer.disconnect();
  }, []);
  return [element, rect] as const;
}

/** An exhibit's handles stay within reach at the edge; others are left out when out of sight. */
function place(layout: Layout, handle: Handle, dragged?: Pair): PlacedHandle[] {
  const viewport = viewportOf(layout, handle);
  if (!viewport) return [];
  const { x, y, width, height } = viewport.camera.rect;
  const [left, top] = (dragged ?? viewport.project(...handle.at)).map((part, i) => part + (handle.offset?.[i] ?? 0));
  const inset = handle.captioned ? HANDLE_INSET : 0;
  const pixel: Pair = [clamp(left, x + inset, x + width - inset), clamp(top, y + inset, y + height - inset)];
  return handle.captioned || (pixel[0] === left && pixel[1] === top) ? [{ handle, pixel }] : [];
}

/** At the top left unless that would hide a handle, and never over their own. */
function isPadAtTop(own: PlacedHandle, all: PlacedHandle[], { height }: Rect): boolean {
  const inCorner = (x: number, depth: number) => x < PAD_ROOM.width && depth < PAD_ROOM.height;
  return inCorner(own.pixel[0], height - own.pixel[1]) || !all.some(({ pixel }) => inCorner(...pixel));
}

/** Keeps labels from under the buttons that float on the drawing. Measuring them forces a layout, so it is done once. */
function floatingOverlay(container: RefObject<HTMLElement | null>): Overlay {
  let rects: Rect[] | undefined;
  return (sheet) => {
    rects ??= Array.from(container.current?.querySelectorAll<HTMLElement>('.zoom, .pad') ?? [], (each) => ({
      x: each.offsetLeft,
      y: each.offsetTop,
      width: each.offsetWidth,
      height: each.offsetHeight,
    }));
    for (const rect of rects) sheet.reserve(rect);
  };
}

type Props = Omit<StageProps, 'children'> & { run: Run; description: string; withoutPreview?: boolean };

/** One run's plan and side view, with its handles. */
export function Drawing({ run, description, handles = [], overlays = [], withoutPreview, ...options }: Props) {
  const [container, rect] = useSize();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [active, setActive] = useState<string>();
  const [isHeld, setHeld] = useState(false);
  const [pointer, setPointer] = useState<Pair>();
  const context = () => canvas.current?.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;

  const later = useLater(loadLaterLayers);
  const still = { run, state: lab.peek(), exhibit: exhibit.value, theme: stageTheme.value };
  const layout = useMemo(
    () => arrange(rect, still, later),
    [rect, later, run, view.value, exhibitRef.value, still.exhibit, still.theme],
  );
  const { camera } = layout.plan;
  const placed = handles.flatMap((handle) => place(layout, handle, handle.id === active ? pointer : undefined));
  const padded = isHeld ? undefined : placed.find(({ handle }) => handle.id === active);
  const pad = padded && { handle: padded.handle, atTop: isPadAtTop(padded, placed, rect) };
  const isMoved = view.value.camera !== null;
  const floating = useMemo(
    () => floatingOverlay(container),
    [rect, still.theme, isMoved, pad?.handle.id, pad?.handle.reading, pad?.atTop],
  );

  const surface = useRef<Surface>(null);
  surface.current = {
    ...options,
    layout,
    handles,
    pick: (at, reach) => pick(run, time.peek(), at, reach),
    // A move that changes none of these, nor the scene, redraws nothing.
    onDrag({ id, followsPointer }, at) {
      setActive(id);
      setHeld(Boolean(at));
      setPointer(followsPointer ? at : undefined);
    },
  };
  const gestures = useMemo(() => createGestures(() => surface.current as Surface), []);
  const createBackdrop = isLarge(run) ? loaded(loadBackdrop) : undefined;
  const backdrop = useMemo(() => createBackdrop?.(context, () => repaint()), [createBackdrop]);

  const repaint: () => void = usePainting(() => {
    const [element, ratio] = [canvas.current as HTMLCanvasElement, devicePixelRatio];
    const [width, height] = [Math.round(rect.width * ratio), Math.round(rect.height * ratio)];
    if (element.width !== width || element.height !== height) Object.assign(element, { width, height });
    context().setTransform(ratio, 0, 0, ratio, 0, 0);
    const inspected = inspection.value?.run === run ? inspection.value : undefined;
    const extras = [handleOverlay(placed), floating];
    const all = [...overlays, ...(inspected ? [inspected.overlay] : []), ...extras];
    const picture = { ...still, time: time.value, frame: inspected?.frame, overlays: all, backdrop, withoutPreview };
    compose(canvasPainter(context()), picture, layout, later);
  });

  function onKeyDown(event: KeyboardEvent) {
    const arrow = arrows[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (arrow && (event.shiftKey || options.freeCamera))
      moveCamera(camera, 1, [0, 0], [-arrow[0] * PAN_STEP, arrow[1] * PAN_STEP]);
    else if (zoomKeys[event.key]) moveCamera(camera, zoomKeys[event.key]);
    else if (event.key === '0') look({ camera: null });
    else return;
    event.preventDefault();
  }

  // Safari gives a pressed button no focus, so only a move to some other control counts as leaving.
  function onFocusOut({ relatedTarget }: FocusEvent) {
    if (relatedTarget && !container.current?.contains(relatedTarget as Node)) setActive(undefined);
  }

  return (
    <div
      ref={container}
      class={`drawing ${options.freeCamera ? 'free' : ''}`}
      data-scale={camera.scale}
      {...{ ...gestures, onFocusOut }}
    >
      <canvas
        ref={canvas}
        role="img"
        tabIndex={0}
        aria-label={`Plan${layout.side ? ' and side view' : ''}. ${description}`}
        onKeyDown={onKeyDown}
        onPointerDown={() => setActive(undefined)}
      />
      {placed.map((each) => (
        <Knob key={each.handle.id} {...each} onFocus={() => setActive(each.handle.id)} />
      ))}
      {pad && <NudgePad {...pad} />}
      {!options.compact && (
        <div class="zoom">
          {isMoved && <GlyphButton glyph="fit" label="Fit the view" onClick={() => look({ camera: null })} />}
          <GlyphButton glyph="minus" label="Zoom out" onClick={() => moveCamera(camera, 1 / ZOOM_STEP)} />
          <GlyphButton glyph="plus" label="Zoom in" onClick={() => moveCamera(camera, ZOOM_STEP)} />
        </div>
      )}
    </div>
  );
}
