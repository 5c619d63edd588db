import type { RulerSpec } from './exercises.ts';

const [MARGIN, BASE] = [26, 42];
const NARROWEST_THING = 4;

/** A number line with the exercise's givens on it, and room to mark the rest. A shorter span makes larger type. */
export function Ruler({ axis, from, to, steps: [step, numberStep], things, span }: RulerSpec & { span: number }) {
  const place = (value: number) => MARGIN + ((span - 2 * MARGIN) * (value - from)) / (to - from);
  const marks = Array.from({ length: Math.abs(to - from) / step + 1 }, (_, i) => Math.min(from, to) + i * step);
  const ticks = marks.map((mark) => `M${place(mark)} ${BASE}v${mark % numberStep ? 4 : 9}`).join('');
  return (
    <svg
      viewBox={`0 0 ${span} 70`}
      role="img"
      aria-label={`A ruler from ${axis} = ${from} to ${to}`}
      font-size="14"
      text-anchor="middle"
    >
      <path d={`M${place(from)} ${BASE}H${place(to)}${ticks}`} stroke="var(--text)" />
      <text x="6" y={BASE + 4} font-style="italic">
        {axis}
      </text>
      {marks
        .filter((mark) => mark % numberStep === 0)
        .map((mark) => (
          <text key={mark} x={place(mark)} y={BASE + 25}>
            {mark}
          </text>
        ))}
      {things.map(({ label, from: start, to: end = start, concept }) => {
        const [middle, width] = [
          place((start + end) / 2),
          Math.max(Math.abs(place(end) - place(start)), NARROWEST_THING),
        ];
        return (
          <g key={label} fill={`var(--${concept})`}>
            <rect
              x={middle - width / 2}
              y={BASE - 20}
              width={width}
              height="20"
              fill-opacity="0.25"
              stroke={`var(--${concept})`}
            />
            <text x={middle} y={BASE - 26} font-weight="600">
              {label}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
