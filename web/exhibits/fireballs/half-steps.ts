import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 3,
  revision: 1,
  title: 'North is different',
  headline: 'Going north, each jump is cut in half',
  prose:
    'Two fireballs cover the same ground in opposite directions. Doom also tests the northbound one [half way](thing) through each jump, so its squares overlap and leave no [gap](gap). Drag the wall: only the southbound shot ever gets through.',
  more: [
    'Doom does try to prevent this bug. If a thing is about to jump more than 15 units east or more than 15 north, the game cuts the jump in two and tests both halves. The code is in `P_XYMovement`.',
    'But the game stores “20 south” as “−20 north”, and −20 is not more than 15. The programmers forgot to ignore the minus sign. The same goes for west, which is stored as minus east.',
  ],
  subject: { thing: 'fireball' },
  staging: {
    camera: [-44, 44, 44, 126],
    speed: 1 / 16,
    hold: 4,
    labels: [
      {
        text: ({ thing }) => `flying south, ${thing('fireball').speed} a jump`,
        at: [-24, 118],
        concept: 'thing',
        when: ({ heading }) => heading === 270,
      },
      {
        text: ({ thing }) => `flying north, ${thing('fireball').speed} a jump`,
        at: [-24, 118],
        concept: 'thing',
        when: ({ heading }) => heading === 90,
      },
    ],
  },
  ranges: { wall: { label: 'Wall', min: 60, max: 108 } },
  words: { kind: 'Fired by: {}', heading: { 90: 'Fired north', 270: 'Fired south' } },
  handles: [{ kind: 'y', label: 'drag the wall', value: 'wall', at: ({ wall }) => [-30, wall], grips: 'face' }],
  controls: [
    { kind: 'replay', label: 'Fire' },
    { kind: 'stepper', value: 'wall' },
  ],
  fixes: ['mbf', 'halve-both-ways'],
  compare: { values: { heading: 90 } },
  presets: [
    {
      id: 'F8',
      label: 'Jumps over 15 are halved',
      values: { heading: 90, wall: 103 },
      staging: { hold: 4 },
      verdicts: [
        { when: ({ bugs }) => bugs, bug: true, text: 'Each jump is tested once, and the wall is missed' },
        { when: ({ last }) => last('move-planned').steps === 1, bug: false, text: 'Each jump is tested once' },
        { bug: false, text: ({ last }) => `Each jump is tested ${last('move-planned').steps} times` },
      ],
      claim: {
        title: 'A fast jump north or east is tested twice',
        caption: 'A northbound fireball is tested in the middle of each jump as well as at its end.',
        statement:
          'A jump of more than 15 units north or east is cut in half: Doom tests the middle, and then the end.',
        verdict: 'true',
        note: 'A jump of exactly 15 is not cut.',
      },
      expect: {
        trace: { 'fireball.y': [14, 34, 54, 74, 94], 'fireball.state': 'exploded' },
        facts: [
          [({ last }) => last('move-planned').steps, 2],
          [({ at }) => at(4).count('box-tested'), 9],
        ],
        under: { boom: 'same', mbf: 'same' },
      },
      contrast: {
        label: 'a baron’s shot, which jumps 15',
        values: { kind: 'baron' },
        expect: {
          trace: { 'fireball.y': [11.5, 26.5, 41.5, 56.5, 71.5, 86.5] },
          facts: [
            [({ last }) => last('move-planned').steps, 1],
            [({ at }) => at(4).count('box-tested'), 5],
          ],
        },
      },
    },
    {
      id: 'F10',
      label: 'Never due north?',
      values: { heading: 90, wall: 79 },
      staging: { hold: 5 },
      claim: {
        title: 'A mancubus cannot shoot through a wall due north',
        caption: 'The northbound fireball’s squares overlap, so one of them meets the wall.',
        statement: 'A shot that flies due north or due east can never pass through a wall.',
        verdict: 'imprecise',
        note: 'That is true of the mancubus. It is wrong for the baron, whose slower shot never has its jumps cut in half.',
      },
      expect: {
        trace: { 'fireball.state': 'exploded' },
        bugs: [],
        sweeps: [{ value: 'wall', from: 70, to: 90, holds: [] }],
        under: { boom: 'same', mbf: 'same' },
      },
      contrast: {
        label: 'a baron’s shot',
        values: { kind: 'baron' },
        expect: { trace: { 'fireball.y@5': 86.5, 'fireball.state': ['flying'] }, bugs: ['wall-crossed'] },
      },
    },
    {
      id: 'F11',
      label: 'The article’s example',
      values: { heading: 90 },
      claim: {
        title: 'Flying north, it is caught by the wall at 81',
        caption: 'The extra test half way through the jump lands on the wall, and the fireball bursts.',
        statement:
          'Going north, a fireball would jump from 68–80 to 88–100 on the map, but the test half way, at 78–90, finds the wall at 81.',
        verdict: 'true',
        note: 'The shot bursts where it last stood.',
      },
      expect: {
        trace: { 'fireball.y@3': 74, 'fireball.state@4': 'exploded', 'fireball.y': 74 },
        bugs: [],
        under: { boom: 'same', mbf: 'same' },
      },
      contrast: {
        label: 'the same shot, fired south',
        values: { heading: 270 },
        expect: { trace: { 'fireball.y@4': 74, 'fireball.state': ['flying'] }, bugs: ['wall-crossed'] },
      },
    },
  ],
} satisfies Exhibit;
