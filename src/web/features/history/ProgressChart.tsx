import type { VNode } from "preact";

const WIDTH = 320;
const HEIGHT = 110;
/** Room for the axis's numbers on the left, and for the dots all round. */
const LEFT = 34;
const PADDING = 9;

interface ProgressChartProps {
  /** At least two, oldest first. */
  readonly values: readonly number[];
  readonly caption: string;
  /** The top of the scale, where that is fixed. */
  readonly ceiling?: number;
}

export function ProgressChart({ values, caption, ceiling }: ProgressChartProps): VNode {
  const top = ceiling ?? Math.max(Math.ceil(Math.max(...values)), 1);
  const heightOf = (value: number): number =>
    HEIGHT - PADDING - (value / top) * (HEIGHT - 2 * PADDING);
  const points = values.map((value, index) => ({
    x: LEFT + PADDING + (index / (values.length - 1)) * (WIDTH - LEFT - 2 * PADDING),
    y: heightOf(value),
  }));

  return (
    <figure class="history-chart">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={values.map(Math.round).join(", ")}
      >
        {[0, top].map((value) => (
          <g key={value} transform={`translate(0 ${heightOf(value)})`}>
            <text x={LEFT - 4} dy="0.35em">
              {value}
            </text>
            <path d={`M${LEFT} 0H${WIDTH}`} />
          </g>
        ))}
        <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
        {points.map(({ x, y }) => (
          <circle key={x} cx={x} cy={y} r="3" />
        ))}
      </svg>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
