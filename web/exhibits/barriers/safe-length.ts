import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Facts } from '../../src/model/facts.ts';

const ghost = ({ length }: Facts) => 2 ** 24 / length;
const haunted = ({ rule }: Facts) => !rule('wide-intercepts') && !rule('skip-leading-zero');

export default {
  order: 4,
  revision: 1,
  title: 'How long is too long?',
  headline: 'A shorter wall only moves its ghost further out',
  prose:
    'Make [wall 0](ghost?linedef) half as long, and its ghost stands twice as far away. It is harmless only while nobody can get within [a bullet’s range](gap) of that ghost. Shrink the wall until the player is safe, then walk east.',
  more: [
    'Here is the rule for mappers. Find the furthest that anyone can stand from wall 0, and add 2048 for a bullet’s range. Divide 16,777,216 by the result, and keep wall 0 shorter than that.',
    'A wall of 2048 is safe out to 6144 units, one of 1024 out to 14,336, and one of 512 out to 30,720. In the chart, the edge of safety is a smooth curve: nothing special happens at 2048.',
  ],
  staging: {
    camera: ({ east }) => [-east / 14, -3000, east + 200, 2300],
    speed: 1 / 16,
    labels: [{ text: ({ length }) => `wall 0, ${length} long`, at: { line: 'long' }, concept: 'ghost' }],
    marks: [
      {
        kind: 'span',
        from: [0, -2400],
        to: (facts) => [Math.min(ghost(facts) - 2048, facts.east), -2400],
        text: (facts) => `safe out to ${Math.floor(ghost(facts) - 2048)}`,
        concept: 'fixed',
        when: haunted,
      },
      {
        kind: 'span',
        from: (facts) => [ghost(facts) - 2048, -2400],
        to: (facts) => [Math.min(ghost(facts), facts.east), -2400],
        text: 'ghost in range',
        concept: 'gap',
        when: (facts) => haunted(facts) && ghost(facts) - 2048 < facts.east,
      },
    ],
  },
  ranges: {
    length: { label: 'Length', min: 512, max: 4096 },
    shooter_x: { label: 'Distance', min: 64, max: ({ east }) => east - 64 },
  },
  words: { east: 'Field {} wide' },
  handles: [
    { kind: 'y', label: 'shrink the wall', value: 'length', at: ({ length }) => [0, length / 2], scale: 2 },
    {
      kind: 'x',
      label: 'walk',
      value: 'shooter_x',
      at: ({ shooter_x }) => [shooter_x, 0],
      offset: [0, 30],
      grips: 'player',
    },
  ],
  controls: [
    { kind: 'stepper', value: 'length' },
    { kind: 'stepper', value: 'shooter_x' },
  ],
  fixes: ['boom', 'skip-leading-zero', 'wide-intercepts'],
  charts: [
    {
      kind: 'values',
      x: { value: 'shooter_x', label: 'distance from the wall', from: 100, to: 9400, step: 300 },
      y: { value: 'length', label: 'length', from: 1152, to: 4032, step: 192 },
    },
  ],
  presets: [
    {
      id: 'H3',
      label: 'Over 2048?',
      values: { length: 2047, shooter_x: 7000 },
      claim: {
        title: 'Nothing special happens at a length of 2048',
        caption: 'Wall 0 is only 2047 units long, and its ghost still stops a shot.',
        statement: 'Invisible barriers are commoner with walls over 2048 units long.',
        verdict: 'imprecise',
        note: 'Longer is worse, but nothing changes at 2048: this wall is 2047. The one length at which something new happens is [4096](#lost-wall).',
      },
      expect: {
        trace: { results: 'hit line long', 'hit.x': 8192 },
        bugs: ['ghost-hit'],
        sweeps: [{ value: 'length', from: 1600, to: 2560, step: 64, holds: [[1856, 2368]] }],
        under: { boom: { sweeps: [{ value: 'length', from: 2048, to: 4096, step: 256, holds: [] }] } },
      },
      contrast: {
        label: 'a wall 1792 long',
        values: { length: 1792 },
        expect: { trace: { results: 'hit nothing' }, bugs: [] },
      },
    },
    {
      id: 'H5',
      label: 'Under 2048?',
      values: { length: 2048 },
      claim: {
        title: 'A shorter wall 0 helps, up to a point',
        caption: 'With wall 0 at 2048 units, a shot from 4000 away falls short of the ghost.',
        statement: 'Keeping wall 0 (linedef 0) under 2048 units long greatly reduces the problem.',
        verdict: 'imprecise',
        note: 'It helps, but only for shooters within 6144 units of that wall.',
      },
      expect: {
        trace: { results: 'hit nothing' },
        bugs: [],
        sweeps: [{ value: 'length', from: 2048, to: 3072, step: 1024, holds: [[3072, 3072]] }],
      },
      contrast: {
        label: '6145 from the wall',
        values: { shooter_x: 6145 },
        expect: {
          trace: { results: 'hit line long', 'hit.x': 8188 },
          bugs: ['ghost-hit'],
          sweeps: [{ value: 'shooter_x', from: 6140, to: 6150, holds: [[6145, 6150]] }],
          under: { boom: { trace: { results: 'hit nothing' } } },
        },
      },
    },
    {
      id: 'far',
      label: 'Even 1024 has a ghost',
      values: { length: 1024, shooter_x: 14337, east: 17000 },
      expect: {
        trace: { results: 'hit line long', 'hit.x': 16380 },
        sweeps: [{ value: 'shooter_x', from: 14334, to: 14338, holds: [[14337, 14338]] }],
      },
    },
  ],
} satisfies Exhibit;
