import { useState } from 'preact/hooks';
import { clamp } from '../../draw/painter.ts';
import { BLOCK_SIZE } from '../../model/scene-text.ts';
import type { Pair } from '../../model/state.ts';

const [COLUMNS, ROWS] = [9, 6];
const SIZE: Pair = [COLUMNS * BLOCK_SIZE, ROWS * BLOCK_SIZE];
const HALF_LIFT = 44;
/** The lift, and the 32 units that the engine adds. */
const REACH = HALF_LIFT + 32;
const THING_COUNT = 200;

/** Steps of irrational length scatter them evenly, and the same way every time. */
const things = Array.from({ length: THING_COUNT }, (_, i) =>
  [i * 0.7548777 + Math.sin(i * i) / 40, i * 0.5698403 + Math.cos(i * i) / 30].map(
    (turn, axis) => 12 + ((turn + 1) % 1) * (SIZE[axis] - 24),
  ),
);
const gridLines = [
  ...Array.from({ length: COLUMNS + 1 }, (_, i) => `M${i * BLOCK_SIZE} 0V${SIZE[1]}`),
  ...Array.from({ length: ROWS + 1 }, (_, i) => `M0 ${i * BLOCK_SIZE}H${SIZE[0]}`),
].join('');

const blockStart = (at: number) => Math.floor(at / BLOCK_SIZE) * BLOCK_SIZE;
const onMap = (at: number[]) => at.map((part, axis) => clamp(part, REACH, SIZE[axis] - REACH - 1));

/** Which of many things a grid picks out. It is a diagram, not a run of the engine. */
export function GridFigure() {
  const [lift, setLift] = useState([500, 360]);
  const [from, to] = [lift.map((at) => blockStart(at - REACH)), lift.map((at) => blockStart(at + REACH) + BLOCK_SIZE)];
  const isTested = (thing: number[]) => thing.every((at, axis) => at >= from[axis] && at < to[axis]);
  const moveOn = () => setLift(onMap([(lift[0] + 310) % SIZE[0], (lift[1] + 230) % SIZE[1]]));

  function moveToPointer({ currentTarget, clientX, clientY }: PointerEvent) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      (currentTarget as SVGSVGElement).getScreenCTM()?.inverse(),
    );
    setLift(onMap([x, y]));
  }

  return (
    <div class="slide-figure">
      <svg
        viewBox={`-2 -2 ${SIZE[0] + 4} ${SIZE[1] + 4}`}
        role="img"
        aria-label="A lift among many things, under a grid"
        onPointerDown={moveToPointer}
      >
        <rect
          x={from[0]}
          y={from[1]}
          width={to[0] - from[0]}
          height={to[1] - from[1]}
          fill="var(--block)"
          fill-opacity="0.16"
          stroke="var(--block)"
          stroke-width="7"
        />
        <path d={gridLines} stroke="var(--block)" stroke-width="2" opacity="0.55" />
        <rect
          x={lift[0] - HALF_LIFT}
          y={lift[1] - HALF_LIFT}
          width={2 * HALF_LIFT}
          height={2 * HALF_LIFT}
          fill="var(--mover)"
        />
        {things.map((thing, i) => (
          <circle
            key={i}
            cx={thing[0]}
            cy={thing[1]}
            r={isTested(thing) ? 13 : 7}
            fill={isTested(thing) ? 'var(--thing)' : 'var(--hatch)'}
            stroke="var(--page)"
            stroke-width="2"
          />
        ))}
        <text
          x={lift[0]}
          y={lift[1] + 12}
          font-size="36"
          font-weight="700"
          text-anchor="middle"
          fill="var(--page)"
          stroke="var(--mover)"
          stroke-width="8"
          paint-order="stroke"
        >
          lift
        </text>
      </svg>
      <div class="row">
        <output>
          <b class="tested-count">{things.filter(isTested).length}</b> of {THING_COUNT} things are tested
        </output>
        <button type="button" onClick={moveOn}>
          Move the lift
        </button>
      </div>
    </div>
  );
}
