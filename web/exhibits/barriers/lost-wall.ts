import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 6,
  revision: 1,
  title: 'The lost wall',
  headline: 'Bullets go through a wall longer than 4096',
  prose:
    'The sum has a second half, which [overflows](?overflow) for any wall over 4096 long. Its sign flips, so a [wall](wall) in front seems to be behind, and the [bullet](gap?hitscan) ignores it. Shorten the wall, or aim at a slant.',
  more: [
    'The engine wants a fraction: the distance to the wall, over the ground that the shot covers towards it. Both are multiplied by 256 × length. Head-on the lower one is 256 × length × 2048, and at a length of 4096 that just fills a signed 32-bit number.',
    'A slanting shot covers less ground towards the wall, so it may still fit. A wall of 5000 lets through every shot within 35° of head-on, and stops the rest.',
    'This needs no linedef 0 and no great distance, so [Boom](?boom) and [MBF](?mbf) have it too. It lasts until the sum is done in 64 bits, as in [MBF21](?mbf21).',
  ],
  verdicts: [{ when: 'bugs & imp.health<60', bug: true, text: 'Through the wall, and into the imp' }],
  staging: {
    camera: [-3400, -1800, 3400, 1200],
    speed: 1 / 16,
    labels: [
      { text: 'wall, {length} long', at: ['-length/4', 200], concept: 'wall' },
      { text: 'imp', at: { thing: 'imp' }, concept: 'thing' },
    ],
  },
  ranges: {
    length: { label: 'Length', min: 2048, max: 6400 },
    heading: { label: 'Heading', min: 180, max: 359, unit: '°' },
  },
  handles: [
    { kind: 'x', label: 'shorten it', value: 'length', at: ['length/2', -48], scale: 2 },
    { kind: 'heading', label: 'aim', value: 'heading', around: [0, 500], distance: 2048 },
  ],
  controls: [
    { kind: 'replay', label: 'Shoot' },
    { kind: 'stepper', value: 'length' },
    { kind: 'stepper', value: 'heading' },
  ],
  fixes: ['mbf21', 'wide-intercepts'],
  charts: [
    { kind: 'ghosts', shooter: 'player' },
    {
      kind: 'values',
      x: { value: 'heading', label: 'heading', from: 210, to: 330, step: 4 },
      y: { value: 'length', label: 'length', from: 3584, to: 6400, step: 256 },
    },
  ],
  presets: [
    {
      id: 'HX1',
      label: 'One unit too long',
      values: { length: 4097 },
      claim: {
        statement: 'Bullets pass through a wall that is longer than 4096.',
        verdict: 'addition',
        note: 'This one is 4097.',
      },
      expect: {
        trace: { results: 'hit thing imp', 'imp.health': 50 },
        bugs: ['lost-wall'],
        under: { boom: 'same', mbf: 'same', mbf21: { trace: { results: 'hit line long' }, bugs: [] } },
      },
      contrast: {
        label: '4096',
        values: { length: 4096 },
        expect: { trace: { results: 'hit line long', 'hit.y': 4, 'imp.health': 60 }, bugs: [] },
      },
    },
    {
      id: 'slant',
      label: 'At a slant',
      values: { heading: 306 },
      expect: {
        trace: { results: 'hit line long' },
        sweeps: [{ value: 'heading', from: 230.5, to: 310, holds: [[235.5, 304.5]] }],
      },
    },
  ],
} satisfies Exhibit;
