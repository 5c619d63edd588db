import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 1,
  revision: 1,
  title: 'The ghost wall',
  headline: 'A bullet stops on a wall that is not there',
  prose:
    'Every [bullet](gap?hitscan) is tested against [linedef 0](ghost?linedef), however far away it is. If that line is long and distant, the sum [overflows](?overflow) and a [ghost](ghost) of it appears in the open. Stretch the line and watch the ghost move.',
  more: [
    'A bullet is not a thing that flies. The engine draws a ray 2048 units long, works out how far along it each wall lies, and puts a [puff](?puff) at the nearest. Get one of those distances wrong, and the puff hangs in mid-air.',
    'Two harmless faults meet here. One sum has too few bits for a far-away wall, which should not matter, as far-away walls are never tested. And one wall is always tested, which should not matter, as the sum would say that it is far away. The next two exhibits take them in turn.',
  ],
  staging: {
    camera: ['-east/14', -2150, 'east+east/20', 2150],
    speed: 1 / 16,
    labels: [
      { text: 'linedef 0, {long.length} long', at: { line: 'long' }, concept: 'ghost' },
      { text: 'imp', at: { thing: 'imp' }, concept: 'thing' },
    ],
    eye: {
      at: ['at(end,trace_ended.x)-56*cos(heading+20)', 'at(end,trace_ended.y)-56*sin(heading+20)'],
      facing: 'heading+12',
    },
  },
  ranges: {
    length: { label: 'Length', min: 512, max: 3900 },
    heading: { label: 'Heading', min: 0, max: 359, unit: '°' },
    shooter_x: { label: 'Player x', min: 64, max: 'east-64' },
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
  presets: [
    {
      id: 'H1',
      label: 'A puff in mid-air',
      values: { length: 2048, shooter_x: 7000, east: 9600 },
      claim: {
        statement: 'In large open areas, bullets sometimes stop on nothing.',
        verdict: 'true',
        note: 'What it takes is distance from one line. The space in between need not be open.',
      },
      expect: {
        trace: { results: 'hit line long', 'hit.x': 8187.98, 'hit.y': 0.45, 'imp.health': 60 },
        bugs: ['ghost-hit'],
        under: { boom: { trace: { results: 'hit thing imp' } }, mbf: { trace: { results: 'hit thing imp' } } },
      },
      contrast: {
        label: 'linedef 0 split in two',
        values: { parts: 2 },
        expect: { trace: { results: 'hit thing imp', 'imp.health': 50 }, bugs: [] },
      },
    },
    { id: 'short', label: 'A line of 2048', values: { length: 2048 } },
  ],
} satisfies Exhibit;
