import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 1,
  revision: 1,
  title: 'The blinking corpse',
  headline: 'Walk under a corpse and it drops off its ledge',
  prose:
    'While the [crusher](mover?crusher) runs, Doom finds the [corpse](thing)’s floor afresh every tic. If the [player](player) overlaps it, the search stops before it sees the ledge, and the corpse drops. Drag the player in and out.',
  more: [
    '`P_CheckPosition` starts from the floor under a thing’s centre, then looks at other things, and only then at lines. It was written to answer “can I stand here?”, so it gives up at the first [solid](?solid) thing. The caller ignores the answer and keeps the half-finished floor.',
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
    eye: { at: [130, 40], facing: 25 },
  },
  ranges: { corpse_x: { label: 'Corpse', min: 210, max: 300 } },
  handles: [{ kind: 'walk', label: 'walk the player' }],
  controls: [
    { kind: 'toggle', label: 'Crusher running', value: 'running' },
    { kind: 'stepper', value: 'corpse_x' },
  ],
  fixes: ['non-solid-passes', 'boom', 'touch-lists', 'full-height-scan'],
  charts: [{ kind: 'heights', thing: 'corpse' }],
  presets: [{ id: 'still', label: 'Nothing moving', values: { running: 0 } }],
} satisfies Exhibit;
