import { cos, sin } from '../../src/model/degrees.ts';
import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Facts } from '../../src/model/facts.ts';

/** How far from the shooter the picture's centre is: most of the way to where the shot meets the wall. */
const reach = ({ distance, heading }: Facts) =>
  0.6 * Math.min(distance / Math.abs(sin(heading)), (distance + 80) / Math.abs(cos(heading)));
const x = (facts: Facts) => reach(facts) * cos(facts.heading);
const y = (facts: Facts) => reach(facts) * sin(facts.heading);

export default {
  order: 5,
  revision: 1,
  title: 'Other monsters',
  headline: 'The baron gets through north and east too',
  prose:
    'Any [shot](thing) that jumps further than its own width leaves [gaps](gap). The baron’s is 12 wide and jumps exactly 15. Doom halves only jumps longer than that, so even a shot to the north can get through. Drag the wall, then try the other shots.',
  more: [
    'Imps, cacodemons, barons and mancubi all throw a shot that is 12 units wide. Only the length of the jump differs: 10, 10, 15 and 20. On Nightmare, or with fast monsters turned on, all four jump 20.',
    'That makes the imp as bad as the mancubus. It also *cures* the baron going north, since a jump of 20 is halved and one of 15 is not. Rockets and plasma are fast too, but they are wider than their jumps, so they never skip a wall.',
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
    {
      kind: 'choice',
      label: 'Shot',
      value: 'kind',
      options: [
        ['imp', 'Imp'],
        ['cacodemon', 'Cacodemon'],
        ['baron', 'Baron'],
        ['mancubus', 'Mancubus'],
        ['revenant', 'Revenant'],
        ['arachnotron', 'Arachnotron'],
        ['rocket', 'Rocket'],
        ['plasma', 'Plasma'],
      ],
    },
    { kind: 'toggle', label: 'Fast monsters', value: 'fast_shots' },
    { kind: 'stepper', value: 'distance' },
    { kind: 'stepper', value: 'heading' },
  ],
  fixes: ['zdoom-steps', 'mbf'],
  charts: [
    {
      kind: 'headings',
      heading: 'heading',
      missile: 'kind',
      distance: { value: 'distance', label: 'distance', from: 66, to: 116 },
    },
    { kind: 'values', title: 'Every distance', x: { value: 'distance', label: 'distance', from: 66, to: 116 } },
  ],
  presets: [
    {
      id: 'F3',
      label: 'Small and fast',
      values: { kind: 'mancubus', heading: 270, distance: 100 },
      claim: {
        title: 'The mancubus’s shot is small and fast',
        caption: 'The fireball is 12 units wide and jumps 20, so there are gaps between the places where it lands.',
        statement:
          'The mancubus’s shot is only 12 units wide (a radius of 6) and has a speed of 20, which makes it the usual offender.',
        verdict: 'true',
        note: 'The speed is what sets it apart. Imp, cacodemon and baron shots are just as small.',
      },
      expect: {
        trace: { 'shot.y': [-10, -30, -50, -70, -90, -110, '...'], 'shot.state': ['flying'] },
        bugs: ['wall-crossed'],
        facts: [
          [({ thing }) => thing('shot').radius, 6],
          [({ thing }) => thing('shot').speed, 20],
        ],
        under: { boom: 'same' },
      },
      contrast: {
        label: 'a rocket, as fast but 22 wide',
        values: { kind: 'rocket' },
        expect: {
          trace: { 'shot.y': [-10, -30, -50, -70], 'shot.state': 'exploded' },
          facts: [
            [({ thing }) => thing('shot').radius, 11],
            [({ thing }) => thing('shot').speed, 20],
          ],
          sweeps: [{ value: 'distance', from: 90, to: 110, holds: [] }],
        },
      },
    },
    {
      id: 'F14',
      label: 'Imps on Nightmare',
      values: { kind: 'imp', heading: 270, distance: 100, fast_shots: 1 },
      claim: {
        title: 'On Nightmare, an imp can do it too',
        caption: 'With fast monsters on, an imp’s fireball skips the wall.',
        statement:
          'On Nightmare, or with fast monsters, other monsters’ shots pass through walls too, and an imp’s often does.',
        verdict: 'true',
      },
      expect: {
        trace: { 'shot.y': [-10, -30, -50, -70, -90, -110, '...'], 'shot.state': ['flying'] },
        bugs: ['wall-crossed'],
        under: { boom: 'same', mbf: { trace: { 'shot.state': 'exploded' }, bugs: [] } },
      },
      contrast: {
        label: 'at normal speed',
        values: { fast_shots: 0 },
        expect: {
          trace: { 'shot.y': [-5, -15, '...', -85], 'shot.state': 'exploded' },
          sweeps: [{ value: 'distance', from: 90, to: 110, holds: [] }],
        },
      },
    },
    {
      id: 'FX1',
      label: 'The baron, head-on',
      claim: {
        title: 'A baron’s shot passes in all four directions',
        caption: 'A baron’s shot, fired due north, skips the wall.',
        statement: 'A baron’s or knight’s shot passes head-on in all four directions, from 20% of distances.',
        verdict: 'addition',
        note: 'Boom and MBF do not change that.',
      },
      expect: {
        trace: { 'shot.y@6': 97.5, 'shot.y@7': 112.5, 'shot.state': ['flying'] },
        bugs: ['wall-crossed'],
        sweeps: [
          { value: 'distance', from: 98, to: 112, holds: [[104, 106]] },
          { value: 'heading', from: 90, to: 270, step: 180, holds: [[90, 270]] },
          { value: 'fast_shots', from: 0, to: 1, holds: [[0, 0]] },
        ],
        under: { boom: 'same', mbf: 'same' },
      },
      contrast: {
        label: 'from 110 away',
        values: { distance: 110 },
        expect: { trace: { 'shot.y': 97.5, 'shot.state': 'exploded' }, bugs: [] },
      },
    },
  ],
} satisfies Exhibit;
