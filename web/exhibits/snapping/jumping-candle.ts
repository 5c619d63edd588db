import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';

const jumps: Outcome = { trace: { 'candle.z@3': [0], 'candle.z@4': [0, 64], 'candle.z': [0, 64] }, bugs: ['snap'] };
const stays: Outcome = { trace: { 'candle.z': [0] }, bugs: [] };

export default {
  order: 1,
  revision: 1,
  title: 'The jumping candle',
  headline: 'A lift that never touches the candle moves it',
  prose:
    'When the [lift](mover) moves, Doom sets every thing in its [blockbox](block?blockbox) on the highest floor that its [box](?box) overlaps. The [candle](thing) overlaps a ledge, so up it goes. Move the lift yourself, then drag the grid until the candle stays down.',
  more: [
    'Two rules disagree. When a map starts, a thing takes the floor under its *centre*. Ever after, `P_ThingHeightClip` gives it the highest floor under its whole box. Nothing notices until some [sector](?sector) nearby moves.',
    'A candle looks a few units wide, but its box is 40 across. Set one neatly against a wall, and it is already inside.',
    '“Nearby” means whole [blocks](?block), so it reaches between 32 and 160 units past the lift. [Boom](?boom) asks only the things that touch it.',
  ],
  subject: { thing: 'candle', sector: 'lift' },
  staging: {
    camera: [36, 20, 508, 204],
    side: { from: [48, 112], to: [496, 112], heights: [0, 112] },
    layers: { grid: true, blockbox: true },
    speed: 1 / 4,
    hold: 4,
    labels: [
      { text: 'lift', at: { sector: 'lift' }, concept: 'mover' },
      { text: 'ledge', at: [424, 112], concept: 'ledge' },
      { text: 'candle', at: { thing: 'candle' }, concept: 'thing' },
    ],
    eye: { at: [342, 34], facing: 110 },
  },
  ranges: { candle_x: { label: 'Candle', min: 280, max: 400 } },
  handles: [
    { kind: 'grid', label: 'drag the grid', at: [384, 96] },
    {
      kind: 'plane',
      label: 'move the lift',
      sector: 'lift',
      plane: 'floor',
      at: [208, 112],
      speed: 4,
      min: 0,
      max: 104,
    },
  ],
  controls: [
    { kind: 'action', label: 'Press the switch', commands: ['+3 trigger switch'], tics: 22, restart: true },
    { kind: 'shift' },
    { kind: 'stepper', value: 'candle_x' },
  ],
  fixes: ['boom', 'touch-lists'],
  charts: [{ kind: 'origins' }, { kind: 'heights', thing: 'candle', sectors: ['lift'] }],
  presets: [
    {
      id: 'S1',
      label: 'The jump',
      claim: {
        statement: 'When a lift or door moves, a thing nearby that cuts into a ledge jumps on top of it.',
        verdict: 'true',
        note: 'It takes one tic, and there is no limit to the height.',
      },
      expect: { ...jumps, under: { boom: stays, mbf: stays } },
      contrast: { label: 'the lift left alone', values: { running: 0 }, expect: stays },
    },
    {
      id: 'S9',
      label: 'Before anything moves',
      values: { running: 0, candle_x: 361 },
      claim: {
        statement: 'When a map starts, each thing takes the floor under its centre, whatever its box overlaps.',
        verdict: 'true',
        note: 'Nearly half of this candle’s box is inside the ledge.',
      },
      expect: { ...stays, under: { boom: 'same', mbf: 'same' } },
      contrast: {
        label: 'its centre over the ledge',
        values: { candle_x: 363 },
        expect: { trace: { 'candle.z': [64] }, bugs: [] },
      },
    },
    {
      id: 'S13',
      label: 'The edge of the blockbox',
      shift: [79, 112],
      claim: {
        statement:
          'Everything in the blockbox is updated, whether or not it touches the sector, and blocks are coarse.',
        verdict: 'true',
        note: 'The candle’s centre is one unit inside.',
      },
      expect: {
        ...jumps,
        sweeps: [{ value: 'shift_x', from: 0, to: 127, holds: [[16, 79]] }],
        under: { boom: stays, mbf: stays },
      },
      contrast: { label: 'the grid one unit west', shift: [80, 112], expect: stays },
    },
    {
      id: 'S17',
      label: 'In Boom',
      rules: 'boom',
      claim: {
        statement: 'Boom updates only the things that overlap the moving sector.',
        verdict: 'true',
        note: 'An overlap of one unit brings the jump back.',
      },
      expect: { ...stays, under: { mbf: 'same' } },
      contrast: {
        label: 'the lift reaching under the candle',
        values: { lift_east: 333 },
        expect: { ...jumps, under: { mbf: { trace: { 'candle.z@4': [0, 64] } } } },
      },
    },
  ],
} satisfies Exhibit;
