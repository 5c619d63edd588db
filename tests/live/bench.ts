/** A tic of live play must cost no more after an hour than at the start. */
import { TICS_PER_SECOND } from '../../web/src/model/pacing.ts';
import { COVER, open } from './support.ts';

const [HOUR, BATCH, TURNS] = [3600 * TICS_PER_SECOND, 20 * TICS_PER_SECOND, 31];
const MOST_RATIO = 1.5;

/** The player stays in cover, and starts again on dying, so the game is as busy late as early. */
function millisecondsPerTic(game, tics: number): number {
  const started = performance.now();
  for (let tic = 0; tic < tics; tic++) game.tic({ uses: game.status.isDead });
  return (performance.now() - started) / tics;
}

const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1];

const old = await open(COVER);
millisecondsPerTic(old, HOUR);
const [early, late] = [[], []];
for (let turn = 0; turn < TURNS; turn++) {
  early.push(millisecondsPerTic(await open(COVER), BATCH));
  late.push(millisecondsPerTic(old, BATCH));
}
const ratio = median(late) / median(early);
const [first, last] = [early, late].map((each) => (median(each) * 1000).toFixed(1));
console.log(`live play: ${first} µs a tic at the start, ${last} µs after an hour: ${ratio.toFixed(2)}×`);
if (ratio > MOST_RATIO) throw new Error(`late tics may cost at most ${MOST_RATIO}× early ones`);
