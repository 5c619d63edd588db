import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 8,
  revision: 1,
  title: 'A fireball with feet',
  headline: 'A fireball can call a lift',
  prose:
    'One more oddity. Walking over the [trigger line](mover?linedef) lowers the lift. Shots are meant not to count, but the mancubus’s [fireball](thing) does. Aim it past the line, then let an imp try.',
  more: [
    '`P_CrossSpecialLine` does not ask whether a thing is a [projectile](?projectile). It has a list of six kinds to ignore, and the list dates from the first Doom.',
    'The mancubus, the revenant and the arachnotron arrived with Doom II, and their shots are not on it. So they count as monsters, and work the lines that monsters can: door type 4, and lift types 10 and 88.',
    'At some headings it crosses the line and nothing happens. A trigger is noticed only if the box is still on it after the move, so a fireball can step over a trigger as it does a wall.',
  ],
  subject: { thing: 'fireball', sector: 'lift' },
  verdicts: [
    { when: 'lift.floor<64', bug: true, text: 'The fireball set off the lift' },
    { when: '!bugs', bug: false, text: 'The lift stayed up' },
  ],
  staging: {
    camera: [-8, -8, 456, 272],
    side: { from: [0, 176], to: [448, 176], heights: [0, 96] },
    layers: { boxes: false },
    speed: 1 / 4,
    hold: 14,
    labels: [
      { text: 'trigger line, type 88', at: { line: 'trip' }, concept: 'mover' },
      { text: 'lift', at: { sector: 'lift' }, concept: 'mover', in: 'both' },
    ],
    eye: { at: [150, 30], facing: 30 },
  },
  ranges: { heading: { label: 'Heading', min: -45, max: 45, unit: '°' } },
  handles: [{ kind: 'heading', label: 'aim', value: 'heading', around: [64, 96], distance: 96 }],
  controls: [
    { kind: 'replay', label: 'Fire' },
    {
      kind: 'choice',
      label: 'Shot',
      value: 'kind',
      options: [
        ['mancubus', 'Mancubus'],
        ['revenant', 'Revenant'],
        ['arachnotron', 'Arachnotron'],
        ['imp', 'Imp'],
        ['cacodemon', 'Cacodemon'],
        ['baron', 'Baron'],
      ],
    },
    { kind: 'stepper', value: 'heading' },
  ],
  fixes: ['mbf'],
  presets: [
    {
      id: 'FX3',
      label: 'Missing from the list',
      claim: {
        statement: 'Mancubus, revenant and arachnotron shots set off the walk-over lines that monsters can.',
        verdict: 'addition',
        note: 'Boom and MBF keep this.',
      },
      expect: {
        trace: { 'lift.floor@7': 64, 'lift.floor': [64, 60, '...', 0] },
        facts: { 'line_triggered.thing=fireball.id': 1, 'line_triggered.special': 88 },
        under: { boom: 'same', mbf: 'same' },
      },
      contrast: {
        label: 'an imp’s shot',
        values: { kind: 'imp' },
        expect: { trace: { 'lift.floor': [64], 'fireball.x': ['...', 219, 229, '...'] } },
      },
    },
  ],
} satisfies Exhibit;
