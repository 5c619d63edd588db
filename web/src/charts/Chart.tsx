import type { ComponentType } from 'preact';
import { GhostsChart } from './GhostsChart.tsx';
import { HeadingsChart } from './HeadingsChart.tsx';
import { HeightsChart } from './HeightsChart.tsx';
import { OriginsChart } from './OriginsChart.tsx';
import type { ChartProps } from './types.ts';
import { ValuesChart } from './ValuesChart.tsx';
import './charts.css';

const charts = {
  headings: HeadingsChart,
  values: ValuesChart,
  ghosts: GhostsChart,
  origins: OriginsChart,
  heights: HeightsChart,
};

export default function Chart(props: ChartProps) {
  const Kind = charts[props.spec.kind] as ComponentType<ChartProps>;
  return <Kind {...props} />;
}
