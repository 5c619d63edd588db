import { around } from '../draw/painter.ts';
import type { Overlay } from '../draw/picture.ts';
import type { Pair } from '../model/state.ts';
import { Glyph, GlyphButton, type GlyphName } from './Glyph.tsx';
import type { Handle } from './stage-props.ts';

export interface PlacedHandle {
  handle: Handle;
  pixel: Pair;
}

export const arrows: Record<string, Pair> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const SHIFT_STEP = 8;
const KNOB_RADIUS = 15;

type Step = [GlyphName, string, Pair];
const across: Step[] = [
  ['left', 'west', [-1, 0]],
  ['right', 'east', [1, 0]],
];
const upright: Step[] = [
  ['down', 'south', [0, -1]],
  ['up', 'north', [0, 1]],
];
const turns: Step[] = [
  ['minus', 'clockwise', [-1, 0]],
  ['plus', 'anticlockwise', [1, 0]],
];
const steps = { x: across, y: upright, both: [...across, ...upright], turn: turns };

/** Browsers lay out in 64ths of a pixel. Off that grid a box's size is not exact. */
const onLayoutGrid = (pixels: number) => `${Math.round(pixels * 64) / 64}px`;

export function Knob({ handle, pixel: [left, top], onFocus }: PlacedHandle & { onFocus(): void }) {
  function onKeyDown(event: KeyboardEvent) {
    const [arrow, size] = [arrows[event.key], event.shiftKey ? SHIFT_STEP : 1];
    if (!arrow) return;
    event.preventDefault();
    handle.nudge(arrow[0] * size, arrow[1] * size);
  }
  return (
    <button
      type="button"
      class="handle"
      style={{ transform: `translate(${onLayoutGrid(left)},${onLayoutGrid(top)})` }}
      data-handle={handle.id}
      aria-label={handle.label}
      aria-description={`${handle.reading}. Arrow keys move it; Shift moves it further.`}
      aria-roledescription="handle"
      onFocus={onFocus}
      onKeyDown={onKeyDown}
    >
      <Glyph name={handle.axis} />
    </button>
  );
}

/** Steppers for the handle that was last touched. */
export function NudgePad({ handle, atTop }: { handle: Handle; atTop: boolean }) {
  return (
    <div class={`pad ${atTop ? 'top' : ''}`}>
      <output>{handle.reading}</output>
      {steps[handle.axis].map(([glyph, direction, step]) => (
        <GlyphButton
          key={glyph}
          glyph={glyph}
          label={`Step ${handle.in === 'side' ? glyph : direction}`}
          onClick={() => handle.nudge(...step)}
        />
      ))}
    </div>
  );
}

/** Writes the handles' labels, and keeps other labels off them. */
export const handleOverlay =
  (placed: PlacedHandle[]): Overlay =>
  (sheet) => {
    for (const { handle, pixel } of placed) {
      if (handle.in !== sheet.kind) continue;
      const beside = around(...pixel, KNOB_RADIUS);
      const ink = { stroke: sheet.theme.text, dash: [2, 4], alpha: 0.6 };
      if (handle.pivot) sheet.painter.lines([[...sheet.project(...handle.pivot), ...pixel]], ink);
      sheet.reserve(beside);
      if (handle.captioned)
        sheet.label({ text: handle.label, beside, colour: sheet.theme.text, priority: 3.5, bold: true });
    }
  };
