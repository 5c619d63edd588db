import type { Exhibit } from '../../src/model/exhibit.ts';

/** The part of the way from the shooter to where the shot meets the wall. */
const along = (axis: 'cos' | 'sin', part: number) =>
  `${part}*min(distance/abs(sin(heading)),(distance+80)/abs(cos(heading)))*${axis}(heading)`;
const [x, y] = [along('cos', 0.6), along('sin', 0.6)];

export default {
  order: 7,
  revision: 1,
  title: 'Other ports',
  headline: 'MBF narrows the hole, and ZDoom closes it',
  prose:
    '[MBF](?mbf) halves fast moves in all four directions, but a diagonal still slips under the limit. ZDoom asks a better question: is this step longer than the [shot](thing) itself? Drag the wall and try to fool it.',
  more: [
    'A fixed limit of 15 protects only things at least 15 wide. ZDoom cuts each move into steps shorter than the thing’s own radius, so the boxes always overlap, whatever is moving.',
    'The PlayStation and Doom 64 versions halve a move until neither part is over 16, in both signs. A slower clock gives them longer moves, but these are cut up too, so the clock is not to blame. The limit is: 16 is more than 12.',
    'The ZDoom and console rules are [modelled](?modelled). Vanilla, Boom and MBF are checked against a real engine.',
  ],
  subject: { thing: 'shot' },
  verdicts: [{ when: "!bugs & shot.status='flying'", bug: false, text: 'The shot has met nothing yet' }],
  staging: {
    camera: [`${x}-76`, `${y}-76`, `${x}+76`, `${y}+76`],
    speed: 1 / 8,
    labels: [
      {
        text: 'its shot: {2*shot.radius} wide, speed {round(at(1,hypot(move_planned.dx,move_planned.dy)))}',
        at: { thing: 'shooter' },
        concept: 'thing',
      },
    ],
  },
  ranges: {
    distance: { label: 'Distance', min: 66, max: 116 },
    heading: { label: 'Heading', min: 0, max: 359, unit: '°' },
  },
  handles: [
    { kind: 'y', label: 'drag the wall', value: 'distance', at: [`${x}-44`, 'distance'], when: 'heading<=180' },
    {
      kind: 'y',
      label: 'drag the wall',
      value: 'distance',
      at: [`${x}+44`, '-distance'],
      scale: -1,
      when: 'heading>180',
    },
  ],
  controls: [
    { kind: 'replay', label: 'Fire' },
    { kind: 'stepper', value: 'distance' },
    { kind: 'stepper', value: 'heading' },
  ],
  fixes: ['zdoom-steps', 'mbf', 'console-steps', 'doom64-steps'],
  compare: { rules: 'zdoom-steps' },
  charts: [
    {
      kind: 'headings',
      heading: 'heading',
      missile: 'kind',
      distance: { value: 'distance', label: 'distance', from: 66, to: 116 },
    },
  ],
  presets: [
    {
      id: 'F15',
      label: 'On the PlayStation',
      rules: 'console-steps',
      values: { kind: 'baron', heading: 270, distance: 83 },
      staging: { hold: 4 },
      claim: {
        statement: 'Some consoles are worse, because a lower tic rate means fewer tests.',
        verdict: 'imprecise',
        note: 'Only the length of a step counts. This baron’s 30 is cut to 15. Their worst case is 31%, against vanilla’s 40%.',
      },
      expect: {
        trace: { 'shot.y': [-15, -45, -75, -105, '...'], 'shot.state': ['flying'] },
        bugs: ['wall-crossed'],
        facts: { 'move_planned.steps': 2 },
        sweeps: [{ value: 'distance', from: 76, to: 90, holds: [[81, 83]] }],
      },
      contrast: {
        label: 'an imp’s 20, cut to 10',
        values: { kind: 'imp' },
        expect: {
          trace: { 'shot.y': [-10, -30, -50, -70], 'shot.state': 'exploded' },
          sweeps: [{ value: 'distance', from: 76, to: 96, holds: [] }],
        },
      },
    },
    {
      id: 'F16',
      label: 'In Doom 64',
      rules: 'doom64-steps',
      values: { kind: 'baron', heading: 90, distance: 83 },
      claim: {
        statement: 'In Doom 64 the knight, the baron and the nightmare imp do it frequently.',
        verdict: 'true',
        note: 'The cause is not its 30 tics a second, but the limit of 16 and a line test that drops fractions.',
      },
      expect: {
        trace: { 'shot.y': [0, 15, 30, 45, 60, 75, 90, '...'], 'shot.state': ['flying'] },
        bugs: ['wall-crossed'],
        sweeps: [{ value: 'distance', from: 76, to: 90, holds: [[80, 83]] }],
      },
      contrast: {
        label: 'an ordinary imp',
        values: { kind: 'imp' },
        expect: {
          trace: { 'shot.y': [0, 10, '...', 70], 'shot.state': 'exploded' },
          sweeps: [{ value: 'distance', from: 76, to: 86, holds: [] }],
        },
      },
    },
    {
      id: 'F17',
      label: 'MBF’s repair',
      values: { heading: 270, distance: 83 },
      claim: { statement: 'MBF repairs the test, so that it halves moves to the south and west too.', verdict: 'true' },
      expect: {
        trace: { 'shot.y': [-10, -30, -50, -70], 'shot.state': 'exploded' },
        bugs: [],
        facts: { 'move_planned.steps': 2 },
        under: { vanilla: { bugs: ['wall-crossed'] } },
      },
      contrast: {
        label: 'Boom',
        rules: 'boom',
        expect: { trace: { 'shot.y@4': -90, 'shot.state': ['flying'] }, bugs: ['wall-crossed'] },
      },
    },
    {
      id: 'F18',
      label: 'What MBF misses',
      claim: {
        statement: 'Small, fast shots can still pass in MBF.',
        verdict: 'true',
        note: 'A mancubus near a diagonal, or a baron head-on: from at most 20% of distances.',
      },
      expect: { trace: { 'shot.y@5': -77.8, 'shot.state': ['flying'] }, bugs: ['wall-crossed'] },
      contrast: {
        label: 'ZDoom',
        rules: 'zdoom-steps',
        expect: { trace: { 'shot.state': 'exploded' }, bugs: [] },
      },
    },
    {
      id: 'F19',
      label: 'ZDoom’s cure',
      rules: 'zdoom-steps',
      values: { heading: 45 },
      claim: {
        statement: 'ZDoom and its descendants cure it, by cutting a move that is long for the thing into several.',
        verdict: 'true',
        note: 'For a fireball, no step is longer than 5.',
      },
      expect: {
        trace: { 'shot.y': 63.7, 'shot.state': 'exploded' },
        bugs: [],
        facts: { 'move_planned.steps': 3 },
        sweeps: [
          { value: 'heading', from: 0, to: 345, step: 15, holds: [] },
          { value: 'distance', from: 66, to: 86, holds: [] },
        ],
      },
      contrast: {
        label: 'MBF',
        rules: 'mbf',
        expect: { trace: { 'shot.y@5': 77.8, 'shot.state': ['flying'] }, bugs: ['wall-crossed'] },
      },
    },
  ],
} satisfies Exhibit;
