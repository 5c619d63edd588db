import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';

const collected: Outcome = { trace: { 'item.z': [0], results: 'reach ok' }, bugs: [] };
const sunk: Outcome = { trace: { 'item.z': [-64], results: 'reach fails' }, bugs: [] };
const bothStay: Outcome = { trace: { 'item.z': [0], 'imp.z': [0] }, bugs: [] };

export default {
  order: 3,
  revision: 1,
  title: 'Out of reach',
  headline: 'The jump can put a stimpack out of reach',
  prose:
    'Mostly it just looks odd when a lift makes something jump onto a ledge. But the [player](player) picks up only what is [within 56 units](gap) of their feet, and this [stimpack](thing) has jumped higher than that. Drag the ledge down until it can be reached.',
  more: [
    'Monsters fare worse. One that has been lifted stands with part of its [box](?box) over a drop, and a monster refuses any step that leaves it over a drop of more than 24 units. Unless a single step clears the ledge, it is there for good.',
    'The bug can also help. An item down a slot that is too narrow to enter is lifted to the floor beside it. A mapper who tests only in the original game may never learn that the secret depends on a bug.',
  ],
  subject: { thing: 'item', sector: 'lift' },
  verdicts: [
    {
      when: ({ word, last }) => word('cast') === 'slot' && last('reach-tested').reached,
      bug: true,
      text: 'The jump brings the soulsphere within reach',
    },
    {
      when: ({ word, thing }) => word('cast') === 'slot' && thing('item').z < 0,
      bug: false,
      text: 'The soulsphere stays 64 units down, out of reach',
    },
    {
      when: ({ word, bugs, last }) => word('cast') === 'item' && bugs && last('reach-tested').reached,
      bug: true,
      isMild: true,
      text: ({ last }) => `The stimpack jumps ${last('snap').to} units, but is still in reach`,
    },
    {
      when: ({ word, bugs }) => word('cast') === 'item' && bugs,
      bug: true,
      text: ({ last }) => `The stimpack jumps ${last('snap').to} units, out of reach`,
    },
    {
      when: ({ word, bugs, thing }) => word('cast') === 'imp' && bugs && thing('imp').x === 352,
      bug: true,
      text: ({ thing }) => `The imp is stranded ${thing('imp').z} units up`,
    },
    {
      when: ({ word, bugs }) => word('cast') === 'imp' && bugs,
      bug: true,
      isMild: true,
      text: ({ last }) => `The imp jumps ${last('snap').to} units, but can step down`,
    },
    {
      when: ({ word, bugs }) => word('cast') === 'both' && bugs,
      bug: true,
      text: ({ last }) => `The stimpack and the imp both jump ${last('snap').to} units`,
    },
    { when: ({ word }) => word('cast') === 'item', bug: false, text: 'The stimpack stays on the floor' },
    { when: ({ word }) => word('cast') === 'both', bug: false, text: 'Both stay on the floor' },
    { when: ({ word }) => word('cast') === 'imp', bug: false, text: 'The imp stays on the floor, and walks off' },
  ],
  staging: {
    camera: [148, 40, 488, 184],
    side: {
      from: [48, 112],
      to: [496, 112],
      heights: ({ word }) => [word('cast') === 'slot' ? -64 : 0, word('cast') === 'slot' ? 72 : 120],
    },
    speed: 1 / 3,
    hold: 26,
    labels: [
      { text: 'lift', at: { sector: 'lift' }, concept: 'mover' },
      { text: 'ledge', at: [424, 112], concept: 'ledge', when: ({ word }) => word('cast') !== 'slot' },
      { text: 'slot', at: [352, 156], concept: 'ledge', when: ({ word }) => word('cast') === 'slot' },
    ],
    marks: [
      {
        kind: 'span',
        in: 'side',
        text: 'reach',
        concept: 'gap',
        from: ({ thing }) => [thing('player').x - 24, 112, thing('player').z - 8],
        to: ({ thing }) => [thing('player').x - 24, 112, thing('player').z + 56],
        when: ({ word }) => word('cast') === 'item' || word('cast') === 'slot',
      },
    ],
  },
  ranges: { height: { label: 'Ledge', min: 8, max: 96 } },
  handles: [
    {
      kind: 'height',
      label: 'drag the ledge',
      value: 'height',
      at: [432, 112],
      when: ({ word }) => word('cast') !== 'slot',
    },
  ],
  controls: [
    {
      kind: 'choice',
      label: 'Show',
      value: 'cast',
      options: [
        ['item', 'A stimpack'],
        ['imp', 'An imp'],
        ['both', 'Both'],
        ['slot', 'A secret in a slot'],
      ],
    },
    { kind: 'stepper', value: 'height', when: ({ word }) => word('cast') !== 'slot' },
  ],
  fixes: ['boom', 'touch-lists'],
  presets: [
    {
      id: 'S2',
      label: 'Items and monsters',
      values: { cast: 'both' },
      claim: {
        title: 'Items and monsters both jump',
        caption: 'A stimpack and an imp both jump onto the ledge when the lift moves.',
        statement: 'Items and monsters both snap up to ledges, and mostly it does no harm.',
        verdict: 'true',
      },
      expect: {
        trace: { 'item.z': [0, 64], 'imp.z': [0, 64] },
        bugs: ['snap'],
        under: { boom: bothStay, mbf: bothStay },
      },
      contrast: { label: 'Boom', rules: 'boom', expect: bothStay },
    },
    {
      id: 'S3',
      label: 'A lost item',
      claim: {
        title: 'An item can be lost for good',
        caption: 'A stimpack has jumped 64 units up, and the player below cannot pick it up.',
        statement: 'Snapping up to a ledge can put an item out of reach.',
        verdict: 'true',
        note: 'There is one way to get it back: [stand under it while the lift is still moving](#frozen-flicker/S26).',
      },
      expect: {
        trace: { 'item.z': [0, 64], results: 'reach fails' },
        facts: [[({ last }) => last('reach-tested').overlaps, true]],
        sweeps: [
          { value: 'height', from: 52, to: 60, when: ({ last }) => last('reach-tested').reached, holds: [[52, 56]] },
        ],
        under: { boom: collected, mbf: collected },
      },
      contrast: {
        label: 'a ledge 56 high',
        values: { height: 56 },
        expect: { trace: { 'item.z': [0, 56], results: 'reach ok' } },
      },
    },
    {
      id: 'S4',
      label: 'A stranded monster',
      values: { cast: 'imp' },
      claim: {
        title: 'A monster can be stranded on a ledge',
        caption: 'An imp has been lifted onto the edge of a ledge, and cannot step off.',
        statement: 'Snapping up can strand a monster on a ledge, or in the ceiling.',
        verdict: 'true',
        note: 'This imp tries three steps west, and each is refused. Under a low ceiling it would also [jam the lift](#getting-stuck/B24).',
      },
      expect: {
        trace: { 'imp.z': [0, 64], 'imp.x': [352], results: ['step blocked'] },
        facts: [[({ last }) => last('move-tried').result, 'drop-too-deep']],
        under: { boom: { trace: { 'imp.z': [0] } }, 'mbf+no-touch-lists': 'same' },
      },
      contrast: {
        label: 'a ledge 24 high',
        values: { height: 24 },
        expect: { trace: { 'imp.z': [0, 24, 0], 'imp.x': 328 } },
      },
    },
    {
      id: 'S20',
      label: 'Alien Vendetta, MAP28',
      values: { cast: 'slot' },
      claim: {
        title: 'The secret in Alien Vendetta’s MAP28',
        caption:
          'In a reconstruction, the bug lifts a soulsphere out of a narrow slot to where the player can take it.',
        statement:
          'A map can depend on the bug. In Alien Vendetta’s MAP28 a secret item has to snap up, and cannot be had in Boom.',
        verdict: 'pattern',
        note: 'The slot is our invention. The article says only that the item depends on a moving floor or ceiling that it does not touch.',
      },
      expect: { trace: { 'item.z': [-64, 0], results: 'reach ok' }, bugs: ['snap'], under: { mbf: sunk } },
      contrast: { label: 'Boom', rules: 'boom', expect: sunk },
    },
  ],
} satisfies Exhibit;
