import { useComputed } from '@preact/signals';
import type { LiveStatus } from '../engine/live.ts';
import type { Session } from './session.ts';

type Count = [label: string, count: number, isBug: boolean];

function countsOf({ monsters, fired, through, hits, barriers, blocks, snaps, flickers }: LiveStatus): Count[] {
  const shots: Count[] = [
    ['Shots fired', fired, false],
    ['Came through', through, true],
    ['Then hit you', hits, true],
  ];
  const others: Count[] = [
    ['Bullets stopped in mid-air', barriers, true],
    ['Movers blocked', blocks, true],
    ['Things that jumped', snaps, true],
    ['Flickers', flickers, true],
  ];
  const shown = [...(monsters || fired ? shots : []), ...others.filter(([, count]) => count)];
  return shown.length > 0 ? shown : [['Bugs so far', 0, false]];
}

/** The bugs so far. It is rendered only when a number changes. */
export function Tally({ session }: { session: Session }) {
  const counts: Count[] = JSON.parse(useComputed(() => JSON.stringify(countsOf(session.status.value))).value);
  return (
    <dl class="live-tally" aria-label="Tally">
      {counts.map(([label, count, isBug]) => (
        <div key={label} class={isBug && count ? 'counted' : ''}>
          <dt>{label}</dt>
          <dd>{count}</dd>
        </div>
      ))}
    </dl>
  );
}
