import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';

const respawns: Outcome = { trace: { results: 'respawn ok', 'imp.state': 'removed' } };

export default {
  order: 6,
  revision: 1,
  title: 'Why look at things?',
  headline: 'Stopping early is right when Doom looks for room',
  prose:
    'On Nightmare, a dead [imp](thing) comes back [where it started](gap), if there is room. Doom uses the same search that makes corpses flicker, and here it is right to stop at the first [solid](?solid) thing. Drag the [player](player) off the spot.',
  more: [
    'The search, `P_CheckPosition`, does two jobs: it says whether a place is free, and it measures the floor and ceiling there. Walking needs both. Respawning needs only the first, and a moving floor only the second. The flicker comes from borrowing the search for its second job alone.',
    'Boom’s cure has a side effect of its own. The search is made for the corpse, which is not solid, so in Boom nothing solid is in its way, and the imp comes back inside the player.',
  ],
  subject: { thing: 'imp' },
  verdicts: [
    {
      when: ({ thing }) => thing('imp').exists,
      bug: false,
      text: 'There is no room, so the imp stays dead',
      why: 'The search rightly stops at the player. Choose Boom, and the imp comes back inside the player.',
    },
    {
      when: ({ thing }) => Math.abs(thing('player').x - 244) < 36,
      bug: true,
      text: 'The imp respawns inside the player',
    },
    {
      when: ({ thing }) => !thing('imp').exists,
      bug: false,
      text: 'The spot is free, and the imp respawns',
      why: 'Nobody is in the way. Put the player on the spot and choose Boom, and the imp comes back inside them.',
    },
  ],
  staging: {
    camera: [88, 16, 424, 176],
    side: { from: [96, 96], to: [416, 96], heights: [0, 96] },
    speed: 1 / 5,
    hold: 8,
    labels: [
      { text: 'corpse', at: { thing: 'imp' }, concept: 'thing', when: ({ thing }) => thing('imp').status === 'corpse' },
    ],
    marks: [{ kind: 'box', text: 'its start', from: [224, 76], to: [264, 116], concept: 'gap' }],
  },
  ranges: { player_x: { label: 'Player', min: 120, max: 310 } },
  handles: [
    {
      kind: 'x',
      label: 'drag the player',
      value: 'player_x',
      at: ({ player_x }) => [player_x, 72],
      grips: 'player',
      offset: [0, 14],
    },
  ],
  controls: [{ kind: 'stepper', value: 'player_x' }],
  fixes: ['boom', 'non-solid-passes'],
  presets: [
    {
      id: 'K12',
      label: 'No room to respawn',
      claim: {
        title: 'The same search decides whether monsters respawn',
        caption: 'The player stands where a dead imp started, so on Nightmare it cannot come back.',
        statement:
          'The search for a thing’s floor has other uses, such as finding room for a monster to respawn on Nightmare. That is why it looks at other things at all.',
        verdict: 'true',
      },
      expect: {
        trace: { results: 'respawn blocked', 'imp.state': 'corpse' },
        facts: [[({ last, thing }) => last('respawn-tried').other === thing('player').id, true]],
        under: { boom: respawns, mbf: respawns },
      },
      contrast: { label: 'the player just clear', values: { player_x: 208 }, expect: respawns },
    },
  ],
} satisfies Exhibit;
