import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 7,
  revision: 1,
  title: 'The mirrored wall',
  headline: 'The wall behind you appears in front',
  prose:
    'The flipped sign works both ways. Stand with your back to a very long wall, and its [ghost](ghost) stands ahead of you. This is not linedef 0, so it is tested only from its own [block](block?block). Drag the player out of that block.',
  more: [
    'This is the one way for an ordinary line to make a barrier. It has to be over 4096 long, and the shot has to cross a block that lists it.',
    'Unlike the ghosts of linedef 0, this one moves as you do, like a reflection. And since the grid decides who shares a block with the wall, moving the blockmap’s [origin](?origin) changes where it happens.',
  ],
  verdicts: [{ when: "count('ghost_hit')", bug: true, text: 'Stopped in mid-air by the wall behind the player' }],
  staging: {
    camera: [-300, -50, 300, 560],
    speed: 1 / 16,
    layers: { grid: true },
    labels: [
      { text: 'wall, {length} long', at: [-150, -26], concept: 'ghost' },
      { text: 'imp', at: { thing: 'imp' }, concept: 'thing' },
    ],
    marks: [
      { kind: 'box', from: [-3300, '-shift_y'], to: [3300, '128-shift_y'], concept: 'block' },
      { kind: 'span', from: [150, 0], to: [150, '128-shift_y'], concept: 'block', text: 'the wall’s blocks' },
    ],
  },
  ranges: {
    distance: { label: 'Distance', min: 17, max: 300 },
    length: { label: 'Length', min: 3072, max: 6400 },
  },
  handles: [
    { kind: 'y', label: 'drag the player', value: 'distance', at: [0, 'distance'], offset: [-36, 0], grips: 'player' },
  ],
  controls: [
    { kind: 'replay', label: 'Shoot' },
    { kind: 'stepper', value: 'distance' },
    { kind: 'stepper', value: 'length' },
  ],
  fixes: ['mbf21', 'wide-intercepts'],
  charts: [
    {
      kind: 'values',
      x: { value: 'length', label: 'length', from: 3584, to: 6400, step: 128 },
      y: { value: 'distance', label: 'distance', from: 20, to: 160, step: 8 },
    },
  ],
  presets: [
    {
      id: 'H8',
      label: 'Other long lines',
      claim: {
        statement: 'A shot that crosses a block holding some other long line can suffer too.',
        verdict: 'incomplete',
        note: 'The line must be over 4096 long, and the usual result is the opposite: [a lost wall](#lost-wall).',
      },
      expect: {
        trace: { results: 'hit line long', 'hit.y': 395.96, 'imp.health': 60 },
        bugs: ['ghost-hit'],
        facts: { 'long.id': 1, 'first_intercept.fraction*65536': 9599 },
        sweeps: [{ value: 'distance', from: 116, to: 124, holds: [[116, 119]] }],
        under: { boom: 'same', mbf: 'same', mbf21: { trace: { results: 'hit thing imp' } } },
      },
      contrast: {
        label: 'a wall of 4096',
        values: { length: 4096 },
        expect: { trace: { results: 'hit thing imp', 'imp.health': 50 }, bugs: [] },
      },
    },
  ],
} satisfies Exhibit;
