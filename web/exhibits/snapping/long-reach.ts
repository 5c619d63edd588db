import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';

const jumps: Outcome = { trace: { 'candle.z': [0, 64] }, bugs: ['snap'] };
const stays: Outcome = { trace: { 'candle.z': [0], 'lift.floor': 0 }, bugs: [] };
const under = { boom: stays, mbf: stays };
const twoSectors = {
  label: 'two separate lifts',
  values: { split: 1 },
  expect: { ...stays, trace: { ...stays.trace, 'twin.floor': 0 } },
};

export default {
  order: 4,
  revision: 1,
  title: 'A long reach',
  headline: 'A lift in two pieces disturbs everything between',
  prose:
    'The mapper made these two [lifts](mover) as one piece of floor. When it moves, Doom checks one [rectangle of squares](block?blockbox) round the whole of it. The [candle](thing) is far from both lifts, but inside that rectangle. Drag the far piece west until the candle is outside.',
  more: [
    'Mappers often join distant areas into one [sector](?sector), so that they move together or carry sound. If the pieces lie in opposite corners of a map, every thing on the map is checked whenever they move. Moving the grid cannot help, which is why the chart is all one colour.',
    'Two separate sectors can be worked by one switch just as well, and then each gets a small rectangle of its own.',
  ],
  subject: { thing: 'candle', sector: 'lift' },
  verdicts: [
    {
      when: ({ bugs }) => !bugs,
      bug: false,
      text: 'The candle stays on the floor',
      why: 'It is outside the lift’s squares, so it is never checked. Keep the lift as one, and drag its far piece east.',
    },
  ],
  staging: {
    camera: ({ annex }) => [-20 - annex, -52, 852, 308],
    side: { from: [0, 192], to: [832, 192], heights: [0, 112] },
    layers: { grid: true, blockbox: true },
    speed: 1 / 4,
    hold: 4,
    labels: [
      { text: 'lift', at: [96, 192], concept: 'mover' },
      { text: 'ledge', at: [548, 192], concept: 'ledge' },
      { text: 'candle', at: { thing: 'candle' }, concept: 'thing' },
      { text: 'new corridor', at: ({ annex }) => [-annex / 2, 32], when: ({ annex }) => annex },
    ],
  },
  ranges: {
    far_x: { label: 'Far piece', min: 144, max: 752 },
    annex: { label: 'Corridor', min: 0, max: 256, step: 8 },
  },
  handles: [
    { kind: 'x', label: 'drag the far piece', value: 'far_x', at: ({ far_x }) => [far_x + 32, 32], offset: [0, 16] },
  ],
  controls: [
    {
      kind: 'choice',
      label: 'Shape',
      value: 'shape',
      options: [
        ['pieces', 'Two pieces'],
        ['ell', 'An L'],
      ],
    },
    { kind: 'toggle', label: 'Two separate lifts', value: 'split' },
    { kind: 'stepper', value: 'annex' },
  ],
  fixes: ['boom', 'touch-lists'],
  charts: [{ kind: 'origins' }],
  presets: [
    {
      id: 'S14',
      label: 'Two pieces',
      claim: {
        title: 'Two distant pieces share one huge rectangle',
        caption: 'The shaded squares stretch from one piece of the lift to the other, and a candle between them jumps.',
        statement:
          'When a moving floor is in pieces that lie far apart, Doom checks one [rectangle](block?blockbox) that covers everything between them.',
        verdict: 'true',
      },
      expect: { ...jumps, under },
      contrast: twoSectors,
    },
    {
      id: 'S15',
      label: 'The crook of an L',
      values: { shape: 'ell' },
      claim: {
        title: 'An L-shaped lift reaches into its own corner',
        caption: 'The shaded squares fill the crook of an L-shaped lift, and a candle there jumps.',
        statement: 'A moving floor with a bend or a hollow in its outline reaches too far in the same way.',
        verdict: 'true',
      },
      expect: { ...jumps, under },
      contrast: twoSectors,
    },
    {
      id: 'S16',
      label: 'An edit somewhere else',
      values: { far_x: 310, annex: 64 },
      claim: {
        title: 'An edit elsewhere can cause or cure a snap',
        caption: 'A new corridor has moved the grid, so the candle is outside the lift’s squares and stays down.',
        statement:
          'The [grid](?blockmap) starts at the map’s south-west corner, so building there causes or cures snaps elsewhere.',
        verdict: 'true',
        note: 'A corridor 64 long cures this one. At 128 the grid is back where it was, and so is the bug.',
      },
      expect: {
        ...stays,
        sweeps: [
          {
            value: 'annex',
            from: 0,
            to: 128,
            holds: [
              [0, 41],
              [106, 128],
            ],
          },
        ],
        under,
      },
      contrast: { label: 'a corridor 128 long', values: { annex: 128 }, expect: { ...jumps, under } },
    },
  ],
} satisfies Exhibit;
