import { describe, expect, test } from 'vitest';
import { loadEngine } from '../../web/src/engine/index.ts';
import { field, ledge, mustRun, range } from '../engine/support.ts';

const engine = await loadEngine();
const incidents = (text, values = {}, rules = 'vanilla') => mustRun(engine, text, { values, rules }).incidents;

describe('a wall is crossed', () => {
  test('at some distances only, and not under MBF', () => {
    expect(incidents(range)).toMatchObject([
      { kind: 'wall-crossed', tic: 5, thing: 2, twoSided: false, emerged: true },
    ]);
    expect(incidents(range, { distance: 110 })).toEqual([]);
    expect(incidents(range, {}, 'mbf')).toEqual([]);
  });

  test('without emerging if the far face stops the shot', () => {
    expect(incidents(range, { thickness: 30 })).toMatchObject([{ emerged: false }]);
  });

  test('and emerged from if the shot strikes someone just behind it', () => {
    const covered = range.replace('player 900 250', 'player 0 -44');
    expect(incidents(covered)).toMatchObject([{ emerged: true }]);
  });

  test('once for a thin door, and never for a thick one', () => {
    expect(incidents(range, { door: 1, thickness: 2 })).toMatchObject([{ twoSided: true, emerged: true }]);
    expect(incidents(range, { door: 1, thickness: 8 })).toEqual([]);
    expect(incidents(range.replace('ceiling 0', 'ceiling 100'), { door: 1, thickness: 2 })).toEqual([]);
  });
});

describe('a bullet', () => {
  test('hits the ghost of linedef 0', () => {
    const [ghost, ...rest] = incidents(field);
    expect(ghost).toMatchObject({
      kind: 'ghost-hit',
      line: 0,
      x: 536607580 / 65536,
      leading: true,
      numeratorWrapped: true,
    });
    expect([ghost.trueDistance, ghost.distance, ghost.gap].map(Math.round)).toEqual([-7000, 1192, 8188]);
    expect(rest).toEqual([]);
    expect(incidents(field, {}, 'boom')).toEqual([]);
    expect(incidents(field, { x: 500, heading: 180 })).toEqual([]);
  });

  test('loses a wall longer than 4096', () => {
    const shot = { x: 500, heading: 180 };
    const [lost] = incidents(field, { ...shot, length: 4097 });
    expect(lost).toMatchObject({ kind: 'lost-wall', line: 0, denominatorWrapped: true });
    expect(lost.x).toBeCloseTo(0);
    expect(incidents(field, { ...shot, length: 4096 })).toEqual([]);
    expect(incidents(field, { ...shot, length: 4097 }, 'mbf21')).toEqual([]);
  });
});

describe('a plane', () => {
  const closet = { kind: 'imp', x: 270, ceiling: 48 };
  const inCloset = ledge
    .replace('floor 64', 'floor 0')
    .replace('room floor 0 ceiling ceiling', 'room floor 0 ceiling 128')
    .replace('rect 300', 'rect 245');
  const moving = (text, plane) => text.replace('floor down 1 -100', plane);

  test('is wrongly blocked from afar, in one spell', () => {
    expect(incidents(inCloset, closet)).toMatchObject([
      {
        kind: 'wrong-block',
        tic: 1,
        lastTic: 60,
        thing: 1,
        sector: 1,
        opening: true,
        remote: true,
        gap: 48,
        height: 56,
      },
    ]);
    expect(incidents(inCloset, { ...closet, ceiling: 56 })).toEqual([]);
    expect(incidents(inCloset, closet, 'boom')).toEqual([]);
  });

  test('is rightly blocked by what stands under it, and wrongly by what is stuck beside it', () => {
    const door = moving(inCloset, 'ceiling down 8 0');
    expect(incidents(door, { ...closet, x: 180 })).toEqual([]);
    expect(incidents(door, { ...closet, x: 250 })).toMatchObject([
      { opening: false, remote: false, stuckElsewhere: true, isCeiling: true },
    ]);
  });

  test('crushes from afar', () => {
    expect(incidents(moving(inCloset, 'ceiling down 1 100 crush'), closet)).toMatchObject([
      { kind: 'remote-crush', thing: 1 },
    ]);
  });

  test('snaps a thing up to a ledge, but carrying one is no bug', () => {
    const run = mustRun(engine, ledge);
    expect(run.incidents).toMatchObject([{ kind: 'snap', tic: 1, from: 0, to: 64, remote: true, other: -1 }]);
    expect(run.level.lines[run.incidents[0].line]).toMatchObject({ x1: 300, x2: 300 });
    expect(incidents(ledge, { x: 280 })).toEqual([]);
    expect(incidents(ledge, { x: 180 })).toEqual([]);
  });

  test('makes a thing flicker while a solid one comes and goes', () => {
    const visit = `${ledge}at 10 place player 270 160\nat 20 place player 48 160`;
    expect(incidents(visit).map(({ kind, tic, to, other }) => [kind, tic, to, other])).toEqual([
      ['snap', 1, 64, -1],
      ['snap', 11, 0, 0],
      ['flicker', 11, 0, 0],
      ['snap', 21, 64, -1],
      ['flicker', 21, 64, -1],
    ]);
    expect(incidents(visit, {}, 'vanilla+non-solid-passes')).toHaveLength(1);
  });

  test('leaves behind what it cannot find or will not lift', () => {
    expect(incidents(ledge, { kind: 79, x: 180 })).toMatchObject([{ kind: 'left-hanging', tic: 1, noBlockmap: true }]);
    expect(incidents(ledge, { kind: 24, x: 180 })).toEqual([]);
    expect(incidents(moving(ledge, 'ceiling up 1 160'), { kind: 59, x: 180 })).toMatchObject([
      { kind: 'left-hanging', isCeiling: true },
    ]);
  });
});
