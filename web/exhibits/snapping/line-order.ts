import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Expectation } from '../../src/model/expectation.ts';

const under = { 'boom+no-touch-lists': 'same' } as const;
const landsOn = (z: number): Expectation => ({ trace: { 'candle.z': [0, z] }, bugs: ['snap'], under });
const stays: Expectation = { trace: { 'candle.z': [0] }, bugs: [], under };

/** The fence's south end, when it is drawn back clear of the box. */
const CLEAR = 156;

export default {
  order: 6,
  revision: 1,
  title: 'Line order',
  headline: 'The order of a list decides where the candle lands',
  prose:
    'The [candle](thing)’s [box](?box) overlaps a low ledge, a high ledge and a [fence](wall) that nobody can cross. Doom reads those three from a list, and stops when it comes to the fence. Drag the fence away, or change its place in the list.',
  more: [
    'Doom finds a thing’s floor with the code that it uses for walking. There, a fence settles the matter, and it would be a waste of time to read on. The line that ends the search gives no height of its own, either.',
    'That gives mappers a cure. Mark *every* ledge that the thing overlaps as impassable, and none of them can lift it, in any order. Mark only some, and the result is up to the [tool that prepares the map](?node-builder).',
  ],
  subject: { thing: 'candle', sector: 'lift' },
  verdicts: [
    {
      when: ({ last }) => last('snap').to === 32,
      bug: true,
      text: ({ word }) => `The ${word('who')} snaps to the low ledge, at 32`,
    },
    {
      when: ({ last }) => last('snap').to === 128,
      bug: true,
      text: ({ word }) => `The ${word('who')} snaps to the high ledge, at 128`,
    },
    {
      when: ({ bugs }) => !bugs,
      bug: false,
      text: ({ word }) => `The ${word('who')} stays on the floor`,
      why: 'Doom meets a fence first, and stops before it finds a ledge. Unfence the ledges, and list the fence last.',
    },
  ],
  staging: {
    camera: [184, 26, 472, 196],
    side: { from: [192, 112], to: [464, 112], heights: ({ word }) => [0, word('who') === 'player' ? 184 : 164] },
    scan: 'candle',
    speed: 1 / 6,
    hold: 4,
    labels: [
      { text: 'lift', at: { sector: 'lift' }, concept: 'mover' },
      { text: 'low ledge', at: [300, 112], concept: 'ledge' },
      { text: 'high ledge', at: [406, 112], concept: 'ledge' },
    ],
  },
  ranges: { fence_y: { label: 'Fence', min: 56, max: 168 } },
  words: {
    who: 'Thing: {}',
    flag: { impassable: 'The fences block everyone', 'blocks-monsters': 'The fences block monsters' },
  },
  handles: [{ kind: 'y', label: 'drag the fence', value: 'fence_y', at: ({ fence_y }) => [354, fence_y] }],
  controls: [
    {
      kind: 'choice',
      label: 'The list',
      value: 'order',
      options: [
        ['first', 'Fence, low, high'],
        ['middle', 'Low, fence, high'],
        ['last', 'Low, high, fence'],
        ['reversed', 'Fence, high, low'],
      ],
    },
    {
      kind: 'choice',
      label: 'Ledges fenced off',
      value: 'flagged',
      options: [
        ['neither', 'Neither'],
        ['high', 'The high one'],
        ['both', 'Both'],
      ],
    },
  ],
  fixes: ['boom', 'full-height-scan'],
  presets: [
    {
      id: 'S22',
      label: 'Before or after',
      values: { order: 'last' },
      claim: {
        title: 'Only ledges listed before a fence count',
        caption: 'With the fence last in the list, the candle jumps to the high ledge.',
        statement:
          'A blocking line ends Doom’s search for the floor. Ledges listed before it count, and those after it do not.',
        verdict: 'true',
        note: 'An ordinary wall ends the search too.',
      },
      expect: landsOn(128),
      contrast: { label: 'the fence first', values: { order: 'first' }, expect: stays },
    },
    {
      id: 'S23',
      label: 'Halfway up',
      verdicts: [
        {
          when: ({ last }) => last('snap').to === 32,
          bug: true,
          isMild: true,
          text: ({ word }) => `The ${word('who')} snaps only to the low ledge, at 32`,
        },
        {
          when: ({ last }) => last('snap').to === 128,
          bug: true,
          text: ({ word }) => `The ${word('who')} snaps to the high ledge, at 128`,
        },
      ],
      claim: {
        title: 'A thing can stop on the lower of two ledges',
        caption: 'With the fence listed between the two ledges, the candle jumps only to the low one.',
        statement: 'A thing can stop on a ledge of middling height, although it also overlaps a very high one.',
        verdict: 'true',
      },
      expect: landsOn(32),
      contrast: { label: 'the fence last', values: { order: 'last' }, expect: landsOn(128) },
    },
    {
      id: 'S21',
      label: 'Fence them all off',
      values: { flagged: 'high', fence_y: CLEAR },
      claim: {
        title: 'To be safe, fence off every ledge',
        caption: 'Only the high ledge is fenced off, so the candle still jumps to the low one.',
        statement: 'To be safe in any order, every line that the thing crosses must be impassable or block monsters.',
        verdict: 'true',
        note: 'It is enough to fence off every *ledge* in that way. Here only the high one is, and the low one is read first.',
      },
      expect: landsOn(32),
      contrast: { label: 'both ledges fenced off', values: { flagged: 'both' }, expect: stays },
    },
    {
      id: 'S8',
      label: 'The exception: players',
      values: { who: 'player', flagged: 'both', flag: 'blocks-monsters', fence_y: CLEAR },
      staging: { scan: 'player' },
      claim: {
        title: 'Lines that block monsters do not hold a player',
        caption: 'A player jumps up across ledges that are marked to block monsters.',
        statement:
          'It is safe for a thing to overlap lines that are impassable or block monsters, because they never count as ledges.',
        verdict: 'imprecise',
        note: 'That is nearly always so. A line that blocks monsters stops even a candle, but not a player, who snaps across it.',
      },
      expect: { trace: { 'player.z': [0, 128] }, bugs: ['snap'], under },
      contrast: { label: 'a candle in the player’s place', values: { who: 'candle' }, expect: stays },
    },
    {
      id: 'S24',
      label: '2002 A Doom Odyssey, E2M1',
      values: { order: 'last' },
      claim: {
        title: 'The candle in 2002 A Doom Odyssey’s E2M1',
        caption: 'In a reconstruction, the candle jumps because the ledges are listed before the blocking line.',
        statement:
          'In E2M1 of 2002 A Doom Odyssey, a candle (thing 54) snaps in version 3 and not in the tenth anniversary edition, where blocking lines come first.',
        verdict: 'pattern',
        note: 'Our two rooms are the same, except that their [grids](?blockmap) list the lines in opposite orders.',
      },
      expect: { ...landsOn(128), under: { ...under, boom: { trace: stays.trace } } },
      contrast: { label: 'the lists reversed', values: { order: 'reversed' }, expect: stays },
    },
  ],
} satisfies Exhibit;
