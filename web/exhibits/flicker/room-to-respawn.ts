import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';

const respawns: Outcome = { trace: { results: 'respawn ok', 'imp.state': 'removed' } };

export default {
  order: 6,
  revision: 1,
  title: 'Why look at things?',
  headline: 'The early exit is right for the job it was written for',
  prose:
    'On Nightmare, a dead [imp](thing) comes back [where it started](gap), if there is room. The same function decides, and here stopping at the first solid thing is just what is wanted. Drag the [player](player) off the spot.',
  more: [
    '`P_CheckPosition` does two jobs: it says whether a place is free, and it measures the floor and ceiling there. Walking needs both. Respawning needs only the first, and a moving sector only the second. The flicker comes from borrowing a function for its side effect.',
    'Boom’s cure has a side effect of its own. The check is made with the corpse, which is not solid, so in Boom nothing solid is in its way, and the imp comes back inside the player.',
  ],
  subject: { thing: 'imp' },
  verdicts: [
    { when: 'imp.exists', bug: false, text: 'No room: the imp stays dead' },
    { when: 'abs(player.x-244)<36', bug: true, text: 'The imp respawns inside the player' },
    { when: '!imp.exists', bug: false, text: 'The spot is free, and the imp respawns' },
  ],
  staging: {
    camera: [88, 16, 424, 176],
    side: { from: [96, 96], to: [416, 96], heights: [0, 96] },
    speed: 1 / 5,
    hold: 8,
    labels: [{ text: 'corpse', at: { thing: 'imp' }, concept: 'thing', when: "imp.status='corpse'" }],
    marks: [{ kind: 'box', text: 'its start', from: [224, 76], to: [264, 116], concept: 'gap' }],
  },
  ranges: { player_x: { label: 'Player', min: 120, max: 310 } },
  handles: [
    { kind: 'x', label: 'drag the player', value: 'player_x', at: ['player_x', 72], grips: 'player', offset: [0, 14] },
  ],
  controls: [{ kind: 'stepper', value: 'player_x' }],
  fixes: ['boom', 'non-solid-passes'],
  presets: [
    {
      id: 'K12',
      label: 'No room to respawn',
      claim: {
        statement:
          'The same check serves other ends, such as finding room for a Nightmare respawn. That is why it looks at things at all.',
        verdict: 'true',
      },
      expect: {
        trace: { results: 'respawn blocked', 'imp.state': 'corpse' },
        facts: { 'respawn_tried.other=player.id': 1 },
        under: { boom: respawns, mbf: respawns },
      },
      contrast: { label: 'the player just clear', values: { player_x: 208 }, expect: respawns },
    },
  ],
} satisfies Exhibit;
