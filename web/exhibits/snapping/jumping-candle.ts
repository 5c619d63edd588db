import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 1,
  revision: 1,
  title: 'The jumping candle',
  headline: 'A lift that never touches the candle moves it',
  prose:
    'When the [lift](mover) moves, Doom sets every thing in its [blockbox](block?blockbox) on the highest floor that its box overlaps. The [candle](thing) overlaps a ledge, so up it goes. Move the lift yourself, then drag the grid until the candle stays down.',
  more: [
    'Two rules disagree. When a map starts, a thing takes the floor under its *centre*. Ever after, `P_ThingHeightClip` gives it the highest floor under its whole [box](?box). Nothing notices until some [sector](?sector) nearby moves.',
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
    eye: { at: [120, 48], facing: 18 },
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
    { id: 'moved', label: 'The grid 64 further west', shift: [112, 112] },
    { id: 'clear', label: 'Clear of the ledge', values: { candle_x: 342 } },
  ],
} satisfies Exhibit;
