import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 3,
  revision: 1,
  title: 'Why wall 0?',
  headline: 'Every shot in the map is tested against wall 0',
  prose:
    'Doom lays a [grid](block?blockmap) over the map, and lists the walls in each square. A shot tests only the lists along its path. But every list begins with a needless 0, which Doom reads as [wall 0](ghost?linedef). Drag the player, then take the zeros away.',
  more: [
    'The grid exists to save time, by keeping far-away walls out of the test. The [tools](?node-builder) that write its lists put a 0 at the start of each and a −1 at the end. Doom knows that the −1 is only a marker, but takes the 0 for a wall’s number.',
    'So whichever wall the mapper happened to draw first is tested by every shot in the level. Give the number 0 to a short wall instead, and the long one is harmless. [Boom](?boom) simply starts reading each list one entry later.',
  ],
  verdicts: [
    {
      when: ({ bugs, word, leading_zero }) => !bugs && word('first') === 'short' && leading_zero,
      bug: false,
      text: 'The shot flew its full range',
      why: 'Wall 0 is now the short wall, whose ghost is far outside the map. Give the number 0 to the long wall.',
    },
  ],
  staging: {
    camera: [-200, -2150, 5800, 2150],
    speed: 1 / 16,
    layers: { grid: true },
    labels: [
      { text: ({ line }) => `wall ${line('long').id}`, at: { line: 'long' }, concept: 'ghost' },
      { text: ({ line }) => `wall ${line('short').id}`, at: { line: 'short' }, concept: 'wall' },
    ],
    marks: [
      {
        kind: 'box',
        from: ({ shooter_x, shooter_y }) => [
          Math.floor(shooter_x / 128) * 128,
          Math.floor((shooter_y + 2000) / 128) * 128 - 2000,
        ],
        to: ({ shooter_x, shooter_y }) => [
          Math.min(Math.floor(shooter_x / 128) * 128 + 2176, 5632),
          Math.floor((shooter_y + 2000) / 128) * 128 - 1872,
        ],
        concept: 'block',
        text: ({ leading_zero }) => (leading_zero ? 'these squares list wall 0' : 'these squares list nothing'),
      },
    ],
  },
  ranges: {
    shooter_x: { label: 'Player east', min: 200, max: 5400 },
    shooter_y: { label: 'Player north', min: -1700, max: 1700 },
  },
  handles: [
    {
      kind: 'point',
      label: 'drag the player',
      x: 'shooter_x',
      y: 'shooter_y',
      offset: [-22, 22],
      grips: 'player',
    },
  ],
  controls: [
    { kind: 'toggle', label: 'Lists begin with 0', value: 'leading_zero' },
    {
      kind: 'choice',
      label: 'Wall 0 is',
      value: 'first',
      options: [
        ['long', 'the long wall'],
        ['short', 'a short wall'],
      ],
    },
  ],
  fixes: ['boom', 'skip-leading-zero'],
  charts: [{ kind: 'ghosts', shooter: 'player' }],
  presets: [
    {
      id: 'H6',
      label: 'The needless 0',
      claim: {
        title: 'Every square’s list begins with a needless 0',
        caption: 'A shot crosses only empty squares of the grid, and still stops on a ghost of wall 0.',
        statement:
          'Map-building tools begin the list for each square of the grid with a needless 0, and Doom takes it for wall 0 (linedef 0).',
        verdict: 'true',
        note: 'Wall 0 is tested once for each shot, and not once for each square.',
      },
      expect: {
        trace: { results: 'hit line long', 'hit.x': 4365 },
        bugs: ['ghost-hit'],
        // The shooter's own box is the other intercept.
        facts: [
          [({ last }) => last('ghost-hit').leading, true],
          [({ count }) => count('intercept'), 2],
          [({ count }) => count('trace-block'), 17],
        ],
        under: { boom: { trace: { results: 'hit nothing' } }, mbf: { trace: { results: 'hit nothing' } } },
      },
      contrast: {
        label: 'lists without the 0',
        values: { leading_zero: 0 },
        expect: { trace: { results: 'hit nothing' }, bugs: [], facts: [[({ count }) => count('intercept'), 1]] },
      },
    },
    {
      id: 'H7',
      label: 'The usual culprit',
      claim: {
        title: 'Wall 0 is nearly always to blame',
        caption: 'A long wall that has the number 0 casts a ghost far across the map.',
        statement: 'Wall 0 (linedef 0) is the commonest cause of invisible barriers.',
        verdict: 'true',
        note: 'Unless some wall is over 4096 units long, it is the only cause.',
      },
      expect: {
        trace: { results: 'hit line long', 'hit.x': 4365 },
        bugs: ['ghost-hit'],
        facts: [[({ last }) => last('ghost-hit').line, 0]],
        under: { boom: { trace: { results: 'hit nothing' } } },
      },
      contrast: {
        label: 'a short wall as wall 0',
        values: { first: 'short' },
        expect: {
          trace: { results: 'hit nothing' },
          facts: [[({ line }) => line('long').id, 1]],
          sweeps: [{ value: 'shooter_x', from: 200, to: 5400, step: 200, holds: [] }],
        },
      },
    },
  ],
} satisfies Exhibit;
