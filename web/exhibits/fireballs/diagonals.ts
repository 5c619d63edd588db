import { cos, sin } from '../../src/model/degrees.ts';
import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Facts } from '../../src/model/facts.ts';

function eachJump({ at, heading }: Facts) {
  const { dx, dy } = at(1).last('move-planned');
  const [across, along] = [dx, dy].map((part) => Math.abs(Math.round(part * 10) / 10));
  return `each jump: ${across} ${cos(heading) < 0 ? 'west' : 'east'}, ${along} ${sin(heading) < 0 ? 'south' : 'north'}`;
}

export default {
  order: 4,
  revision: 1,
  title: 'Every direction',
  headline: 'A diagonal shot escapes being halved',
  prose:
    'Doom halves a jump only if it goes over 15 units north, or over 15 east. Aimed north-east, this [fireball](thing) goes just 14 each way, so its jumps stay whole, and it is only 12 wide. Swing the aim round and watch the [gaps](gap) open and close.',
  more: [
    'A shot can get through when two things are true. Each jump must bring it more than 12 units nearer the wall, and must take it no more than 15 east and no more than 15 north.',
    'Going south that is easy, and the chart shows one fat petal. Going north only two slivers are left, from 41.4° to 48.6° and from 131.4° to 143.1°, counted anticlockwise from east. The fat petal has a bite out of its east side, where the shot goes more than 15 east and is halved after all.',
  ],
  subject: { thing: 'fireball' },
  staging: {
    camera: ({ distance, middle }) => [-distance - 58, middle - distance - 24, distance + 58, middle + distance + 24],
    speed: 1 / 8,
    labels: [
      {
        text: eachJump,
        at: ({ heading, middle, distance }) => [0, sin(heading) > 0 ? middle - distance - 12 : middle + distance + 12],
        concept: 'thing',
      },
    ],
  },
  ranges: {
    heading: { label: 'Direction', min: 0, max: 359, unit: '°' },
    distance: { label: 'Distance', min: 52, max: 76 },
  },
  words: { shooter_y: 'Mancubus {} north' },
  handles: [
    { kind: 'heading', label: 'swing the aim', value: 'heading', around: ({ middle }) => [0, middle], distance: 52 },
    { kind: 'y', label: 'move the walls', value: 'distance', at: ({ middle, distance }) => [-16, middle + distance] },
  ],
  controls: [
    { kind: 'replay', label: 'Fire' },
    { kind: 'stepper', value: 'heading' },
    { kind: 'stepper', value: 'distance' },
  ],
  fixes: ['mbf', 'zdoom-steps'],
  charts: [
    { kind: 'headings', heading: 'heading', distance: { value: 'distance', label: 'distance', from: 52, to: 76 } },
    { kind: 'values', title: 'Every distance', x: { value: 'distance', label: 'distance', from: 52, to: 76 } },
  ],
  presets: [
    {
      id: 'F6',
      label: 'South and west',
      values: { heading: 270, distance: 60 },
      claim: {
        title: 'Shots to the south or west often get through',
        caption: 'A fireball fired due south skips the wall.',
        statement: 'Shots going south or west pass often.',
        verdict: 'true',
        note: 'Fired straight at the wall, they pass from 40% of distances. No direction does better.',
      },
      expect: {
        trace: { 'fireball.y@3': -70, 'fireball.state': ['flying'] },
        bugs: ['wall-crossed'],
        sweeps: [
          { value: 'distance', from: 52, to: 71, holds: [[56, 63]] },
          { value: 'heading', from: 0, to: 270, step: 90, holds: [[180, 270]] },
        ],
        under: { boom: 'same', mbf: { sweeps: [{ value: 'distance', from: 52, to: 71, holds: [] }] } },
      },
      contrast: {
        label: 'fired north',
        values: { heading: 90 },
        expect: {
          trace: { 'fireball.state': 'exploded' },
          sweeps: [{ value: 'distance', from: 52, to: 71, holds: [] }],
        },
      },
    },
    {
      id: 'F7',
      label: 'North, rarely',
      values: { heading: 132, distance: 60 },
      claim: {
        title: 'Shots to the north rarely get through',
        caption: 'A fireball fired north-west, inside a narrow range of angles, skips the wall.',
        statement: 'Shots going north or east pass rarely, but they can.',
        verdict: 'true',
        note: 'They pass only at a few angles near the diagonals, and from at most 20% of distances.',
      },
      expect: {
        trace: { 'fireball.y@4': 66.9, 'fireball.state': ['flying'] },
        bugs: ['wall-crossed'],
        sweeps: [
          {
            value: 'heading',
            from: 36,
            to: 146,
            step: 0.5,
            when: ({ at }) => at(1).last('move-planned').steps === 1 && at(1).last('move-planned').dy > 12,
            holds: [
              [41.5, 48.5],
              [131.5, 143],
            ],
          },
          { value: 'heading', from: 50, to: 130, step: 2, holds: [] },
        ],
        under: { boom: 'same', mbf: 'same' },
      },
      contrast: {
        label: 'two degrees nearer north',
        values: { heading: 130 },
        expect: { trace: { 'fireball.state': 'exploded' }, bugs: [] },
      },
    },
    {
      id: 'F9',
      label: 'Halved going south',
      values: { heading: 315, distance: 57 },
      claim: {
        title: 'A southward jump can be halved after all',
        caption:
          'A fireball fired south-east goes just under 15 east with each jump, so it is not halved and skips the wall.',
        statement:
          'Doom overlooks speed to the south or west, so shots that go those ways never have their jumps halved.',
        verdict: 'imprecise',
        note: 'Speed to the east is enough to halve the whole jump. At 320° this shot goes more than 15 east, so it is halved on its way south.',
      },
      expect: {
        trace: { 'fireball.y@4': -63.6, 'fireball.state': ['flying'] },
        bugs: ['wall-crossed'],
        facts: [[({ last }) => last('move-planned').steps, 1]],
        sweeps: [
          {
            value: 'heading',
            from: 90,
            to: 270,
            step: 180,
            when: ({ last }) => last('move-planned').steps === 1,
            holds: [[270, 270]],
          },
        ],
        under: {
          boom: 'same',
          mbf: {
            sweeps: [
              {
                value: 'heading',
                from: 90,
                to: 270,
                step: 180,
                when: ({ last }) => last('move-planned').steps === 1,
                holds: [],
              },
            ],
          },
        },
      },
      contrast: {
        label: 'aimed at 320°',
        values: { heading: 320 },
        expect: {
          trace: { 'fireball.state': 'exploded' },
          facts: [[({ last }) => last('move-planned').steps, 2]],
          sweeps: [{ value: 'distance', from: 52, to: 66, holds: [] }],
        },
      },
    },
    {
      id: 'F12',
      label: '14 is under 15',
      claim: {
        title: 'At 45°, the jump stays under the limit',
        caption: 'A fireball fired north-east goes about 14 units each way, and is tested only once for each jump.',
        statement:
          'At 45°, a fireball goes about 14.1 units north and 14.1 east at a time. Both are under 15, so the jump is not halved.',
        verdict: 'true',
      },
      expect: {
        trace: { 'fireball.x@1': 21.2, 'fireball.y@1': 21.22, 'fireball.state': ['flying'] },
        facts: [
          [({ last }) => last('move-planned').dx * 65536, 926460],
          [({ last }) => last('move-planned').dy * 65536, 927160],
          [({ last }) => last('move-planned').steps, 1],
        ],
        sweeps: [
          {
            value: 'heading',
            from: 40,
            to: 50,
            when: ({ last }) => last('move-planned').steps === 1,
            holds: [[42, 48]],
          },
        ],
        under: { boom: 'same', mbf: 'same' },
      },
      contrast: {
        label: 'aimed at 50°',
        values: { heading: 50 },
        expect: { trace: { 'fireball.state': 'exploded' }, facts: [[({ last }) => last('move-planned').steps, 2]] },
      },
    },
    {
      id: 'F13',
      label: 'The article’s example',
      values: { shooter_y: 10.3368, distance: 71 },
      staging: { camera: [-36, 16, 124, 120] },
      claim: {
        title: 'A diagonal shot just misses the wall at 81',
        caption: 'A fireball fired north-east lands one unit short of the wall, and next one unit past it.',
        statement:
          'Going 14 north at a time, a fireball jumps from 68–80 to 82–94 on the map, and just misses the wall at 81.',
        verdict: 'true',
        note: 'This works from about 15% of distances.',
      },
      expect: {
        trace: { 'fireball.y@4': 74, 'fireball.y@5': 88.147, 'fireball.state': ['flying'] },
        bugs: ['wall-crossed'],
        under: { boom: 'same', mbf: 'same' },
      },
      contrast: {
        label: 'the wall at 83',
        values: { distance: 73 },
        expect: { trace: { 'fireball.y': 74, 'fireball.state': 'exploded' }, bugs: [] },
      },
    },
  ],
} satisfies Exhibit;
