import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';

const blinks: Outcome = { trace: { 'corpse.z': [0, 48, 0, 48, 0, 48] }, bugs: ['flicker', 'snap'] };
const liesStill: Outcome = { trace: { 'corpse.z': [0] }, bugs: [] };
const under = { boom: liesStill, mbf: liesStill };

export default {
  order: 1,
  revision: 1,
  title: 'The blinking corpse',
  headline: 'Walk under a corpse and it drops off its ledge',
  prose:
    'While the [crusher](mover?crusher) runs, Doom finds the [corpse](thing)’s floor afresh every [tic](?tic). If the [player](player) overlaps it, the search stops before it sees the ledge, and the corpse drops. Drag the player in and out.',
  more: [
    'It takes three things: a corpse whose box is on a ledge while its centre is not, a sector moving nearby, and something [solid](?solid) that comes and goes. Take away any one, and it lies still.',
    '`P_CheckPosition` starts from the floor under a thing’s centre, then looks at other things, and only then at lines. It was written to answer “can I stand here?”, so it gives up at the first solid thing. The caller ignores the answer and keeps the half-finished floor.',
    'In [Boom](?boom) a thing that is not solid itself is never stopped by one that is, so the search runs to its end.',
  ],
  subject: { thing: 'corpse', sector: 'crusher' },
  verdicts: [{ when: "!count('flicker')", bug: false, text: 'No flicker: the corpse rests at height {corpse.z}' }],
  staging: {
    camera: [110, 14, 480, 178],
    side: { from: [112, 96], to: [480, 96], heights: [0, 128] },
    layers: { blockbox: true },
    speed: 1 / 2,
    hold: 'first_flicker.tic | 20',
    labels: [
      { text: 'crusher', at: { sector: 'crusher' }, concept: 'mover' },
      { text: 'ledge', at: [296, 96], concept: 'ledge' },
      { text: 'corpse', at: { thing: 'corpse' }, concept: 'thing' },
    ],
    eye: { at: [206, 26], facing: 80 },
  },
  ranges: { corpse_x: { label: 'Corpse', min: 210, max: 300 } },
  handles: [{ kind: 'walk', label: 'walk the player' }],
  controls: [
    { kind: 'toggle', label: 'Crusher running', value: 'running' },
    { kind: 'stepper', value: 'corpse_x' },
  ],
  fixes: ['non-solid-passes', 'boom', 'touch-lists', 'full-height-scan'],
  charts: [{ kind: 'heights', thing: 'corpse' }],
  presets: [
    {
      id: 'K1',
      label: 'Centre over the drop',
      claim: {
        statement: 'A thing on a ledge, with its centre over the drop, can blink down and up again and again.',
        verdict: 'true',
        note: 'It jumps once each time the overlap begins or ends, not once a tic.',
      },
      expect: { ...blinks, under },
      contrast: {
        label: 'its centre over the ledge',
        values: { corpse_x: 257 },
        expect: { trace: { 'corpse.z': [48] }, bugs: [] },
      },
    },
    {
      id: 'K4',
      label: 'Inside the blockbox',
      staging: { layers: { grid: true } },
      claim: {
        statement:
          'The first ingredient is a moving sector, which unsettles every thing in its [blockbox](block?blockbox).',
        verdict: 'true',
        note: 'The crusher is 88 units from the corpse’s box, behind the ledge.',
      },
      expect: { ...blinks, facts: { 'flicker.remote': 1 }, under },
      contrast: { label: 'the grid moved, to leave the corpse out', shift: [80, 120], expect: liesStill },
    },
    {
      id: 'K11',
      label: 'Work it yourself',
      claim: {
        statement: 'The player can make it happen at will, by stepping in and out.',
        verdict: 'true',
        note: 'Drag the player, or open the player’s view and walk.',
      },
      expect: {
        ...blinks,
        facts: { 'first_flicker.other=player.id': 1 },
        under: { ...under, 'non-solid-passes': { trace: { 'corpse.z': [0, 48] } } },
      },
      contrast: { label: 'the crusher off', values: { running: 0 }, expect: liesStill },
    },
  ],
} satisfies Exhibit;
