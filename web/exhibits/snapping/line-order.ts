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
    'The [candle](thing) overlaps a low ledge, a high one and an impassable [fence](wall). Doom reads the lines in [blockmap](?blockmap) order and stops at the fence. Drag the fence away, or move it along the list.',
  more: [
    'The search for the floor is borrowed from movement. There, an impassable line settles the matter, and it would be a waste to read on. A line that ends the search gives no height of its own, either.',
    'That makes a cure: flag *every* ledge line that the thing overlaps, and none of them can lift it, in any order. Flag only some, and the result is up to the [node builder](?node-builder).',
  ],
  subject: { thing: 'candle', sector: 'lift' },
  verdicts: [
    { when: 'snap.to=32', bug: true, text: 'The {who} snaps to the low ledge, at 32' },
    { when: 'snap.to=128', bug: true, text: 'The {who} snaps to the high ledge, at 128' },
    { when: '!bugs', bug: false, text: 'The {who} stays on the floor' },
  ],
  staging: {
    camera: [184, 26, 472, 196],
    side: { from: [192, 112], to: [464, 112], heights: [0, "who='player' ? 184 : 164"] },
    scan: 'candle',
    speed: 1 / 6,
    hold: 4,
    labels: [
      { text: 'lift', at: { sector: 'lift' }, concept: 'mover' },
      { text: 'low', at: [300, 112], concept: 'ledge' },
      { text: 'high', at: [406, 112], concept: 'ledge' },
    ],
  },
  ranges: { fence_y: { label: 'Fence', min: 56, max: 168 } },
  handles: [{ kind: 'y', label: 'drag the fence', value: 'fence_y', at: [354, 'fence_y'] }],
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
      label: 'Ledges flagged',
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
        statement: 'A blocking line ends the scan. Ledges listed before it count, and those after it do not.',
        verdict: 'true',
        note: 'An ordinary [one-sided](?one-sided) wall ends it too.',
      },
      expect: landsOn(128),
      contrast: { label: 'the fence first', values: { order: 'first' }, expect: stays },
    },
    {
      id: 'S23',
      label: 'Halfway up',
      claim: {
        statement: 'A thing can stop on a middling ledge, although it also cuts into a very high one.',
        verdict: 'true',
      },
      expect: landsOn(32),
      contrast: { label: 'the fence last', values: { order: 'last' }, expect: landsOn(128) },
    },
    {
      id: 'S21',
      label: 'Flag them all',
      values: { flagged: 'high', fence_y: CLEAR },
      claim: {
        statement: 'To be safe in any order, every line that the thing crosses must be impassable or block monsters.',
        verdict: 'true',
        note: 'Every *ledge* line is enough. Here only the high one is flagged, and the low one is read first.',
      },
      expect: landsOn(32),
      contrast: { label: 'both ledges flagged', values: { flagged: 'both' }, expect: stays },
    },
    {
      id: 'S8',
      label: 'The exception: players',
      values: { who: 'player', flagged: 'both', flag: 'blocks-monsters', fence_y: CLEAR },
      staging: { scan: 'player' },
      claim: {
        statement:
          'It is safe for a thing to cut into impassable or monster-blocking lines: they never count as ledges.',
        verdict: 'imprecise',
        note: 'Nearly always. “Blocks monsters” stops even a candle, but not a player, who snaps across it.',
      },
      expect: { trace: { 'player.z': [0, 128] }, bugs: ['snap'], under },
      contrast: { label: 'a candle in the player’s place', values: { who: 'candle' }, expect: stays },
    },
    {
      id: 'S24',
      label: '2002 A Doom Odyssey, E2M1',
      values: { order: 'last' },
      claim: {
        statement:
          'In E2M1 of 2002 A Doom Odyssey, a candle (thing 54) snaps in version 3 and not in the tenth anniversary edition, where blocking lines come first.',
        verdict: 'pattern',
        note: 'Our two rooms are the same. One blockmap lists lines from the lowest number up, the other from the highest down.',
      },
      expect: { ...landsOn(128), under: { ...under, boom: { trace: stays.trace } } },
      contrast: { label: 'the blockmap rebuilt', values: { order: 'reversed' }, expect: stays },
    },
  ],
} satisfies Exhibit;
