import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Expectation } from '../../src/model/expectation.ts';

const under = { boom: 'same', mbf: 'same' } as const;
const overlooked: Expectation = { trace: { 'hall.ceiling': [128, '...', 92], 'imp.ceiling': 92 }, bugs: [], under };
const noticed: Expectation = { trace: { 'hall.ceiling': [128], 'imp.ceiling': 48 }, bugs: ['wrong-block'], under };
const lintelFirst = { label: 'the low ceiling’s line first', values: { reversed: 0 }, expect: noticed };

export default {
  order: 8,
  revision: 1,
  title: 'The overlooked imp',
  headline: 'One bug can hide another',
  prose:
    'This [imp](thing) is stuck under the low roof, and yet the [ceiling](mover) moves. The scan that measures its room gave up at the first obstacle, before it came to the roof. Drag the obstacle away, and the jam appears.',
  more: [
    '`P_CheckPosition` answers “may this thing stand here?”, and notes the floor and ceiling as it goes. It tries things first, then lines, and stops as soon as the answer is no. `P_ThingHeightClip` throws the answer away and keeps the notes, finished or not.',
    'Which line comes first is decided by the [node builder](?node-builder). So a map can work for years, and jam after it is rebuilt with another tool. Boom and MBF keep all of this.',
  ],
  subject: { thing: 'imp', sector: 'hall' },
  verdicts: [
    { when: 'bugs', bug: true, text: 'The scan finds the low roof, and the ceiling jams' },
    { when: 'imp.ceiling>48', bug: true, text: 'The low roof is never seen, so the ceiling moves' },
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
  handles: [
    {
      kind: 'x',
      label: 'drag the obstacle',
      value: 'cover_x',
      at: ['cover_x', "cover='lamp' | cover='twin' ? 92 : 76"],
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
    { kind: 'toggle', label: 'Listed before the roof’s line', value: 'reversed', when: "cover='fence' | cover='wall'" },
  ],
  fixes: ['full-height-scan', 'boom', 'mbf'],
  presets: [
    {
      id: 'B25',
      label: 'Behind a lamp',
      claim: {
        statement:
          'An actor is not seen as stuck if its centre is clear of the low ceiling and it overlaps a [solid](?solid) thing.',
        verdict: 'true',
        note: 'Only the sector under its centre gets measured.',
      },
      expect: { ...overlooked, sweeps: [{ value: 'cover_x', from: 300, to: 330, holds: [[300, 316]] }] },
      contrast: { label: 'the lamp moved clear', values: { cover_x: 300 }, expect: noticed },
    },
    {
      id: 'B26',
      label: 'Obituary, MAP07',
      values: { cover: 'twin' },
      claim: {
        statement:
          'In Obituary’s MAP07, a monster that is partly under a low ceiling blocks nothing, because it overlaps another.',
        verdict: 'pattern',
        note: 'We rebuilt the pattern from the article’s account, not from the map.',
      },
      expect: overlooked,
      contrast: { label: 'the other imp moved clear', values: { cover_x: 300 }, expect: noticed },
    },
    {
      id: 'B27',
      label: 'Behind a blocking line',
      values: { cover: 'fence', cover_x: 338, reversed: 1 },
      claim: {
        statement: 'An impassable or monster-blocking line hides the low ceiling too, if the blockmap lists it first.',
        verdict: 'true',
        note: 'Blocks are read from west to east, so position can decide the order as well. A player ignores monster-blocking lines.',
      },
      expect: overlooked,
      contrast: lintelFirst,
    },
    {
      id: 'B28',
      label: 'Behind a wall',
      values: { cover: 'wall', cover_x: 338, reversed: 1 },
      claim: { statement: 'A [one-sided](?one-sided) wall ends the scan in the same way.', verdict: 'true' },
      expect: overlooked,
      contrast: lintelFirst,
    },
    {
      id: 'B29',
      label: 'Scientist 2, MAP04',
      values: { cover: 'fence', flag: 'impassable', cover_x: 342, reversed: 1 },
      claim: {
        statement: 'In Scientist 2’s MAP04, blocking lines come first in the blockmap, and hide a stuck monster.',
        verdict: 'pattern',
        note: 'Our two rooms are the same. One blockmap lists lines from the highest number down, the other from the lowest up.',
      },
      expect: overlooked,
      contrast: { ...lintelFirst, label: 'the blockmap rebuilt' },
    },
    {
      id: 'B33',
      label: 'Half-finished heights',
      claim: {
        statement:
          'The position check’s yes or no is thrown away, so an early exit leaves heights that are only half worked out.',
        verdict: 'true',
        note: 'Step through a tic to see the line that was never reached.',
      },
      expect: { ...overlooked, facts: { 'line_skipped.line=lintel.id': 1 } },
      contrast: {
        label: 'a scan with no early exit',
        rules: 'vanilla+full-height-scan',
        expect: { ...noticed, under: {} },
      },
    },
  ],
} satisfies Exhibit;
