import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';

const liesStill: Outcome = { trace: { 'corpse.z': [0] }, bugs: [] };
const staysUp: Outcome = { trace: { 'corpse.z': [0, 64] }, bugs: ['snap'] };

export default {
  order: 3,
  revision: 1,
  title: 'A passer-by',
  headline: 'Monsters do it without your help',
  prose:
    'An [imp](thing) paces below the ledge while a [crusher](mover) runs. Whenever the imp’s square [box](?box) overlaps the corpse’s, Doom loses sight of the ledge and the corpse drops. When the imp leaves, it is back. Drag the imp’s route out of the [marked zone](gap).',
  more: [
    'Both boxes are 40 units wide, so they overlap when their centres are less than 40 apart both east–west and north–south. That is the marked square. Nothing happens while the imp moves about inside it or outside it, but only when it crosses the border.',
    'This is how players usually meet the bug: after a fight, with bodies on every edge, the survivors milling about, and a crusher or a lift working somewhere out of sight.',
  ],
  subject: { thing: 'corpse', sector: 'crusher' },
  verdicts: [
    {
      when: ({ count }) => !count('flicker'),
      bug: false,
      text: ({ thing }) => `No flicker: the corpse rests at height ${thing('corpse').z}`,
    },
  ],
  staging: {
    camera: [40, 14, 488, 178],
    side: { from: [48, 96], to: [480, 96], heights: [0, 128] },
    speed: 1 / 2,
    hold: ({ first }) => first('flicker').tic || 20,
    labels: [
      { text: 'crusher', at: { sector: 'crusher' }, concept: 'mover' },
      { text: 'ledge', at: [306, 96], concept: 'ledge' },
    ],
    marks: [
      { kind: 'box', from: [204, 56], to: [284, 136], concept: 'gap' },
      { kind: 'line', from: ({ route }) => [140, route], to: ({ route }) => [228, route] },
    ],
  },
  ranges: { route: { label: 'Route', min: 46, max: 146 } },
  handles: [{ kind: 'y', label: 'drag the route', value: 'route', at: ({ route }) => [140, route], grips: 'imp' }],
  controls: [{ kind: 'stepper', value: 'route' }],
  fixes: ['non-solid-passes', 'boom'],
  charts: [{ kind: 'heights', thing: 'corpse' }],
  presets: [
    {
      id: 'K7',
      label: 'Back and forth',
      claim: {
        title: 'A pacing monster makes a corpse flicker',
        caption: 'An imp walks to and fro below a ledge, and the corpse above it jumps down and up.',
        statement:
          'Monsters that walk under overhanging corpses, while a floor or ceiling nearby is moving, make them flicker.',
        verdict: 'true',
      },
      expect: {
        trace: { 'corpse.z': [0, 64, 0, 64, 0, 64, 0, 64] },
        bugs: ['flicker', 'snap'],
        sweeps: [{ value: 'route', from: 46, to: 146, when: ({ count }) => count('flicker'), holds: [[57, 135]] }],
        under: { boom: liesStill, mbf: liesStill, 'non-solid-passes': staysUp },
      },
      contrast: { label: 'a route 40 units north', values: { route: 136 }, expect: staysUp },
    },
  ],
} satisfies Exhibit;
