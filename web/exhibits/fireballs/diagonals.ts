import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 4,
  revision: 1,
  title: 'Every heading',
  headline: 'A diagonal shot slips under the limit',
  prose:
    'Aimed north-east, a speed of 20 is 14 north and 14 east. Neither is over 15, so the move is not halved, and 14 is still more than the [box](thing?box) is wide. Swing the aim round and watch the [gaps](gap) open and close.',
  more: [
    'A shot gets through when two things hold. It must gain more than 12 units on the wall each tic, and neither its east part nor its north part may be over 15.',
    'Going south that is easy, and the chart shows one fat petal. Going north it leaves two slivers, from 41.4° to 48.6° and from 131.4° to 143.1°. The fat petal has a bite out of its east side, where the east part passes 15 and the whole move is halved after all.',
  ],
  subject: { thing: 'fireball' },
  staging: {
    camera: ['-distance-58', 'middle-distance-24', 'distance+58', 'middle+distance+24'],
    speed: 1 / 8,
    labels: [
      {
        text: 'momentum {round(at(1,move_planned.dx)*10)/10} east, {round(at(1,move_planned.dy)*10)/10} north',
        at: [0, 'sin(heading)>0 ? middle-distance-12 : middle+distance+12'],
        concept: 'thing',
      },
    ],
  },
  ranges: {
    heading: { label: 'Heading', min: 0, max: 359, unit: '°' },
    distance: { label: 'Distance', min: 52, max: 76 },
  },
  handles: [
    { kind: 'heading', label: 'swing the aim', value: 'heading', around: [0, 'middle'], distance: 52 },
    { kind: 'y', label: 'move the walls', value: 'distance', at: [-16, 'middle+distance'] },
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
        statement: 'Shots going south or west pass often.',
        verdict: 'true',
        note: 'Head-on they pass from 40% of distances, and no heading does better.',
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
        label: 'north',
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
        statement: 'Shots going north or east pass rarely, but they can.',
        verdict: 'true',
        note: 'Only in two narrow fans near the diagonals, and from at most 20% of distances.',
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
            when: 'at(1,move_planned.steps)=1 & at(1,move_planned.dy)>12',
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
        statement: 'The test ignores negative momentum, so shots going south or west never get half steps.',
        verdict: 'imprecise',
        note: 'Either part can halve both. At 320° the east part is over 15, and that halves the way south too.',
      },
      expect: {
        trace: { 'fireball.y@4': -63.6, 'fireball.state': ['flying'] },
        bugs: ['wall-crossed'],
        facts: { 'move_planned.steps': 1 },
        sweeps: [{ value: 'heading', from: 90, to: 270, step: 180, when: 'move_planned.steps=1', holds: [[270, 270]] }],
        under: {
          boom: 'same',
          mbf: {
            sweeps: [{ value: 'heading', from: 90, to: 270, step: 180, when: 'move_planned.steps=1', holds: [] }],
          },
        },
      },
      contrast: {
        label: '320°',
        values: { heading: 320 },
        expect: {
          trace: { 'fireball.state': 'exploded' },
          facts: { 'move_planned.steps': 2 },
          sweeps: [{ value: 'distance', from: 52, to: 66, holds: [] }],
        },
      },
    },
    {
      id: 'F12',
      label: '14 is under 15',
      claim: {
        statement: 'At 45° momentum is about 14.1 each way: positive, but under 15, so the move is not halved.',
        verdict: 'true',
      },
      expect: {
        trace: { 'fireball.x@1': 21.2, 'fireball.y@1': 21.22, 'fireball.state': ['flying'] },
        facts: { 'move_planned.dx*65536': 926460, 'move_planned.dy*65536': 927160, 'move_planned.steps': 1 },
        sweeps: [{ value: 'heading', from: 40, to: 50, when: 'move_planned.steps=1', holds: [[42, 48]] }],
        under: { boom: 'same', mbf: 'same' },
      },
      contrast: {
        label: '50°',
        values: { heading: 50 },
        expect: { trace: { 'fireball.state': 'exploded' }, facts: { 'move_planned.steps': 2 } },
      },
    },
    {
      id: 'F13',
      label: 'The article’s example',
      values: { shooter_y: 10.3368, distance: 71 },
      staging: { camera: [-36, 16, 124, 120] },
      claim: {
        statement: 'At 14 a tic northward, 68–80 becomes 82–94, and the wall at 81 is just missed.',
        verdict: 'true',
        note: 'About 15% of distances allow it.',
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
