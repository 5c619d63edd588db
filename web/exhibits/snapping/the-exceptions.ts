import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';

const snapsDown: Outcome = { trace: { 'prop.z': [172, 44] }, bugs: ['snap'] };
const hangs: Outcome = { trace: { 'prop.z': [172] }, bugs: [] };
const under = { boom: 'same', mbf: 'same' } as const;
const name = "{kind='hanging-body' ? 'body' : kind='candle' ? 'candle' : kind='guts' ? 'gore' : 'pool'}";
const ordinaryPool = { label: 'type 24, a pool much like it', values: { kind: 'flesh-pool' } };

export default {
  order: 8,
  revision: 1,
  title: 'The exceptions',
  headline: 'A hanging body snaps down, and never goes back',
  prose:
    'A [hanging body](thing) overlaps the wall above a window. When the [lift](mover) moves, it is given the lowest ceiling over its box, and drops to fit under that. Drag it clear, or try the gore that no lift can move.',
  more: [
    'It looks like the candle upside down, but it is not. `P_ThingHeightClip` keeps a standing thing *on* its floor, up or down. Any other thing it only keeps *under* its ceiling. Nothing ever pulls a hanging thing up.',
    'Three decorations, types 79, 80 and 81, have the flag `MF_NOBLOCKMAP`. They are in no block’s list, so no moving sector ever finds them. They never snap, and they never ride a lift either.',
  ],
  subject: { thing: 'prop', sector: 'lift' },
  verdicts: [
    { when: "left_hanging.tic & way='down'", bug: true, text: `The lift leaves the ${name} in mid-air` },
    { when: 'left_hanging.tic', bug: true, text: `The lift buries the ${name}` },
    { when: "count('flicker')", bug: true, text: `The ${name} snaps up, and drops when the player comes` },
    { when: 'snap.to<snap.from', bug: true, text: `The ${name} snaps down {snap.from-snap.to} units, and stays` },
    { when: 'bugs', bug: true, text: `The ${name} snaps up {snap.to-snap.from} units` },
    { when: 'prop.z=lift.floor', bug: false, text: `The ${name} rides the lift` },
    { when: '!bugs', bug: false, text: `The ${name} stays at height {prop.z}` },
  ],
  staging: {
    camera: [36, 20, 508, 204],
    side: { from: [48, 112], to: [496, 112], heights: [0, "kind='hanging-body' ? 256 : 128"] },
    speed: 1 / 2,
    hold: 'visit ? 30 : first_snap.tic | 30',
    labels: [
      { text: 'lift', at: [208, 172], concept: 'mover' },
      { text: 'window', at: [424, 112], concept: 'ledge' },
    ],
  },
  ranges: { thing_x: { label: 'Position', min: 180, max: 383 } },
  handles: [{ kind: 'x', label: 'drag it', value: 'thing_x', at: ['thing_x', 92], grips: 'prop', offset: [0, 14] }],
  controls: [
    {
      kind: 'choice',
      label: 'Thing',
      value: 'kind',
      options: [
        ['hanging-body', 'A hanging body'],
        ['candle', 'A candle'],
        ['guts', 'Gore, type 79'],
        ['flesh-pool', 'A pool, type 24'],
      ],
    },
    {
      kind: 'choice',
      label: 'The lift',
      value: 'way',
      options: [
        ['down', 'Descends'],
        ['up', 'Rises'],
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
      claim: { statement: 'A hanging thing jumps down to a lower ceiling that it cuts into.', verdict: 'true' },
      expect: { ...snapsDown, under: { boom: hangs, mbf: hangs } },
      contrast: { label: 'clear of the wall', values: { thing_x: 342 }, expect: hangs },
    },
    {
      id: 'S6',
      label: 'Not a mirror image',
      values: { visit: 1 },
      claim: {
        statement: 'Hanging things behave exactly like standing ones, upside down.',
        verdict: 'wrong',
        note: 'Only on the way down. Walk into a snapped candle and [it goes back](#frozen-flicker/S26). The body gets its old ceiling back too, but stays where it is.',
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
        statement: 'Things flagged `MF_NOBLOCKMAP` never snap. Decorations 79, 80 and 81 have the flag.',
        verdict: 'true',
        note: 'Here are all three. No other decoration has it.',
      },
      expect: { trace: { 'prop.z': [0], 'pool.z': [0], 'stem.z': [0] }, bugs: [], under },
      contrast: { ...ordinaryPool, expect: { trace: { 'prop.z': [0, 32] }, bugs: ['snap'] } },
    },
    {
      id: 'S29',
      label: 'Left in mid-air',
      values: { kind: 'guts', trio: 1, thing_x: 208 },
      claim: {
        statement: 'Those three ignore lifts as well, and end up in mid-air or buried.',
        verdict: 'true',
        note: 'They do not even fall: gravity acts only on a thing above the floor that it *remembers*. Boom and MBF are the same.',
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
        statement: 'Overboard’s MAP03 has such decorations on a floor that moves without them.',
        verdict: 'pattern',
        note: 'We rebuilt the pattern from the article’s account, and made our floor rise.',
      },
      expect: { trace: { 'prop.z': [48], 'lift.floor': 86 }, bugs: ['left-hanging'], under },
      contrast: { ...ordinaryPool, expect: { trace: { 'prop.z': [48, 49, '...', 86] }, bugs: [] } },
    },
  ],
} satisfies Exhibit;
