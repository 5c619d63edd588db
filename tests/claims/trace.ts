/** Reads a printed trace, as the oracle or `buglab run` gives it, into the history of each named quantity. */

const THING_FIELDS = ['x', 'y', 'z', 'floor', 'ceiling'];
const units = (raw) => Number(raw) / 65536;

const nameOf = (parts, id) => parts[id]?.name || id;
const thingName = (run, id) => (Number(id) === run.player ? 'player' : nameOf(run.things, id));

/** A trace prints only changes, so the first readings come from the level as loaded. */
function noteStart(run, note) {
  for (const thing of run.start.things.filter(Boolean)) {
    const name = thingName(run, thing.id);
    for (const field of THING_FIELDS) note(`${name}.${field}`, thing[field]);
    note(`${name}.state`, thing.status);
    if (thing.status === 'alive') note(`${name}.health`, thing.health);
  }
  for (const { id, floor, ceiling } of run.level.sectors) {
    note(`${nameOf(run.level.sectors, id)}.floor`, floor);
    note(`${nameOf(run.level.sectors, id)}.ceiling`, ceiling);
  }
}

function noteResult(run, [command, outcome, id, ...place], note) {
  const part = id && (outcome === 'thing' ? thingName(run, id) : nameOf(run.level.lines, id));
  note('results', [command, outcome, part].filter(Boolean).join(' '));
  for (const [index, raw] of place.entries()) note(`hit.${THING_FIELDS[index]}`, units(raw));
}

function noteLine(run, words, note) {
  const [kind, id, ...rest] = words;
  if (kind === 'thing') {
    const name = thingName(run, id);
    for (const [index, field] of THING_FIELDS.entries()) note(`${name}.${field}`, units(rest[index]));
    note(`${name}.state`, rest[5]);
    if (rest[6]) note(`${name}.health`, Number(rest[6]));
  } else if (kind === 'sector') {
    note(`${nameOf(run.level.sectors, id)}.floor`, units(rest[0]));
    note(`${nameOf(run.level.sectors, id)}.ceiling`, units(rest[1]));
  } else if (kind === 'plane') note(`${nameOf(run.level.sectors, id)}.mover`, rest[1]);
  else if (!['level', '>', 'new', 'slope'].includes(kind)) noteResult(run, words, note);
}

/** `run` supplies the names. Gives a function from a key, such as `candle.z@3`, to its different readings in order. */
export function readTrace(trace, run) {
  const histories = new Map();
  let tic = 0;
  const note = (key, reading) => {
    if (!histories.has(key)) histories.set(key, []);
    if (histories.get(key).at(-1)?.reading !== reading) histories.get(key).push({ tic, reading });
  };
  noteStart(run, note);
  for (const words of trace
    .trimEnd()
    .split('\n')
    .map((line) => line.split(' '))) {
    if (words[0] === 'tic') tic = Number(words[1]);
    else noteLine(run, words, note);
  }
  return (key) => {
    const [name, until = Infinity] = key.split('@');
    return (histories.get(name) ?? []).filter((entry) => entry.tic <= Number(until)).map(({ reading }) => reading);
  };
}
