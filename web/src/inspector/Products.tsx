import type { EngineEvent } from '../engine/types.ts';
import { formatNumber } from '../model/words.ts';

/** The first `toLocaleString` stalls the page while the browser loads its locale data. */
const grouped = (whole: number) =>
  String(whole)
    .replace(/\B(?=(\d{3})+$)/g, ',')
    .replace('-', '−');

/** An intercept's two products as they should be, beside what 32 bits kept of them. */
export function Products({ event }: { event: EngineEvent<'intercept'> }) {
  const rows = [
    ['top', grouped(event.trueNumerator), grouped(event.numerator)],
    ['bottom', grouped(event.trueDenominator), grouped(event.denominator)],
    [
      'ratio',
      formatNumber(event.trueNumerator / event.trueDenominator, 3),
      formatNumber(event.numerator / event.denominator, 3),
    ],
  ];
  return (
    <table class="products">
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">Part of the fraction</span>
          </th>
          <th scope="col">true</th>
          <th scope="col">in 32 bits</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, whole, wrapped]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{whole}</td>
            <td class={whole === wrapped ? '' : 'wrapped'}>{wrapped}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
