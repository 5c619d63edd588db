import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { engineOn } from '../../web/src/engine/engine.ts';
import { loadFullEngine } from '../../web/src/engine/full.ts';
import { loadEngine } from '../../web/src/engine/index.ts';
import { exportWad, openWad } from '../../web/src/engine/wad.ts';
import { field, ledge, mustRun, newCore, range, sceneFiles } from '../engine/support.ts';

const engine = await loadFullEngine();
const run = (text, options?) => mustRun(engine, text, options);
const longScene = `${ledge}at 100 every 400 plane mover floor up 1 0\nat 300 every 400 plane mover floor down 1 -100\nat 5 every 90 launch imp player 10\nend 3000`;

/** Every state of a thing or sector that a trace prints, with the frame that it ends. */
function statesIn(trace) {
  const states = new Map();
  let [tic, waitedUntil] = [0, 0];
  for (const [kind, id, ...values] of trace.split('\n').map((line) => line.split(' '))) {
    if (kind === '>') tic = waitedUntil;
    if (kind === '>' && (id === 'tic' || id === 'walk')) waitedUntil += Number(values[0] ?? 1);
    if (kind === 'tic') tic = Number(id);
    if (kind === 'thing' || kind === 'sector') states.set(`${kind} ${id} ${tic}`, values.slice(0, 6).join(' '));
  }
  return states;
}

function stateOf(run, key, printed) {
  const [kind, id, tic] = key.split(' ');
  const frame = run.frame(Number(tic));
  const raw = (part, fields) => fields.map((field) => part[field] * 65536);
  if (kind === 'sector') return raw(frame.sectors[id], ['floor', 'ceiling']).join(' ');
  const thing = frame.things[id];
  return thing
    ? [...raw(thing, ['x', 'y', 'z', 'floor', 'ceiling']), thing.status].join(' ')
    : printed.replace(/\w+$/, 'removed');
}

const first = await loadEngine();

// The first module has no tracer, so its frames are compared with the trace.
test.each(sceneFiles('web/exhibits', 'tests'))('native and WebAssembly builds agree on %s', (path) => {
  const text = readFileSync(path, 'utf8');
  for (const rules of [undefined, 'boom', 'mbf']) {
    const native = spawnSync('build/buglab', ['run', ...(rules ? ['--rules', rules] : []), path], {
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    });
    const { run: traced, error } = engine.run(text, { rules });
    if (native.status !== 0) {
      expect(native.stderr).toContain(error.needsMap?.name ?? error.message);
      continue;
    }
    expect(traced.trace()).toBe(native.stdout);
    const [small, states] = [mustRun(first, text, { rules }), [...statesIn(native.stdout)]];
    expect(states.map(([key, printed]) => [key, stateOf(small, key, printed)])).toEqual(states);
    expect(small.find(['trace-ended'])).toEqual(traced.find(['trace-ended']));
  }
});

describe('a run', () => {
  test('names its parts and takes options in place of the text', () => {
    const it = run(ledge, { values: { x: 285, kind: 'imp' }, rules: 'boom+torque', shift: { x: 5, y: 9 } });
    expect(it).toMatchObject({
      endTic: 60,
      cutShort: false,
      replayable: false,
      player: 0,
      values: { x: 285, kind: 'imp' },
    });
    expect(it.rules).toEqual(engine.rules('BOOM+torque'));
    expect(it.blockmap).toMatchObject({ x: -5, y: -9, shift: { x: 5, y: 9 }, columns: 6, rows: 3 });
    expect(it.things.map(({ name, type }) => `${name} ${type.name}`)).toEqual(['player player', 'it imp']);
    expect(it.level.sectors[1]).toMatchObject({
      name: 'mover',
      sourceLine: 6,
      blockbox: { west: 0, east: 2, south: 0, north: 2 },
    });
    expect(it.level.sectors.map(({ outline }) => outline.map((loop) => loop.length))).toEqual([[4, 4, 4], [4], [4]]);
    expect(it.blockmap.list(0, 0)[0]).toBe(0);
    expect(it.blockmap.list(-1, 0)).toEqual([]);
    expect(it.sectorAt(310, 100)).toBe(2);
    expect(run(it.flatText, { rules: 'boom+torque', shift: { x: 5, y: 9 } }).trace()).toBe(it.trace());
    expect(run(ledge).replayable).toBe(true);
    expect(engine.rules('doom')).toBeUndefined();
  });

  test('ties events and new things to their actions', () => {
    const it = run(`${range}at 2 kill gun\nat 3 step gun 8 0`);
    expect(it.actions.map(({ tic, command, result }) => [tic, command, result])).toEqual([
      [0, 'launch', 'done'],
      [2, 'kill', 'done'],
      [3, 'step', 'skipped'],
    ]);
    expect(it.things[2]).toMatchObject({ name: 'shot', bornAt: 0, action: 0 });
    expect(it.start.things[2]).toBeUndefined();
    expect(it.events(0)[0]).toMatchObject({ kind: 'missile-launched', action: 0, fromY: 100, dy: -1310700 / 65536 });
    expect(it.events(1).at(-1)).toMatchObject({
      kind: 'move-tried',
      function: 'P_TryMove',
      tic: 1,
      action: -1,
      result: 'ok',
    });
    expect(it.events(1, true).map(({ kind }) => kind)).toContain('box-tested');
    expect(it.find(['killed'])).toMatchObject([{ tic: 2, action: 1, thing: 1 }]);
  });

  test('gives both products of an intercept exactly', () => {
    expect(run(field).find(['intercept'])[0]).toMatchObject({
      line: 0,
      leading: true,
      trueNumerator: -3670016000,
      numerator: 624951296,
      trueDenominator: 1073725440,
      denominator: 1073725440,
      fraction: 38144 / 65536,
    });
  });

  test('gives the same answers in any order, even after other runs have displaced it', () => {
    const inOrder = run(longScene);
    const expected = Array.from({ length: 3001 }, (_, tic) => [inOrder.frame(tic), inOrder.events(tic, true)]);
    const jumping = run(longScene);
    const visit = fc.tuple(fc.nat(3000), fc.nat(12));
    const property = fc.property(visit, ([tic, others]) => {
      for (let i = 0; i < others; i++) run(range);
      expect([jumping.frame(tic), jumping.events(tic, true)]).toEqual(expected[tic]);
    });
    fc.assert(property, { seed: 1 });
    expect(jumping.track(3)).toEqual(expected.map(([frame]) => frame.things[3]));
    expect(jumping.trackSector(1)).toEqual(expected.map(([frame]) => frame.sectors[1]));
    expect(jumping.frame(Infinity)).toEqual(expected[3000][0]);
    expect(jumping.frame(Number.NaN)).toEqual(expected[0][0]);
  });

  test('shares what did not change between frames', () => {
    const it = run(ledge);
    const [before, after] = [it.frame(5), it.frame(6)];
    expect(after.things[1]).toBe(before.things[1]);
    expect(after.sectors[1]).not.toBe(before.sectors[1]);
  });

  test('keeps any title as text', () => {
    const title = 'a "quoted" \\ <b>é</b> 火';
    expect(run(`${ledge}title ${title}`).title).toBe(title);
  });
});

describe('bad input', () => {
  test.each([
    [`${ledge}thing ghost nobody 1 1`, {}, 12, 'nobody'],
    ['', {}, undefined, 'scene'],
    [ledge, { rules: 'quake' }, 0, 'quake'],
    [ledge, { values: { x: '1 kind=imp' } }, 0, 'one word'],
    [ledge, { values: { x: Number.NaN } }, undefined, ''],
    [ledge, { shift: { x: -1, y: 0 } }, 0, '0 to 127'],
  ])('is refused with its line: case %#', (text, options, line, words) => {
    const { error } = engine.run(text, options);
    expect(error.message).toContain(words);
    if (line !== undefined) expect(error.line).toBe(line);
  });

  test('never throws', () => {
    const damage = fc.tuple(fc.nat(ledge.length), fc.nat(8), fc.string({ unit: 'binary', maxLength: 4 }));
    const property = fc.property(damage, ([at, cut, added]) => {
      const { run, error } = engine.run(ledge.slice(0, at) + added + ledge.slice(at + cut));
      expect(error?.message ?? run.trace()).toMatch(/^(?!the engine failed)./);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test('that is too much work is cut short, and stays so when it is run again', () => {
    const hurried = engineOn(newCore('core', { askAfterMs: 0, stopAfterMs: Infinity }));
    const it = mustRun(hurried, longScene);
    expect(it.cutShort).toBe(true);
    expect(it.endTic).toBeLessThan(300);
    for (let i = 0; i < 10; i++) mustRun(hurried, range);
    expect(it.frame(3000)).toEqual(run(longScene).frame(it.endTic));
  });

  test('that will not stop is stopped, and earlier runs survive', () => {
    const limits = { askAfterMs: Infinity, stopAfterMs: Infinity };
    const strict = engineOn(newCore('core', limits));
    const earlier = mustRun(strict, ledge);
    limits.stopAfterMs = -1;
    expect(strict.run(longScene).error.message).toBe('this scene is too much work to run');
    limits.stopAfterMs = Infinity;
    expect(earlier.frame(30).sectors[1].floor).toBe(-30);
  });

  test.each([
    ['a bullet', 'at 0 hitscan player 0', 'imp 100'],
    ['a moving floor', 'at 0 plane mover floor down 1 -100', 'candle 245'],
  ])('can be stopped inside one tic, as when %s meets a crowd', (_, action, kindAndX) => {
    const strict = engineOn(newCore('core', { askAfterMs: Infinity, stopAfterMs: -1 }));
    const crowdOf = (count) =>
      ledge.replace(/at 0.*/s, () => {
        const things = Array.from({ length: count }, (_, i) => `thing c${i} ${kindAndX} 160\n`);
        return `${things.join('')}${action}\nend 1`;
      });
    expect(strict.run(crowdOf(10)).error).toBeUndefined();
    expect(strict.run(crowdOf(1000)).error?.message).toBe('this scene is too much work to run');
  });
});

test('memory does not grow', () => {
  const core = newCore('core');
  const own = engineOn(core);
  const use = (rounds) => {
    for (let i = 0; i < rounds; i++) {
      const it = mustRun(own, ledge, { values: { x: 280 + (i % 20) }, rules: 'boom' });
      for (const part of [it.level, it.things, it.actions, it.incidents, it.frame(9), it.events(3, true), it.track(1)])
        expect(part).toBeDefined();
      own.run(`${ledge}nonsense`);
    }
  };
  use(100);
  const before = core.memoryBytes;
  use(800);
  expect(core.memoryBytes).toBe(before);
});

describe('WAD files', () => {
  test('an exported scene runs the same as a map of that file', async () => {
    const original = run(ledge, { shift: { x: 30, y: 40 } });
    const { wad: bytes, leftOut } = await exportWad(original);
    expect(leftOut).toEqual([expect.stringContaining('plane mover')]);
    const wad = await openWad(bytes);
    expect(wad.maps).toEqual(['MAP01']);
    const text = `scene 1\nmap MAP01 ${wad.hash}\nat 0 plane 1 floor down 1 -100\nend 60`;
    const onMap = run(text, { wad });
    expect(onMap.trace()).toBe(original.trace());
    expect(onMap.incidents).toEqual(original.incidents);
    expect(run(`${text}\nend 70`, { wad }).level).toBe(onMap.level);
    expect(run(ledge, { wad }).map).toBeUndefined();

    expect(engine.run(text).error.needsMap).toEqual({ name: 'MAP01', hash: wad.hash });
    expect(engine.run(text.replace(wad.hash, '00000000'), { wad }).error).toMatchObject({
      message: expect.stringContaining('another file'),
    });
    expect(engine.run(text.replace('MAP01', 'MAP02'), { wad }).error.message).toContain('MAP02');
  });

  test('a patch in the file applies, and the run is then only modelled', async () => {
    const { wad: plain } = await exportWad(run(ledge, { values: { kind: 'imp' } }));
    const patch = new TextEncoder().encode('Patch File for DeHackEd v3.0\n\nThing 12 (Imp)\nWidth = 327680\n');
    const [before, after] = await Promise.all([plain, zipSync({ 'map.wad': plain, 'slim.deh': patch })].map(openWad));
    const on = (wad) => run(`scene 1\nmap MAP01 ${wad.hash}\nat 0 plane 1 floor down 1 -9`, { wad });
    expect(on(before)).toMatchObject({ replayable: true, incidents: [{ kind: 'snap' }] });
    expect(on(after)).toMatchObject({ replayable: false, incidents: [] });
    expect(on(after).things[1].type).toMatchObject({ name: 'imp', radius: 5 });
  });

  test('anything else is refused', async () => {
    await expect(openWad(new TextEncoder().encode('not a map at all'))).rejects.toThrow(/WAD/);
  });
});
