import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';
import type { Facts } from '../../src/model/facts.ts';

const snapsDown: Outcome = { trace: { 'prop.z': [172, 44] }, bugs: ['snap'] };
const hangs: Outcome = { trace: { 'prop.z': [172] }, bugs: [] };
const under = { boom: 'same', mbf: 'same' } as const;
const name = ({ word }: Facts) => ({ 'hanging-body': 'body', candle: 'candle', guts: 'gore' })[word('kind')] ?? 'pool';
const ordinaryPool = { label: 'an ordinary pool of blood', values: { kind: 'flesh-pool' } };

export default {
  order: 8,
  revision: 1,
  title: 'The exceptions',
  headline: 'A hanging body jumps down, and never goes back',
  prose:
    'This [hanging body](thing)’s [box](?box) overlaps the wall above a window. When the [lift](mover) moves, Doom finds the lowest ceiling over that box, and drops the body to fit under it. Drag the body clear, or try the gore that no lift can move.',
  more: [
    'It looks like the candle upside down, but it is not. Doom keeps a standing thing *on* its floor, whether that goes up or down. It only keeps a hanging thing *under* its ceiling, so nothing ever pulls one back up.',
    'Three pieces of gore, which mappers know as types 79, 80 and 81, have the flag `MF_NOBLOCKMAP`. They are left out of the [grid](?blockmap), so no moving floor ever finds them. They never jump, and they never ride a lift either.',
  ],
  subject: { thing: 'prop', sector: 'lift' },
  verdicts: [
    {
      when: ({ last, word }) => last('left-hanging').tic && word('way') === 'down',
      bug: true,
      text: (facts) => `The lift leaves the ${name(facts)} in mid-air`,
    },
    { when: ({ last }) => last('left-hanging').tic, bug: true, text: (facts) => `The lift buries the ${name(facts)}` },
    {
      when: ({ count }) => count('flicker'),
      bug: true,
      isMild: true,
      text: (facts) => `The ${name(facts)} snaps up, and drops when the player comes`,
    },
    {
      when: ({ last }) => last('snap').to < last('snap').from,
      bug: true,
      text: (facts) =>
        `The ${name(facts)} snaps down ${facts.last('snap').from - facts.last('snap').to} units, and stays`,
    },
    {
      when: ({ bugs }) => bugs,
      bug: true,
      text: (facts) => `The ${name(facts)} snaps up ${facts.last('snap').to - facts.last('snap').from} units`,
    },
    {
      when: ({ thing, sector }) => thing('prop').z === sector('lift').floor,
      bug: false,
      text: (facts) => `The ${name(facts)} rides the lift`,
      why: 'The lift finds it and carries it, as it should. Choose the gore that lifts ignore.',
    },
    {
      when: ({ bugs }) => !bugs,
      bug: false,
      text: (facts) => `The ${name(facts)} stays at height ${facts.thing('prop').z}`,
    },
  ],
  staging: {
    camera: [36, 20, 508, 204],
    side: { from: [48, 112], to: [496, 112], heights: ({ word }) => [0, word('kind') === 'hanging-body' ? 256 : 128] },
    speed: 1 / 2,
    hold: ({ visit, first }) => (visit ? 30 : first('snap').tic || 30),
    labels: [
      { text: 'lift', at: [208, 172], concept: 'mover' },
      { text: 'window', at: [424, 112], concept: 'ledge' },
    ],
  },
  ranges: { thing_x: { label: 'Position', min: 180, max: 383 } },
  words: { trio: { 0: 'One decoration', 1: 'All three decorations' } },
  handles: [
    {
      kind: 'x',
      label: 'drag it',
      value: 'thing_x',
      at: ({ thing_x }) => [thing_x, 92],
      grips: 'prop',
      offset: [0, 14],
    },
  ],
  controls: [
    {
      kind: 'choice',
      label: 'Thing',
      value: 'kind',
      options: [
        ['hanging-body', 'A hanging body'],
        ['candle', 'A candle'],
        ['guts', 'Gore that lifts ignore'],
        ['flesh-pool', 'An ordinary pool'],
      ],
    },
    {
      kind: 'choice',
      label: 'The lift',
      value: 'way',
      options: [
        ['down', 'Goes down'],
        ['up', 'Goes up'],
      ],
    },
    { kind: 'toggle', label: 'The player walks in', value: 'visit' },
  ],
  fixes: ['boom', 'touch-lists'],
  charts: [{ kind: 'heights', thing: 'prop', sectors: ['lift'] }],
  presets: [
    {
      id: 'S5',
      label: 'Down to a lower ceiling',
      claim: {
        title: 'A hanging body jumps down to a lower ceiling',
        caption: 'When the lift moves, a hanging body drops to fit under the top of a window.',
        statement: 'A hanging thing jumps down to a lower ceiling that it overlaps.',
        verdict: 'true',
      },
      expect: { ...snapsDown, under: { boom: hangs, mbf: hangs } },
      contrast: { label: 'clear of the wall', values: { thing_x: 342 }, expect: hangs },
    },
    {
      id: 'S6',
      label: 'Not a mirror image',
      values: { visit: 1 },
      claim: {
        title: 'Hanging things never jump back',
        caption: 'The player walks into a body that has jumped down, and it stays where it is.',
        statement: 'Hanging things behave exactly like standing ones, upside down.',
        verdict: 'wrong',
        note: 'That is true only of the first jump. Walk into a snapped candle and [it goes back](#frozen-flicker/S26), but the body stays where it is.',
      },
      expect: { trace: { 'prop.z': [172, 44], 'prop.ceiling': [256, 128, 256] }, bugs: ['snap'] },
      contrast: {
        label: 'a candle',
        values: { kind: 'candle' },
        expect: { trace: { 'prop.z': [0, 32, 0] }, bugs: ['flicker', 'snap'] },
      },
    },
    {
      id: 'S28',
      label: 'Three that never snap',
      values: { kind: 'guts', trio: 1 },
      claim: {
        title: 'Three decorations never jump',
        caption: 'Three pieces of gore overlap a ledge near a moving lift, and all stay on the floor.',
        statement:
          'Things that are left out of the [grid](?blockmap) never snap. Three pieces of gore, types 79, 80 and 81, are left out.',
        verdict: 'true',
        note: 'Here are all three. No other decoration is left out.',
      },
      expect: { trace: { 'prop.z': [0], 'pool.z': [0], 'stem.z': [0] }, bugs: [], under },
      contrast: { ...ordinaryPool, expect: { trace: { 'prop.z': [0, 32] }, bugs: ['snap'] } },
    },
    {
      id: 'S29',
      label: 'Left in mid-air',
      values: { kind: 'guts', trio: 1, thing_x: 208 },
      claim: {
        title: 'A lift leaves some gore hanging in mid-air',
        caption: 'A lift has gone down, and three pieces of gore float where its floor used to be.',
        statement:
          'The three pieces of gore that are left out of the [grid](?blockmap) ignore lifts, and end up in mid-air or buried.',
        verdict: 'true',
        note: 'They do not even fall, because they never learn that the floor has gone. Boom and MBF are the same.',
      },
      expect: {
        trace: { 'prop.z': [48], 'pool.z': [48], 'stem.z': [48], 'lift.floor': 10 },
        bugs: ['left-hanging'],
        under,
      },
      contrast: { ...ordinaryPool, expect: { trace: { 'prop.z': [48, 47, '...', 10] }, bugs: [] } },
    },
    {
      id: 'S30',
      label: 'Overboard, MAP03',
      values: { kind: 'guts', thing_x: 208, way: 'up' },
      claim: {
        title: 'The gore in Overboard’s MAP03',
        caption: 'In a reconstruction, a rising floor buries a piece of gore instead of lifting it.',
        statement: 'Overboard’s MAP03 has gore on a floor that moves without it.',
        verdict: 'pattern',
        note: 'We rebuilt the situation from the article’s account, and made our floor rise.',
      },
      expect: { trace: { 'prop.z': [48], 'lift.floor': 86 }, bugs: ['left-hanging'], under },
      contrast: { ...ordinaryPool, expect: { trace: { 'prop.z': [48, 49, '...', 86] }, bugs: [] } },
    },
  ],
} satisfies Exhibit;
