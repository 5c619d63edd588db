import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Expectation } from '../../src/model/expectation.ts';
import type { Facts } from '../../src/model/facts.ts';

const under = { boom: 'same', mbf: 'same' } as const;
const overlooked: Expectation = { trace: { 'hall.ceiling': [128, '...', 92], 'imp.ceiling': 92 }, bugs: [], under };
const noticed: Expectation = { trace: { 'hall.ceiling': [128], 'imp.ceiling': 48 }, bugs: ['wrong-block'], under };
const lintelFirst = { label: 'the roof met first', values: { reversed: 0 }, expect: noticed };
const cover = ({ word }: Facts) => ({ twin: 'other imp', fence: 'blocking line' })[word('cover')] ?? word('cover');

export default {
  order: 8,
  revision: 1,
  title: 'The overlooked imp',
  headline: 'One bug can hide another',
  prose:
    'This [imp](thing) is stuck under the low roof, so it ought to jam the [ceiling](mover). But when Doom measures its room, it gives up at the first obstacle that the imp overlaps, before it comes to the roof. Drag the obstacle away, and the jam appears.',
  more: [
    'One piece of code, `P_CheckPosition`, answers “may this thing stand here?” and notes the floor and ceiling as it goes. It looks at other things first and lines second, and stops as soon as the answer is no. When a ceiling moves, Doom ignores the answer and keeps the notes, finished or not.',
    'Which line comes first is decided by the [tool that prepared the map](?node-builder). So a map can work for years, and jam after it is rebuilt with another tool. Boom and MBF keep all of this.',
  ],
  subject: { thing: 'imp', sector: 'hall' },
  verdicts: [
    { when: ({ bugs }) => bugs, bug: true, text: 'Doom finds the low roof, and the ceiling jams' },
    {
      when: ({ thing }) => thing('imp').ceiling > 48,
      bug: false,
      text: 'The ceiling moves: Doom never finds the low roof',
      why: (facts) =>
        `Its check stops at the ${cover(facts)}, which hides the stuck imp. Drag it west, clear of the imp.`,
    },
  ],
  staging: {
    camera: [168, 44, 456, 180],
    side: { from: [160, 112], to: [464, 112], heights: [0, 136] },
    scan: 'imp',
    speed: 1 / 2,
    hold: 28,
    labels: [
      { text: 'hall', at: [256, 148], concept: 'mover' },
      { text: 'low roof', at: [408, 112] },
    ],
  },
  ranges: { cover_x: { label: 'Obstacle', min: 260, max: 344 } },
  words: { flag: { impassable: 'The line blocks everyone', 'blocks-monsters': 'The line blocks monsters' } },
  handles: [
    {
      kind: 'x',
      label: 'drag the obstacle',
      value: 'cover_x',
      at: ({ cover_x, word }) => [cover_x, word('cover') === 'lamp' || word('cover') === 'twin' ? 92 : 76],
      grips: 'lamp',
      offset: [0, 14],
    },
  ],
  controls: [
    {
      kind: 'choice',
      label: 'Obstacle',
      value: 'cover',
      options: [
        ['lamp', 'A lamp'],
        ['twin', 'Another imp'],
        ['fence', 'A blocking line'],
        ['wall', 'A wall'],
      ],
    },
    {
      kind: 'toggle',
      label: 'Doom meets it before the roof',
      value: 'reversed',
      when: ({ word }) => word('cover') === 'fence' || word('cover') === 'wall',
    },
  ],
  fixes: ['full-height-scan', 'boom', 'mbf'],
  presets: [
    {
      id: 'B25',
      label: 'Behind a lamp',
      claim: {
        title: 'A lamp can hide a stuck monster',
        caption: 'A stuck imp overlaps a lamp, so Doom never notices the low roof and the hall’s ceiling moves.',
        statement:
          'A monster is not seen as stuck if its centre is clear of the low ceiling and it overlaps a [solid](?solid) thing.',
        verdict: 'true',
        note: 'Doom then measures only the floor and ceiling at its centre.',
      },
      expect: { ...overlooked, sweeps: [{ value: 'cover_x', from: 300, to: 330, holds: [[300, 316]] }] },
      contrast: { label: 'the lamp moved clear', values: { cover_x: 300 }, expect: noticed },
    },
    {
      id: 'B26',
      label: 'Obituary, MAP07',
      values: { cover: 'twin' },
      claim: {
        title: 'The hidden monster in Obituary’s MAP07',
        caption: 'In a reconstruction, two imps overlap, so the one under the low roof blocks nothing.',
        statement:
          'In Obituary’s MAP07, a monster that is partly under a low ceiling blocks nothing, because it overlaps another.',
        verdict: 'pattern',
        note: 'We rebuilt the situation from the article’s account, and not from the map itself.',
      },
      expect: overlooked,
      contrast: { label: 'the other imp moved clear', values: { cover_x: 300 }, expect: noticed },
    },
    {
      id: 'B27',
      label: 'Behind a blocking line',
      values: { cover: 'fence', cover_x: 338, reversed: 1 },
      claim: {
        title: 'A blocking line can hide a stuck monster',
        caption: 'Doom’s check stops at a line that blocks monsters, and never reaches the low roof.',
        statement:
          'A line that blocks monsters, or everyone, hides the low ceiling too, if the [grid](?blockmap) lists that line first.',
        verdict: 'true',
        note: 'The grid’s squares are read from west to east, so position can decide the order as well. A line that blocks only monsters does not hide a player.',
      },
      expect: overlooked,
      contrast: lintelFirst,
    },
    {
      id: 'B28',
      label: 'Behind a wall',
      values: { cover: 'wall', cover_x: 338, reversed: 1 },
      claim: {
        title: 'A plain wall can hide a stuck monster',
        caption: 'Doom’s check stops at a wall that the imp overlaps, and never reaches the low roof.',
        statement: 'An ordinary wall that the monster overlaps cuts Doom’s check short in the same way.',
        verdict: 'true',
      },
      expect: overlooked,
      contrast: lintelFirst,
    },
    {
      id: 'B29',
      label: 'Scientist 2, MAP04',
      values: { cover: 'fence', flag: 'impassable', cover_x: 342, reversed: 1 },
      claim: {
        title: 'The hidden monster in Scientist 2’s MAP04',
        caption: 'In a reconstruction, a blocking line is listed before the low roof, so the stuck imp goes unnoticed.',
        statement:
          'In Scientist 2’s MAP04, blocking lines come first in the [grid](?blockmap)’s lists, and hide a stuck monster.',
        verdict: 'pattern',
        note: 'Our two rooms are the same, except that their grids list the lines in opposite orders.',
      },
      expect: overlooked,
      contrast: { ...lintelFirst, label: 'the lists reversed' },
    },
    {
      id: 'B33',
      label: 'Half-finished heights',
      claim: {
        title: 'Doom keeps a half-finished measurement',
        caption: 'The check stops at the lamp, and the edge of the low roof is marked as never seen.',
        statement:
          'Doom ignores whether its check on a thing passed or failed, so a check that stops early leaves the heights half worked out.',
        verdict: 'true',
        note: 'The picture marks the line that was never reached.',
      },
      expect: { ...overlooked, facts: [[({ last, line }) => last('line-skipped').line === line('lintel').id, true]] },
      contrast: {
        label: 'a check that never stops early',
        rules: 'vanilla+full-height-scan',
        expect: { ...noticed, under: {} },
      },
    },
  ],
} satisfies Exhibit;
