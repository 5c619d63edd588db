import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 8,
  revision: 1,
  title: 'A fireball with feet',
  headline: 'A fireball can call a lift',
  prose:
    'Here is one more oddity. Walking over the [trigger line](mover) lowers the lift. Shots are not meant to count, but the mancubus’s [fireball](thing) does. Aim so that it misses the line, then let an imp try.',
  more: [
    'When something crosses a trigger, Doom does not ask whether it is a shot. It has a list of six kinds of shot to ignore, in `P_CrossSpecialLine`, and that list dates from the first Doom.',
    'The mancubus, the revenant and the arachnotron arrived with Doom II, and their shots were never added. So they count as monsters, and set off the lines that monsters can. Mappers know these as door type 4 and lift types 10 and 88.',
    'At some angles the fireball crosses the line and nothing happens. A trigger is noticed only if the shot is still touching it when it lands, so a fireball can jump over a trigger just as it does a wall.',
  ],
  subject: { thing: 'fireball', sector: 'lift' },
  verdicts: [
    { when: ({ sector }) => sector('lift').floor < 64, bug: true, text: 'The fireball set off the lift' },
    {
      when: ({ bugs, word }) =>
        !bugs && (word('kind') === 'imp' || word('kind') === 'cacodemon' || word('kind') === 'baron'),
      bug: false,
      text: 'The lift stayed up',
      why: ({ word }) =>
        `Doom has a list of shots that triggers ignore, and the ${word('kind')}’s is on it. Try the mancubus’s.`,
    },
    {
      when: ({ bugs }) => !bugs,
      bug: false,
      text: 'The lift stayed up',
      why: 'The shot missed the trigger line, or jumped right over it. Fire the mancubus’s straight at it.',
    },
  ],
  staging: {
    camera: [-8, -8, 456, 272],
    side: { from: [0, 176], to: [448, 176], heights: [0, 96] },
    layers: { boxes: false },
    speed: 1 / 4,
    hold: 14,
    labels: [
      { text: 'trigger line', at: { line: 'trip' }, concept: 'mover' },
      { text: 'lift', at: { sector: 'lift' }, concept: 'mover', in: 'both' },
    ],
    eye: { at: [150, 30], facing: 30 },
  },
  ranges: { heading: { label: 'Direction', min: -45, max: 45, unit: '°' } },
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
      label: 'Shots that act as monsters',
      claim: {
        title: 'Three kinds of shot set off trigger lines',
        caption: 'A mancubus’s fireball crosses a trigger line, and the lift goes down.',
        statement:
          'The shots of the mancubus, the revenant and the arachnotron set off any trigger line that a walking monster can.',
        verdict: 'addition',
        note: 'Boom and MBF keep this.',
      },
      expect: {
        trace: { 'lift.floor@7': 64, 'lift.floor': [64, 60, '...', 0] },
        facts: [
          [({ last, thing }) => last('line-triggered').thing === thing('fireball').id, true],
          [({ last }) => last('line-triggered').special, 88],
        ],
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
