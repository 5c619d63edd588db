import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 6,
  revision: 1,
  title: 'Thick walls and doors',
  headline: 'A thicker wall is not always safer',
  prose:
    'A wall has two faces with nothing between them, and the [fireball](thing) must jump over both. Its [gaps](gap) come every 20 units, so it can pass a wall 40 thick but never one that is 10 thick. Drag the far side of the wall.',
  more: [
    'The chart tries every distance and thickness. Shots get through again at 20, 40 and 60, and so on for ever. A wall 8 to 12 thick, or that plus any multiple of 20, always catches a head-on shot with one face or the other.',
    'A closed door is different. It is a piece of room whose ceiling is down on its floor, so a fireball that lands inside does not fit. The whole door has to fall into one gap, and a door 8 or more thick cannot.',
  ],
  subject: { thing: 'fireball' },
  verdicts: [
    {
      when: ({ bugs, thing }) => bugs && thing('player').health < 100,
      bug: true,
      text: 'The fireball jumped both faces and hit the player',
    },
    {
      when: ({ bugs, word }) => bugs && word('cover') === 'wall',
      bug: true,
      text: 'The fireball jumped one face, but the other stopped it',
    },
    { when: ({ bugs, word }) => !bugs && word('cover') === 'door', bug: false, text: 'The fireball burst on the door' },
  ],
  staging: {
    camera: [-90, -124, 90, 84],
    speed: 1 / 8,
    hold: ({ word, bugs, distance, thickness, last }) =>
      word('cover') === 'wall' && bugs
        ? Math.min(Math.floor((distance + thickness + 10) / 20), last('missile-ended').tic)
        : last('missile-ended').tic,
    labels: [{ text: 'player, in cover', at: { thing: 'player' }, concept: 'player' }],
    marks: [
      {
        kind: 'span',
        from: [-32, 0],
        to: ({ thickness }) => [-32, -thickness],
        text: ({ thickness }) => `${thickness} thick`,
        concept: 'wall',
        when: ({ word }) => word('cover') !== 'barrel',
      },
    ],
  },
  ranges: {
    thickness: { label: 'Thickness', min: 1, max: 72 },
    distance: { label: 'Distance', min: 50, max: 69 },
  },
  handles: [
    {
      kind: 'y',
      label: 'drag the far side',
      value: 'thickness',
      at: ({ thickness }) => [-64, -thickness],
      scale: -1,
      grips: 'far',
      when: ({ word }) => word('cover') !== 'barrel',
    },
    { kind: 'y', label: 'move', value: 'distance', at: ({ distance }) => [48, distance - 20], grips: 'mancubus' },
  ],
  controls: [
    {
      kind: 'choice',
      label: 'Cover',
      value: 'cover',
      options: [
        ['wall', 'Wall'],
        ['door', 'Closed door'],
        ['barrel', 'Barrel'],
      ],
    },
    { kind: 'stepper', value: 'thickness', when: ({ word }) => word('cover') !== 'barrel' },
    { kind: 'stepper', value: 'distance' },
  ],
  fixes: ['mbf', 'zdoom-steps'],
  charts: [
    {
      kind: 'values',
      x: { value: 'thickness', label: 'thickness', from: 2, to: 72, step: 2 },
      y: { value: 'distance', label: 'distance', from: 50, to: 69 },
    },
  ],
  presets: [
    {
      id: 'F2',
      label: 'Behind a pillar',
      values: { thickness: 20 },
      claim: {
        title: 'A pillar is not always safe cover',
        caption: 'A fireball jumps over both faces of a wall 20 units thick, and hits the player behind it.',
        statement: 'Pillars and other solid objects can be crossed too, so a player in cover can be hit.',
        verdict: 'imprecise',
        note: 'A pillar that is made of walls can, if the shot jumps both faces. An object such as [a barrel](#thick-walls/barrel) is too deep to jump head-on.',
      },
      expect: {
        trace: { 'fireball.y': [50, 30, 10, -10, -30, -50, -70], 'player.health': 92 },
        bugs: ['wall-crossed'],
        under: { boom: 'same', mbf: { trace: { 'player.health': 100 }, bugs: [] } },
      },
      contrast: {
        label: 'a wall only 8 thick',
        values: { thickness: 8 },
        expect: {
          trace: { 'fireball.y': 10, 'fireball.state': 'exploded', 'player.health': 100 },
          sweeps: [
            { value: 'distance', from: 50, to: 69, when: ({ thing }) => thing('player').health < 100, holds: [] },
          ],
        },
      },
    },
    {
      id: 'FX2',
      label: 'Wall or door',
      claim: {
        title: 'Thick walls let shots through, but doors do not',
        caption: 'A fireball passes through a wall 40 units thick, because each face falls in a different gap.',
        statement:
          'A shot can pass a wall of any thickness near a multiple of 20. It can never pass a closed door that is 8 or more thick.',
        verdict: 'addition',
      },
      expect: {
        trace: { 'player.health': 92 },
        bugs: ['wall-crossed'],
        sweeps: [
          {
            value: 'thickness',
            from: 1,
            to: 64,
            when: ({ thing }) => thing('player').health < 100,
            holds: [
              [1, 3],
              [16, 23],
              [36, 43],
              [56, 63],
            ],
          },
        ],
        under: { boom: 'same' },
      },
      contrast: {
        label: 'a closed door',
        values: { cover: 'door' },
        expect: {
          trace: { 'fireball.y': 10, 'player.health': 100 },
          sweeps: [
            { value: 'thickness', from: 1, to: 64, when: ({ thing }) => thing('player').health < 100, holds: [[1, 3]] },
          ],
        },
      },
    },
    {
      id: 'barrel',
      label: 'Behind a barrel',
      values: { cover: 'barrel' },
      expect: {
        trace: { 'barrel.health': 12, 'player.health': 100 },
        sweeps: [{ value: 'distance', from: 50, to: 69, when: ({ thing }) => thing('player').health < 100, holds: [] }],
      },
    },
  ],
} satisfies Exhibit;
