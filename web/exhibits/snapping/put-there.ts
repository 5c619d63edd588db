import type { Exhibit, VerdictRule } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';
import type { Facts } from '../../src/model/facts.ts';

const jumps: Outcome = { trace: { 'newcomer.z@16': [0], 'newcomer.z': [0, 24] }, bugs: ['snap'] };
const staysUp: Outcome = { trace: { 'newcomer.z': [0, 64] } };
const who = ({ word }: Facts) => (word('came') === 'dropped' ? 'clip' : word('kind'));
const withoutJump: VerdictRule[] = [
  {
    when: ({ thing }) => thing('newcomer').z > 0,
    bug: false,
    text: (facts) => `The ${who(facts)} is on the step before the lift moves`,
    why: 'It is already on the highest floor under its box. Have it placed with its centre just off the step.',
  },
  {
    when: ({ word, thing, spot }) => word('came') === 'teleported' && thing('newcomer').x !== spot,
    bug: false,
    text: (facts) => `The ${who(facts)} does not teleport`,
    why: 'Teleporters carry only players and monsters. Have it placed there instead.',
  },
  {
    when: ({ word, height }) => word('came') === 'dropped' && height > 24,
    bug: false,
    text: 'The clip lands clear of the step',
    why: 'The zombieman cannot climb so high a step, so he dies short of it. Have something placed there instead.',
  },
  { when: ({ bugs }) => !bugs, bug: false, text: (facts) => `The ${who(facts)} stays on the floor` },
];

export default {
  order: 5,
  revision: 1,
  title: 'Put there, or walked',
  headline: 'Only a thing that was put there jumps',
  prose:
    'An imp that *walks* here climbs the [step](ledge) as soon as its [box](?box) meets it, so the [lift](mover) finds nothing to correct. [This one](thing) was put here, and started on the floor under its centre. Drag it about, then change how it got there.',
  more: [
    'Each thing remembers the height of its floor. Walking sets that from the whole box, but appearing sets it from the centre alone. A thing appears when the map starts, when a monster drops it, when it teleports, and when a saved game is loaded.',
    'So the jump does not invent a height. It is simply the first time that the usual rule is applied to something that has never moved.',
  ],
  subject: { thing: 'newcomer', sector: 'lift' },
  verdicts: [
    {
      when: ({ count }) => count('snap') > 1,
      bug: true,
      text: (facts) => `The ${who(facts)} snaps, falls after the load, and snaps again`,
    },
    {
      when: ({ bugs }) => bugs,
      bug: true,
      text: (facts) => `The ${who(facts)} snaps up ${facts.last('snap').to - facts.last('snap').from} units`,
    },
    ...withoutJump,
  ],
  staging: {
    camera: [148, 24, 504, 200],
    side: { from: [48, 112], to: [496, 112], heights: [0, 104] },
    layers: { heights: true },
    speed: 1 / 3,
    hold: 17,
    labels: [
      { text: 'lift', at: { sector: 'lift' }, concept: 'mover' },
      { text: 'step', at: [424, 112], concept: 'ledge' },
      { text: who, at: { thing: 'newcomer' }, concept: 'thing' },
      { text: 'teleporter', at: { line: 'gate' } },
    ],
  },
  ranges: { spot: { label: 'Spot', min: 320, max: 380 } },
  words: { kind: 'Thing: {}', height: 'Step {} high' },
  handles: [
    {
      kind: 'x',
      label: 'drag the spot',
      value: 'spot',
      at: ({ spot }) => [spot, 92],
      grips: 'newcomer',
      offset: [0, 14],
    },
  ],
  controls: [
    {
      kind: 'choice',
      label: 'It was',
      value: 'came',
      options: [
        ['placed', 'Placed'],
        ['walked', 'Walking'],
        ['teleported', 'Teleported'],
        ['dropped', 'Dropped by a zombieman'],
        ['saved', 'Placed, then saved and loaded'],
      ],
    },
  ],
  fixes: ['boom', 'touch-lists'],
  charts: [{ kind: 'heights', thing: 'newcomer', sectors: ['lift'] }],
  presets: [
    {
      id: 'S12',
      label: 'Placed or walked',
      claim: {
        title: 'A thing that walked there does not jump',
        caption: 'An imp that was placed with its box over a step jumps up when the lift moves.',
        statement: 'A thing can snap only if it is lower than it would be had it walked to the same spot.',
        verdict: 'true',
        note: 'Arriving by [teleporter](#put-there/port) has the same effect as being placed.',
      },
      expect: { ...jumps, under: { 'boom+no-touch-lists': 'same' } },
      contrast: {
        label: 'it walked there',
        values: { came: 'walked' },
        expect: { trace: { 'newcomer.z@10': [0, 24], 'newcomer.x': 352 }, bugs: [] },
      },
    },
    { id: 'port', label: 'A teleport', values: { came: 'teleported' }, expect: jumps },
    {
      id: 'S11',
      label: 'A dropped clip',
      values: { came: 'dropped' },
      claim: {
        title: 'Dropped items can jump too',
        caption: 'A clip that a zombieman dropped beside a step jumps onto it when the lift moves.',
        statement: 'What an enemy drops also starts on the floor under its centre.',
        verdict: 'true',
        note: 'The zombieman dies on the step. His clip appears 24 units below him.',
      },
      expect: {
        ...jumps,
        trace: { ...jumps.trace, 'zombieman.z': [0, 24] },
        under: { boom: { trace: { 'newcomer.z': [0] } }, mbf: { trace: { 'newcomer.z': [0] } } },
      },
      contrast: {
        label: 'his centre over the step',
        values: { spot: 372 },
        expect: { trace: { 'newcomer.z': [24] }, bugs: [] },
      },
    },
    {
      id: 'S10',
      label: 'A saved game',
      values: { came: 'saved', kind: 'candle', height: 64 },
      staging: { hold: 30 },
      verdicts: [
        {
          when: ({ count }) => count('snap') > 1,
          bug: true,
          text: (facts) => `The ${who(facts)} snaps, falls after the load, and snaps again`,
        },
        {
          when: ({ bugs }) => bugs,
          bug: true,
          isMild: true,
          text: (facts) => `The ${who(facts)} snaps up once, and stays there`,
        },
        ...withoutJump,
      ],
      claim: {
        title: 'Loading a saved game makes it fall again',
        caption: 'A candle that had jumped onto the step falls back to the floor after a saved game is loaded.',
        statement: 'Loading a saved game puts things back on the floor under their centres.',
        verdict: 'imprecise',
        note: 'The candle is loaded at its saved height, but Doom forgets which floor it stood on. So it *falls*, and can snap again. Boom remembers the floor too.',
      },
      expect: {
        trace: { 'newcomer.z': [0, 64, 62, 59, 55, 50, 44, 37, 29, 20, 10, 0, 64] },
        under: { 'boom+no-touch-lists': staysUp },
      },
      contrast: { label: 'no save and load', values: { came: 'placed' }, expect: staysUp },
    },
  ],
} satisfies Exhibit;
