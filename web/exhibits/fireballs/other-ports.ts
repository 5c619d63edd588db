import { cos, sin } from '../../src/model/degrees.ts';
import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Facts } from '../../src/model/facts.ts';

/** How far from the shooter the picture's centre is: most of the way to where the shot meets the wall. */
const reach = ({ distance, heading }: Facts) =>
  0.6 * Math.min(distance / Math.abs(sin(heading)), (distance + 80) / Math.abs(cos(heading)));
const x = (facts: Facts) => reach(facts) * cos(facts.heading);
const y = (facts: Facts) => reach(facts) * sin(facts.heading);

export default {
  order: 7,
  revision: 1,
  title: 'Other ports',
  headline: 'MBF makes it rarer, and ZDoom cures it',
  prose:
    'The port [MBF](?mbf) halves long jumps in all four directions, but a diagonal [shot](thing) can still get through. ZDoom cuts every jump into steps that are shorter than the shot itself, so there is never a gap. Drag the wall and try to fool it.',
  more: [
    'Halving only the jumps over 15 protects only things that are at least 15 wide. ZDoom cuts each jump into steps of less than half the thing’s own width, so the tested squares always overlap, whatever is moving.',
    'The PlayStation and Doom 64 versions keep halving a jump until it goes no more than 16 units north, south, east or west. Their slower clocks make the jumps longer, but those are cut up too, so the clock is not to blame. The trouble is that 16 is more than a fireball’s width of 12.',
    'The ZDoom and console rules are [modelled](?modelled). Vanilla, Boom, MBF and MBF21 are checked against a real engine.',
  ],
  subject: { thing: 'shot' },
  verdicts: [
    {
      when: ({ bugs, thing }) => !bugs && thing('shot').status === 'flying',
      bug: false,
      text: 'The shot has met nothing yet',
    },
  ],
  staging: {
    camera: (facts) => [x(facts) - 76, y(facts) - 76, x(facts) + 76, y(facts) + 76],
    speed: 1 / 8,
    labels: [
      {
        text: ({ thing, at }) => {
          const { dx, dy } = at(1).last('move-planned');
          return `its shot: ${2 * thing('shot').radius} wide, jumps ${Math.round(Math.hypot(dx, dy))}`;
        },
        at: { thing: 'shooter' },
        concept: 'thing',
      },
    ],
  },
  ranges: {
    distance: { label: 'Distance', min: 66, max: 116 },
    heading: { label: 'Direction', min: 0, max: 359, unit: '°' },
  },
  words: { kind: 'Fired by: {}' },
  handles: [
    {
      kind: 'y',
      label: 'drag the wall',
      value: 'distance',
      at: (facts) => [x(facts) - 44, facts.distance],
      when: ({ heading }) => heading <= 180,
    },
    {
      kind: 'y',
      label: 'drag the wall',
      value: 'distance',
      at: (facts) => [x(facts) + 44, -facts.distance],
      scale: -1,
      when: ({ heading }) => heading > 180,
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
        title: 'The PlayStation version has the bug too',
        caption: 'Under the PlayStation’s rules, a baron’s shot is cut into steps of 15 and still skips the wall.',
        statement: 'Some consoles are worse, because their slower clocks test a shot less often.',
        verdict: 'imprecise',
        note: 'Only the length of a step counts, and this baron’s jump of 30 is cut to 15. At worst 31% of shots pass there, against 40% in the original.',
      },
      expect: {
        trace: { 'shot.y': [-15, -45, -75, -105, '...'], 'shot.state': ['flying'] },
        bugs: ['wall-crossed'],
        facts: [[({ last }) => last('move-planned').steps, 2]],
        sweeps: [{ value: 'distance', from: 76, to: 90, holds: [[81, 83]] }],
      },
      contrast: {
        label: 'an imp’s shot, cut to steps of 10',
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
        title: 'Doom 64 lets several shots through',
        caption: 'Under Doom 64’s rules, a baron’s shot fired north skips the wall.',
        statement:
          'In Doom 64, the shots of the hell knight, the baron and the nightmare imp often pass through walls.',
        verdict: 'true',
        note: 'Its slower clock is not the cause. It allows steps of up to 16 units, and rounds positions off when it tests a wall.',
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
      claim: {
        title: 'MBF halves jumps to the south and west too',
        caption: 'In MBF, a southbound fireball is tested twice for each jump, and bursts on the wall.',
        statement: 'MBF repairs the check on a shot’s speed, so that jumps to the south and west are halved too.',
        verdict: 'true',
      },
      expect: {
        trace: { 'shot.y': [-10, -30, -50, -70], 'shot.state': 'exploded' },
        bugs: [],
        facts: [[({ last }) => last('move-planned').steps, 2]],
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
        title: 'A diagonal shot still passes in MBF',
        caption: 'In MBF, a fireball fired south-west is not halved, and skips the wall.',
        statement: 'Small, fast shots can still pass in MBF.',
        verdict: 'true',
        note: 'It takes a mancubus firing near a diagonal, or a baron firing head-on, and works from at most 20% of distances.',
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
        title: 'ZDoom leaves no gaps at all',
        caption: 'Under ZDoom’s rule, the fireball moves in short overlapping steps and bursts on the wall.',
        statement:
          'ZDoom and the ports based on it cure the bug, by cutting a long jump into steps that suit the size of the thing.',
        verdict: 'true',
        note: 'For a fireball, no step is longer than 5 units.',
      },
      expect: {
        trace: { 'shot.y': 63.7, 'shot.state': 'exploded' },
        bugs: [],
        facts: [[({ last }) => last('move-planned').steps, 3]],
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
