import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 1,
  revision: 1,
  title: 'The ghost wall',
  headline: 'A bullet stops on a wall that is not there',
  prose:
    'Every [bullet](gap?hitscan) is tested against [linedef 0](ghost?linedef), however far away it is. If that line is long and distant, the sum [overflows](?overflow) and a [ghost](ghost) of it appears in the open. Stretch the line and watch the ghost move.',
  more: [
    'Two faults meet here. Every list in the [blockmap](?blockmap) begins with a 0, which the engine reads as linedef 0. And `P_InterceptVector` multiplies the line’s length by its distance in 32 bits, which is not enough.',
    'The ghost stands 16,777,216 ÷ length units from the real line. [Boom](?boom) skips the leading 0; [MBF21](?mbf21) also does the sum in 64 bits. Either is enough here.',
  ],
  staging: {
    camera: [-250, -2150, 7050, 2150],
    speed: 1 / 16,
    labels: [
      { text: 'linedef 0, {length} long', at: { line: 'long' }, concept: 'ghost' },
      { text: 'imp', at: { thing: 'imp' }, concept: 'thing' },
    ],
    eye: { at: ['trace_ended.x-160', 'trace_ended.y-60'], facing: 15 },
  },
  ranges: {
    length: { label: 'Length', min: 512, max: 3900 },
    heading: { label: 'Heading', min: 0, max: 359, unit: '°' },
    shooter_x: { label: 'Player x', min: 64, max: 6000 },
    shooter_y: { label: 'Player y', min: -1900, max: 1900 },
  },
  handles: [
    { kind: 'y', label: 'stretch linedef 0', value: 'length', at: [0, 'length/2'], scale: 2 },
    {
      kind: 'point',
      label: 'move the player',
      x: 'shooter_x',
      y: 'shooter_y',
      at: ['shooter_x', 'shooter_y'],
      offset: [-22, 22],
      grips: 'player',
    },
    { kind: 'heading', label: 'aim', value: 'heading', around: ['shooter_x', 'shooter_y'], distance: 2400 },
  ],
  controls: [
    { kind: 'replay', label: 'Shoot' },
    { kind: 'stepper', value: 'length' },
    { kind: 'stepper', value: 'shooter_x' },
  ],
  fixes: ['boom', 'skip-leading-zero', 'wide-intercepts'],
  charts: [{ kind: 'ghosts', shooter: 'player', heading: 'heading', x: 'shooter_x', y: 'shooter_y' }],
  presets: [{ id: 'short', label: 'A line of 2048', values: { length: 2048 } }],
} satisfies Exhibit;
