import { cos, sin } from '../../src/model/degrees.ts';
import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 1,
  revision: 1,
  title: 'The ghost wall',
  headline: 'A bullet stops on a wall that is not there',
  prose:
    'Doom tests every [bullet](gap) against [wall 0](ghost?linedef), the first wall that the mapper drew. If that wall is long and far behind you, Doom gets its distance wrong, and a [ghost](ghost) of it stops the shot in the open. Stretch wall 0 and watch the ghost move.',
  more: [
    'A bullet is not a thing that flies. Doom draws a straight line 2048 [units](?unit) long, works out how far along it each wall lies, and puts a [puff](?puff) of smoke at the nearest. If it gets one of those distances wrong, the puff hangs in mid-air.',
    'Two faults meet here, and each would be harmless alone. First, the arithmetic goes wrong for a far-away wall, which should not matter, since far-away walls are never tested. Second, one wall is always tested, which should not matter, since the arithmetic would show that it is far away. The next two exhibits take them in turn.',
  ],
  verdicts: [
    {
      when: ({ bugs, last, line, thing }) =>
        !bugs &&
        last('trace-ended').result === 'thing' &&
        last('intercept').tic &&
        2 ** 24 / line('long').length > thing('imp').x,
      bug: false,
      text: 'The shot hit the imp',
      why: ({ line }) =>
        `Wall 0 is ${line('long').length} long, so its ghost is somewhere behind the imp. Make the wall longer, in one piece.`,
    },
    {
      when: ({ bugs, line, east }) => !bugs && 2 ** 24 / line('long').length > east,
      bug: false,
      text: 'No ghost got in the way',
      why: ({ line }) =>
        `Wall 0 is ${line('long').length} long, so its ghost is outside this field. Make the wall longer, in one piece.`,
    },
  ],
  staging: {
    camera: ({ east }) => [-east / 14, -2150, east + east / 20, 2150],
    speed: 1 / 16,
    labels: [
      { text: ({ line }) => `wall 0, ${line('long').length} long`, at: { line: 'long' }, concept: 'ghost' },
      { text: 'imp', at: { thing: 'imp' }, concept: 'thing' },
    ],
    eye: {
      at: ({ at, end, heading }) => [
        at(end).last('trace-ended').x - 56 * cos(heading + 20),
        at(end).last('trace-ended').y - 56 * sin(heading + 20),
      ],
      facing: ({ heading }) => heading + 12,
    },
  },
  ranges: {
    length: { label: 'Length', min: 512, max: 3900 },
    heading: { label: 'Direction', min: 0, max: 359, unit: '°' },
    shooter_x: { label: 'Player east', min: 64, max: ({ east }) => east - 64 },
    shooter_y: { label: 'Player north', min: -1900, max: 1900 },
  },
  words: { parts: { 1: 'Wall 0 in one piece', 2: 'Wall 0 cut in two' }, east: 'Field {} wide' },
  handles: [
    { kind: 'y', label: 'stretch wall 0', value: 'length', at: ({ length }) => [0, length / 2], scale: 2 },
    {
      kind: 'point',
      label: 'move the player',
      x: 'shooter_x',
      y: 'shooter_y',
      at: ({ shooter_x, shooter_y }) => [shooter_x, shooter_y],
      offset: [-22, 22],
      grips: 'player',
    },
    {
      kind: 'heading',
      label: 'aim',
      value: 'heading',
      around: ({ shooter_x, shooter_y }) => [shooter_x, shooter_y],
      distance: 2400,
    },
  ],
  controls: [
    { kind: 'replay', label: 'Shoot' },
    { kind: 'stepper', value: 'length' },
    { kind: 'stepper', value: 'shooter_x' },
  ],
  fixes: ['boom', 'skip-leading-zero', 'wide-intercepts'],
  charts: [{ kind: 'ghosts', shooter: 'player', heading: 'heading', x: 'shooter_x', y: 'shooter_y' }],
  presets: [
    {
      id: 'H1',
      label: 'A puff in mid-air',
      values: { length: 2048, shooter_x: 7000, east: 9600 },
      claim: {
        title: 'Bullets can stop in mid-air',
        caption: 'A shot across an empty field ends in a puff of smoke, short of the imp and far from any wall.',
        statement: 'In large open areas, bullets sometimes stop on nothing.',
        verdict: 'true',
        note: 'What it takes is a great distance from one particular wall. The space in between need not be open.',
      },
      expect: {
        trace: { results: 'hit line long', 'hit.x': 8187.98, 'hit.y': 0.45, 'imp.health': 60 },
        bugs: ['ghost-hit'],
        under: { boom: { trace: { results: 'hit thing imp' } }, mbf: { trace: { results: 'hit thing imp' } } },
      },
      contrast: {
        label: 'wall 0 cut in two',
        values: { parts: 2 },
        expect: { trace: { results: 'hit thing imp', 'imp.health': 50 }, bugs: [] },
      },
    },
    { id: 'short', label: 'A shorter wall 0', values: { length: 2048 } },
  ],
} satisfies Exhibit;
