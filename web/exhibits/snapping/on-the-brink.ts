import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';

const jumps: Outcome = { trace: { 'prop.z': [0, 64], 'prop.x': [350] }, bugs: ['snap'] };
const stays: Outcome = { trace: { 'prop.z': [0] }, bugs: [] };
const tipsOff: Outcome = { trace: { 'prop.z': [0, 64, 62, '...', -72] } };

export default {
  order: 7,
  revision: 1,
  title: 'On the brink',
  headline: 'Even in Boom, a lift far below sends a candle up',
  prose: ({ word }) =>
    `This [${word('kind')}](thing) stands on a narrow shelf. One side of its [box](?box) hangs over the [lift](mover)’s shaft, so even the port [Boom](?boom) checks it when the lift moves. The other side overlaps a [ledge](ledge), so up it goes. Drag it clear of either.`,
  more: [
    'Why take the highest floor at all? [Put a barrel half on a lift](#on-the-brink/S34) and lower it. If the barrel followed its centre, it would sink into the wall of the shaft. The rule that lifts the candle is the one that leaves the barrel on the rim.',
    '[MBF](?mbf) adds a rule of its own: a lifeless thing whose centre hangs over a drop is nudged until it falls. Choose MBF, and the candle jumps up only to topple off. Its option `comp_falloff` turns that off, and MBF21’s `comp_ledgeblock` holds an item on the ledge.',
  ],
  subject: { thing: 'prop', sector: 'lift' },
  verdicts: [
    {
      when: ({ count, rule }) => count('snap') && count('tipped') && (!rule('ledge-block') || count('fell')),
      bug: true,
      isMild: true,
      text: ({ word }) => `The ${word('kind')} snaps up, and then MBF tips it off`,
    },
    {
      when: ({ count }) => count('snap'),
      bug: true,
      text: ({ word, last }) => `The ${word('kind')} snaps up ${last('snap').to - last('snap').from} units`,
    },
    {
      when: ({ count, rule }) => count('tipped') && (!rule('ledge-block') || count('fell')),
      bug: false,
      text: ({ word }) => `MBF tips the ${word('kind')} over the edge`,
    },
    {
      when: ({ thing, sector, word }) => thing('prop').z === sector('lift').floor && word('way') !== 'still',
      bug: false,
      text: ({ word }) => `The ${word('kind')} rides the lift`,
    },
    {
      when: ({ thing, at }) => thing('prop').z === at(0).thing('prop').z,
      bug: false,
      text: ({ word, thing }) => `The ${word('kind')} stays at height ${thing('prop').z}`,
    },
  ],
  staging: {
    camera: [160, 44, 480, 180],
    side: { from: [160, 112], to: [480, 112], heights: ({ depth }) => [-depth - 24, 128] },
    speed: 1 / 2,
    hold: 4,
    labels: [
      { text: 'lift', at: [260, 112], concept: 'mover' },
      { text: 'ledge', at: [412, 112], concept: 'ledge' },
    ],
  },
  ranges: { thing_x: { label: 'Position', min: 260, max: 400 } },
  words: { kind: 'Thing: {}', depth: 'Shaft {} deep' },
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
      label: 'The lift',
      value: 'way',
      options: [
        ['up', 'Goes up'],
        ['down', 'Goes down'],
        ['still', 'Stands still'],
      ],
    },
    { kind: 'stepper', value: 'thing_x' },
  ],
  fixes: ['mbf', 'vanilla'],
  charts: [{ kind: 'heights', thing: 'prop', sectors: ['lift'] }],
  presets: [
    {
      id: 'S18',
      label: 'Shaft, shelf and ledge',
      claim: {
        title: 'A lift far below can lift a thing on a shelf',
        caption: 'A candle that overlaps both a lift’s shaft and a ledge jumps onto the ledge, even in Boom.',
        statement:
          'A thing that overlaps both a high ledge and a lift’s shaft is lifted when the lift moves far below, in the original game and in Boom.',
        verdict: 'true',
      },
      expect: {
        ...jumps,
        sweeps: [{ value: 'thing_x', from: 340, to: 360, holds: [[345, 355]] }],
        under: { vanilla: 'same', mbf: tipsOff },
      },
      contrast: {
        label: 'clear of the shaft',
        values: { thing_x: 356 },
        expect: { ...stays, under: { vanilla: { trace: { 'prop.z': [0, 64] } } } },
      },
    },
    {
      id: 'S19',
      label: 'Down sends it up',
      values: { way: 'down' },
      claim: {
        title: 'A lift going down sends the candle up',
        caption: 'The lift sinks, and the candle on the shelf above it jumps up onto the ledge.',
        statement: 'It does not matter which way the lift goes: one that goes down sends the thing up too.',
        verdict: 'true',
        note: 'So does a moving ceiling, and even [a floor that is blocked](#getting-stuck/B24).',
      },
      expect: { ...jumps, trace: { ...jumps.trace, 'lift.floor': -120 }, under: { vanilla: 'same' } },
      contrast: { label: 'the lift standing still', values: { way: 'still' }, expect: stays },
    },
    {
      id: 'S34',
      label: 'What the rule is for',
      rules: 'vanilla',
      values: { kind: 'barrel', thing_x: 330, depth: 0, way: 'down' },
      staging: { hold: 28 },
      claim: {
        title: 'The same rule keeps things out of walls',
        caption: 'A barrel that is half on a lift stays on the rim as the lift goes down.',
        statement:
          'Standing things on the highest floor that they overlap also keeps them out of the walls round a sinking lift.',
        verdict: 'true',
        note: 'The barrel’s centre is over the lift, and it stays on the rim. In MBF it stays only for a moment, and is then tipped in.',
      },
      expect: {
        trace: { 'prop.z': [0], 'lift.floor': -24 },
        bugs: [],
        under: { boom: 'same', mbf: { trace: { 'prop.z': [0, '...', -24] } } },
      },
      contrast: {
        label: 'wholly on the lift',
        values: { thing_x: 326 },
        expect: { trace: { 'prop.z': [0, -1, '...', -24] }, bugs: [] },
      },
    },
    {
      id: 'SX1',
      label: 'MBF tips it off',
      rules: 'mbf',
      staging: { hold: 10 },
      claim: {
        title: 'MBF tips a snapped thing off again',
        caption: 'In MBF, the candle jumps onto the ledge and then topples off its edge.',
        statement: 'In MBF, an item or corpse that has snapped up with its centre over the drop is pushed off again.',
        verdict: 'addition',
        note: 'So [a lost item](#out-of-reach/S3) can come back by itself. MBF has an option that turns this off, and MBF21 holds an item on the ledge.',
      },
      expect: { ...tipsOff, under: { mbf21: jumps, 'mbf+no-torque': jumps } },
      contrast: { label: 'Boom', rules: 'boom', expect: jumps },
    },
  ],
} satisfies Exhibit;
