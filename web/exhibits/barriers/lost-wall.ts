import { sin } from '../../src/model/degrees.ts';
import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 6,
  revision: 1,
  title: 'The lost wall',
  headline: 'Bullets go through a wall over 4096 units long',
  prose:
    'To find where a [bullet](gap) meets a [wall](wall), Doom multiplies the wall’s length by the bullet’s range. Past 4096 the answer is [too big to store](?overflow) and turns negative, so the wall seems to be behind you. Shorten the wall, or aim at a slant.',
  more: [
    'Doom wants to know how far along the shot the wall is. It divides the distance to the wall by the ground that the shot covers towards it, but first multiplies both by 256 × the wall’s length. Head-on, the second number is 256 × length × 2048, and at a length of 4096 that only just fits.',
    'A slanting shot covers less ground towards the wall, so its number may still fit. A wall 5000 long lets through every shot within 35° of head-on, and stops the rest.',
    'This needs neither wall 0 nor a great distance, so [Boom](?boom) and [MBF](?mbf) have it too. It lasts until a port makes room for bigger numbers, as [MBF21](?mbf21) does.',
  ],
  verdicts: [
    {
      when: ({ bugs, thing }) => bugs && thing('imp').health < 60,
      bug: true,
      text: 'The bullet went through the wall and hit the imp',
    },
    {
      when: ({ bugs, rule, length, heading }) =>
        !bugs && !rule('wide-intercepts') && (length > 4096 || sin(heading) > -0.9),
      bug: false,
      text: 'The bullet passed through no wall',
      why: 'The shot meets the wall at too great a slant, or misses it. Aim straight at the wall.',
    },
  ],
  staging: {
    camera: [-3400, -1800, 3400, 1200],
    speed: 1 / 16,
    labels: [
      { text: ({ length }) => `wall, ${length} long`, at: ({ length }) => [-length / 4, 200], concept: 'wall' },
      { text: 'imp', at: { thing: 'imp' }, concept: 'thing' },
    ],
  },
  ranges: {
    length: { label: 'Length', min: 2048, max: 6400 },
    heading: { label: 'Direction', min: 180, max: 359, unit: '°' },
  },
  handles: [
    { kind: 'x', label: 'shorten it', value: 'length', at: ({ length }) => [length / 2, -48], scale: 2 },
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
      x: { value: 'heading', label: 'direction', from: 210, to: 330, step: 4 },
      y: { value: 'length', label: 'length', from: 3584, to: 6400, step: 256 },
    },
  ],
  presets: [
    {
      id: 'HX1',
      label: 'One unit too long',
      values: { length: 4097 },
      claim: {
        title: 'One unit too long, and a wall stops no bullets',
        caption: 'A bullet passes through a wall 4097 units long, and hits the imp behind it.',
        statement: 'Bullets pass through a wall that is longer than 4096.',
        verdict: 'addition',
        note: 'This one is 4097 units long.',
      },
      expect: {
        trace: { results: 'hit thing imp', 'imp.health': 50 },
        bugs: ['lost-wall'],
        under: { boom: 'same', mbf: 'same', mbf21: { trace: { results: 'hit line long' }, bugs: [] } },
      },
      contrast: {
        label: 'a wall 4096 long',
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
