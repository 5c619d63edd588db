import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';

const jumps: Outcome = { trace: { 'candle.z': [0, 64] }, bugs: ['snap'] };
const stays: Outcome = { trace: { 'candle.z': [0], 'lift.floor': 0 }, bugs: [] };
const under = { boom: stays, mbf: stays };
const twoSectors = {
  label: 'two sectors with one tag',
  values: { split: 1 },
  expect: { ...stays, trace: { ...stays.trace, 'twin.floor': 0 } },
};

export default {
  order: 4,
  revision: 1,
  title: 'A long reach',
  headline: 'A sector in two pieces disturbs everything between them',
  prose:
    'These two [lifts](mover) are one [sector](?sector), and a sector has only one [blockbox](block?blockbox): a rectangle round all of it. The [candle](thing) is far from both, but it is in the rectangle. Drag the far piece west until it is not.',
  more: [
    'Mappers often join distant areas into one sector, so that they move together or carry sound. If the pieces lie in opposite corners of a map, every thing on the map is checked on every tic that they move. No shift of the grid will help: the chart is one colour.',
    'Two sectors with the same tag move together just as well, and each gets a small blockbox of its own.',
  ],
  subject: { thing: 'candle', sector: 'lift' },
  staging: {
    camera: ['-20-annex', -52, 852, 308],
    side: { from: [0, 192], to: [832, 192], heights: [0, 112] },
    layers: { grid: true, blockbox: true },
    speed: 1 / 4,
    hold: 4,
    labels: [
      { text: 'lift', at: [96, 192], concept: 'mover' },
      { text: 'ledge', at: [548, 192], concept: 'ledge' },
      { text: 'candle', at: { thing: 'candle' }, concept: 'thing' },
      { text: 'new corridor', at: ['-annex/2', 32], when: 'annex' },
    ],
  },
  ranges: {
    far_x: { label: 'Far piece', min: 144, max: 752 },
    annex: { label: 'Corridor', min: 0, max: 256, step: 8 },
  },
  handles: [{ kind: 'x', label: 'drag the far piece', value: 'far_x', at: ['far_x+32', 32], offset: [0, 16] }],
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
    { kind: 'toggle', label: 'Separate sectors', value: 'split' },
    { kind: 'stepper', value: 'annex' },
  ],
  fixes: ['boom', 'touch-lists'],
  charts: [{ kind: 'origins' }],
  presets: [
    {
      id: 'S14',
      label: 'Two pieces',
      claim: {
        statement: 'A sector in pieces that lie far apart has one blockbox, which covers everything between them.',
        verdict: 'true',
      },
      expect: { ...jumps, under },
      contrast: twoSectors,
    },
    {
      id: 'S15',
      label: 'The crook of an L',
      values: { shape: 'ell' },
      claim: { statement: 'A concave sector overreaches in the same way.', verdict: 'true' },
      expect: { ...jumps, under },
      contrast: twoSectors,
    },
    {
      id: 'S16',
      label: 'An edit somewhere else',
      values: { far_x: 310, annex: 64 },
      claim: {
        statement:
          'The blockmap starts at the map’s south-west corner, so adding lines there makes or cures snaps elsewhere.',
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
