/** Compares a run with what its preset expects. */
import { factsOf, holds } from '../../web/src/model/facts.ts';
import { applyVariation } from '../../web/src/model/scene-text.ts';
import { mustRun } from '../engine/support.ts';
import { readTrace } from './trace.ts';

function matches(found, wanted) {
  if (typeof wanted !== 'number' || typeof found !== 'number') return found === wanted;
  const decimals = String(wanted).split('.')[1]?.length ?? 0;
  return Math.abs(found - wanted) < 0.5 / 10 ** decimals;
}

function follows(found, [wanted, ...rest]) {
  if (wanted === undefined) return found.length === 0;
  if (wanted === '...') return [...found.keys(), found.length].some((skip) => follows(found.slice(skip), rest));
  return matches(found[0], wanted) && follows(found.slice(1), rest);
}

const show = (value) => JSON.stringify(value, (_, part) => (typeof part === 'number' ? Number(part.toFixed(4)) : part));
const complaint = (subject, found, wanted) => `${subject} is ${show(found)}, not ${JSON.stringify(wanted)}`;

function stretches(engine, run, { value, from, to, step = 1, when = ({ bugs }) => bugs }) {
  const { x, y } = run.blockmap.shift;
  const found = [];
  let open = null;
  for (let index = 0; from + index * step <= to + step / 2; index++) {
    const at = Number((from + index * step).toFixed(6));
    const variation = { shift_x: { shift: [at, y] }, shift_y: { shift: [x, at] } }[value] ?? {
      values: { [value]: at },
    };
    if (!holds(when, mustRun(engine, applyVariation(run.text, variation)))) open = null;
    else if (open) open[1] = at;
    else {
      open = [at, at];
      found.push(open);
    }
  }
  return found;
}

/** One sentence for each way in which the run departs from the outcome. */
export function departures(engine, run, { trace = {}, bugs, facts = [], sweeps = [] }) {
  const complaints = [];
  const readings = readTrace(run.trace(), run);
  for (const [key, wanted] of Object.entries(trace)) {
    const found = readings(key);
    if (!follows(found, Array.isArray(wanted) ? wanted : ['...', wanted]))
      complaints.push(complaint(key, found, wanted));
  }
  const kinds = [...new Set(run.incidents.map(({ kind }) => kind))].sort();
  if (bugs && String(kinds) !== String(bugs.toSorted())) complaints.push(complaint('bugs', kinds, bugs));
  for (const [question, wanted] of facts) {
    const found = question(factsOf(run));
    if (!matches(found, wanted)) complaints.push(complaint(question, found, wanted));
  }
  for (const sweep of sweeps) {
    const found = stretches(engine, run, sweep);
    if (show(found) !== show(sweep.holds))
      complaints.push(complaint(`the sweep of ${sweep.value}`, found, sweep.holds));
  }
  return complaints;
}
