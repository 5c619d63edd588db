import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 3,
  revision: 1,
  title: 'Why linedef 0',
  headline: 'Linedef 0 is in every block of the map',
  prose:
    'A shot tests only the lines listed in the [blocks](block?block) that it crosses. These blocks are empty, but every list begins with a 0, and the engine reads that as [linedef 0](ghost?linedef). Drag the player, then take the zeros away.',
  more: [
    'The [blockmap](?blockmap) exists to keep far-away lines out of the sum. Each block has a list of the lines that cross it. The [tools](?node-builder) that write those lists put a 0 at the start and a −1 at the end. The engine knows about the −1.',
    'So whichever line the mapper happened to draw first is tested by every shot in the level. Number a short line 0 instead, and the same wall is harmless. [Boom](?boom) simply starts reading one entry later.',
  ],
  staging: {
    camera: [-200, -2150, 5800, 2150],
    speed: 1 / 16,
    layers: { grid: true },
    labels: [
      { text: 'linedef {long.id}', at: { line: 'long' }, concept: 'ghost' },
      { text: 'linedef {short.id}', at: { line: 'short' }, concept: 'wall' },
    ],
    marks: [
      {
        kind: 'box',
        from: ['floor(shooter_x/128)*128', 'floor((shooter_y+2000)/128)*128-2000'],
        to: ['min(floor(shooter_x/128)*128+2176,5632)', 'floor((shooter_y+2000)/128)*128-1872'],
        concept: 'block',
        text: "{leading_zero ? 'each list: 0, −1' : 'each list: −1'}",
      },
    ],
  },
  ranges: {
    shooter_x: { label: 'Player x', min: 200, max: 5400 },
    shooter_y: { label: 'Player y', min: -1700, max: 1700 },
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
      label: 'Linedef 0 is',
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
        statement: 'Builders begin each block’s list with a needless 0, and the engine takes it for linedef 0.',
        verdict: 'true',
        note: 'It is tested once for each shot, not once for each block.',
      },
      expect: {
        trace: { results: 'hit line long', 'hit.x': 4365 },
        bugs: ['ghost-hit'],
        // The shooter's own box is the other intercept.
        facts: { 'ghost_hit.leading': 1, "count('intercept')": 2, "count('trace_block')": 17 },
        under: { boom: { trace: { results: 'hit nothing' } }, mbf: { trace: { results: 'hit nothing' } } },
      },
      contrast: {
        label: 'lists without the 0',
        values: { leading_zero: 0 },
        expect: { trace: { results: 'hit nothing' }, bugs: [], facts: { "count('intercept')": 1 } },
      },
    },
    {
      id: 'H7',
      label: 'The usual culprit',
      claim: {
        statement: 'Linedef 0 is the commonest cause.',
        verdict: 'true',
        note: 'Unless some line is over 4096 long, it is the only one.',
      },
      expect: {
        trace: { results: 'hit line long', 'hit.x': 4365 },
        bugs: ['ghost-hit'],
        facts: { 'ghost_hit.line': 0 },
        under: { boom: { trace: { results: 'hit nothing' } } },
      },
      contrast: {
        label: 'the same map, renumbered',
        values: { first: 'short' },
        expect: {
          trace: { results: 'hit nothing' },
          facts: { 'long.id': 1 },
          sweeps: [{ value: 'shooter_x', from: 200, to: 5400, step: 200, holds: [] }],
        },
      },
    },
  ],
} satisfies Exhibit;
