import { useLayoutEffect, useState } from 'preact/hooks';
import { formatNumber } from '../../model/words.ts';

const BITS = 8;
const PLACES = 2 ** BITS;
const [FIRST, ADDED] = [120, 10];
const RADIUS = 150;
const STEPS = [-10, -1, 1, 10];

const signed = (sum: number) => Number(BigInt.asIntN(BITS, BigInt(sum)));
const degrees = (value: number) => (360 * (value + 0.5)) / PLACES;
/** The highest number meets the lowest at the bottom. */
const point = (value: number, radius: number) => {
  const angle = (degrees(value) * Math.PI) / 180;
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
};

function Wheel({ sum }: { sum: number }) {
  const value = signed(sum);
  const bits = (value & (PLACES - 1)).toString(2).padStart(BITS, '0');
  const colour = value < 0 ? 'var(--bug)' : 'var(--block)';
  return (
    <svg viewBox="-230 -198 460 400" role="img" aria-label={`A wheel of 256 numbers, at ${formatNumber(value)}`}>
      <g fill="none" stroke-width="18">
        <path d={`M0 ${RADIUS}A${RADIUS} ${RADIUS} 0 0 0 0 ${-RADIUS}`} stroke="var(--block)" />
        <path d={`M0 ${RADIUS}A${RADIUS} ${RADIUS} 0 0 1 0 ${-RADIUS}`} stroke="var(--bug)" />
      </g>
      <path d={`M0 ${RADIUS + 44}v-62`} stroke="var(--text)" stroke-width="3" />
      <g font-size="22" font-weight="600" text-anchor="middle" dominant-baseline="middle" fill="var(--text)">
        {[-96, -64, -32, 0, 32, 64, 96].map((mark) => (
          <text key={mark} {...point(mark, RADIUS + (mark ? 40 : 30))}>
            {formatNumber(mark)}
          </text>
        ))}
        <text x="32" y={RADIUS + 34}>
          127
        </text>
        <text x="-40" y={RADIUS + 34}>
          −128
        </text>
        <text y="-8" font-size="84" fill={colour}>
          {formatNumber(value)}
        </text>
        <text y="58" font-size="30" font-family="var(--mono)">
          <tspan fill={colour}>{bits[0]}</tspan>
          {bits.slice(1)}
        </text>
      </g>
      <g class="counter-hand" style={{ rotate: `${degrees(sum)}deg` }}>
        <circle cy={-RADIUS} r="14" fill="var(--page)" stroke="var(--text)" stroke-width="6" />
      </g>
    </svg>
  );
}

/** A signed eight-bit number, which adds 10 to 120 at the reveal. */
export function CounterFigure({ isAsking }: { isAsking: boolean }) {
  const [sum, setSum] = useState(FIRST);
  useLayoutEffect(() => setSum(isAsking ? FIRST : FIRST + ADDED), [isAsking]);
  return (
    <div class="slide-figure">
      <Wheel sum={sum} />
      <div class={`row ${isAsking ? 'withheld' : ''}`}>
        {STEPS.map((step) => (
          <button type="button" key={step} onClick={() => setSum(sum + step)}>
            {step > 0 ? `+${step}` : formatNumber(step)}
          </button>
        ))}
        <output class="unseen">{formatNumber(signed(sum))}</output>
      </div>
    </div>
  );
}
