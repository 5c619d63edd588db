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
    'While the [crusher](mover) runs, Doom keeps searching for the highest floor under the [corpse](thing)’s square [box](?box). If the [player](player) is in that box, the search stops before it finds the ledge, and the corpse drops. Drag the player in and out.',
  more: [
    'It takes three things: a corpse whose box is on a ledge while its centre is not, a floor or ceiling moving nearby, and something [solid](?solid) that comes and goes. Take away any one, and the corpse lies still.',
    'The search starts from the floor under a thing’s centre, then looks at other things, and only then at ledges. Its code, `P_CheckPosition`, was written to answer “can I stand here?”, so it gives up at the first solid thing. Doom then uses the half-finished result.',
    'In [Boom](?boom), a thing that is not solid itself ignores those that are, so the search runs to its end.',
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
    camera: [110, 14, 480, 178],
    side: { from: [112, 96], to: [480, 96], heights: [0, 128] },
    layers: { blockbox: true },
    speed: 1 / 2,
    hold: ({ first }) => first('flicker').tic || 20,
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
        title: 'A corpse blinks between a ledge and the floor',
        caption: 'A corpse on the edge of a ledge drops to the floor when the player steps under it.',
        statement: 'A thing on a ledge, with its centre over the drop, can blink down and up again and again.',
        verdict: 'true',
        note: 'It jumps once when something solid enters its box, and once when that leaves.',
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
      label: 'Inside the squares',
      staging: { layers: { grid: true } },
      claim: {
        title: 'Something must be moving nearby',
        caption: 'The corpse lies inside the shaded squares of a running crusher, and it flickers.',
        statement:
          'The flicker needs a moving floor or ceiling, which makes Doom check every thing in the [squares round it](block?blockbox).',
        verdict: 'true',
        note: 'The crusher is 88 units from the corpse’s box, behind the ledge.',
      },
      expect: { ...blinks, facts: [[({ last }) => last('flicker').remote, true]], under },
      contrast: { label: 'the grid moved, to leave the corpse out', shift: [80, 120], expect: liesStill },
    },
    {
      id: 'K11',
      label: 'Work it yourself',
      claim: {
        title: 'You can make a corpse flicker at will',
        caption: 'The player steps in and out below the ledge, and the corpse jumps down and up each time.',
        statement: 'The player can make it happen at will, by stepping in and out.',
        verdict: 'true',
        note: 'Drag the player, or open the player’s view and walk.',
      },
      expect: {
        ...blinks,
        facts: [[({ first, thing }) => first('flicker').other === thing('player').id, true]],
        under: { ...under, 'non-solid-passes': { trace: { 'corpse.z': [0, 48] } } },
      },
      contrast: { label: 'the crusher off', values: { running: 0 }, expect: liesStill },
    },
  ],
} satisfies Exhibit;
