import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 7,
  revision: 1,
  title: 'The mirrored wall',
  headline: 'The wall behind you appears in front',
  prose:
    'Doom can put a very long wall on the wrong side of you. With your back to it, its [ghost](ghost) stands ahead. A shot tests this wall only if it crosses a square of the [grid](block?blockmap) that the wall is in. Drag the player out of those squares.',
  more: [
    'This is the only way for a wall other than wall 0 to make an invisible barrier. It has to be over 4096 units long, so that [its number turns negative](#lost-wall), and the shot has to cross a square that lists it.',
    'Unlike the ghosts of wall 0, this one moves as you do, like a reflection. And since the grid decides who shares a square with the wall, moving the grid changes where it happens.',
  ],
  verdicts: [
    {
      when: ({ count }) => count('ghost-hit'),
      bug: true,
      text: 'The wall behind the player stops the shot in mid-air',
    },
    {
      when: ({ length }) => length <= 4096,
      bug: false,
      text: 'The shot hit the imp',
      why: ({ length }) =>
        `The wall is ${length} long, and only one over 4096 is mirrored. Make it 6144 long, and stand close.`,
    },
    {
      when: ({ distance, shift }) => distance >= 128 - shift.y,
      bug: false,
      text: 'The shot hit the imp',
      why: 'The player is outside the wall’s squares, so the shot never tests it. Drag the player closer.',
    },
    {
      when: ({ last }) => last('trace-ended').result === 'thing',
      bug: false,
      text: 'The shot hit the imp',
      why: 'The ghost is behind the imp, so the imp is hit first. Stand closer to the wall, or make it 6144 long.',
    },
  ],
  staging: {
    camera: [-300, -50, 300, 560],
    speed: 1 / 16,
    layers: { grid: true },
    labels: [
      { text: ({ length }) => `wall, ${length} long`, at: [-150, -26], concept: 'ghost' },
      { text: 'imp', at: { thing: 'imp' }, concept: 'thing' },
    ],
    marks: [
      {
        kind: 'box',
        from: ({ shift }) => [-3300, -shift.y],
        to: ({ shift }) => [3300, 128 - shift.y],
        concept: 'block',
      },
      {
        kind: 'span',
        from: [150, 0],
        to: ({ shift }) => [150, 128 - shift.y],
        concept: 'block',
        text: 'the wall’s squares',
      },
    ],
  },
  ranges: {
    distance: { label: 'Distance', min: 17, max: 300 },
    length: { label: 'Length', min: 3072, max: 6400 },
  },
  handles: [
    {
      kind: 'y',
      label: 'drag the player',
      value: 'distance',
      at: ({ distance }) => [0, distance],
      offset: [-36, 0],
      grips: 'player',
    },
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
      label: 'Other long walls',
      claim: {
        title: 'Any very long wall can make a barrier',
        caption: 'A player with a very long wall just behind fires away from it, and the shot stops in mid-air.',
        statement: 'A shot can also go wrong if it crosses a square of the grid that holds some other long wall.',
        verdict: 'incomplete',
        note: 'The wall must be over 4096 units long, and the usual result is the opposite: [bullets pass through it](#lost-wall).',
      },
      expect: {
        trace: { results: 'hit line long', 'hit.y': 395.96, 'imp.health': 60 },
        bugs: ['ghost-hit'],
        facts: [
          [({ line }) => line('long').id, 1],
          [({ first }) => first('intercept').fraction * 65536, 9599],
        ],
        sweeps: [{ value: 'distance', from: 116, to: 124, holds: [[116, 119]] }],
        under: { boom: 'same', mbf: 'same', mbf21: { trace: { results: 'hit thing imp' } } },
      },
      contrast: {
        label: 'a wall 4096 long',
        values: { length: 4096 },
        expect: { trace: { results: 'hit thing imp', 'imp.health': 50 }, bugs: [] },
      },
    },
  ],
} satisfies Exhibit;
