import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';

const onTheRim: Outcome = { trace: { 'corpse.z': [0], 'lift.floor': -96 }, bugs: [] };
const tippedIn: Outcome = { trace: { 'corpse.z': [0, '...', -96] }, bugs: [] };

export default {
  order: 4,
  revision: 1,
  title: 'The edge of a lift',
  headline: 'A corpse on a lift’s rim follows you down',
  prose:
    'This needs no mistake by the mapper. The [corpse](thing) lies across the edge of the [lift](mover), and rightly stays on the rim as the lift sinks. Then the [player](player) passes under it, and it drops to the lift. Drag the corpse wholly on or off the lift.',
  more: [
    'A lift supplies two of the three things that the flicker needs: it is the floor that moves, and it makes the drop. Its rider is the third. That is why lifts are where the flicker is most often seen.',
    'The corpse does not fall. It goes straight to the floor under its centre, wherever the lift has got to, and rides along. It is back on the rim the moment that the player steps away.',
  ],
  subject: { thing: 'corpse', sector: 'lift' },
  verdicts: [
    {
      when: ({ bugs, count, rule }) => !bugs && count('tipped') && (!rule('ledge-block') || count('fell')),
      bug: false,
      text: 'No flicker: MBF tips the corpse into the shaft',
    },
    {
      when: ({ bugs, thing, sector }) => !bugs && thing('corpse').z === sector('lift').floor,
      bug: false,
      text: 'No flicker: the corpse rides the lift',
      why: 'Its box is wholly on the lift, so it has only one floor. Drag it across the rim, and let the player walk over.',
    },
    { when: ({ bugs }) => !bugs, bug: false, text: 'No flicker: the corpse stays on the rim' },
  ],
  staging: {
    camera: [88, 32, 376, 160],
    side: { from: [96, 96], to: [368, 96], heights: [-96, 56] },
    speed: 1 / 3,
    hold: ({ first }) => first('snap').tic || 30,
    labels: [
      { text: 'lift', at: [156, 132], concept: 'mover' },
      { text: 'rim', at: [320, 96], concept: 'ledge' },
    ],
  },
  ranges: { corpse_x: { label: 'Corpse', min: 212, max: 300 } },
  handles: [
    {
      kind: 'x',
      label: 'drag the corpse',
      value: 'corpse_x',
      at: ({ corpse_x }) => [corpse_x, 76],
      grips: 'corpse',
      offset: [0, 14],
    },
  ],
  controls: [
    { kind: 'toggle', label: 'The player walks over', value: 'visit' },
    { kind: 'stepper', value: 'corpse_x' },
  ],
  fixes: ['boom', 'mbf', 'non-solid-passes'],
  charts: [{ kind: 'heights', thing: 'corpse', sectors: ['lift'] }],
  presets: [
    {
      id: 'K3',
      label: 'Riding past',
      claim: {
        title: 'Corpses on the edge of a lift often flicker',
        caption: 'A player riding a lift down passes under a corpse on the rim, and the corpse drops beside them.',
        statement: 'The flicker is common with corpses on the edge of a lift.',
        verdict: 'true',
        note: 'In Boom the corpse stays on the rim. MBF tips it into the shaft.',
      },
      expect: {
        trace: { 'corpse.z': [0, -52, -54, '...', -76, 0] },
        bugs: ['flicker', 'snap'],
        under: { boom: onTheRim, mbf: tippedIn },
      },
      contrast: { label: 'the corpse clear of the edge', values: { corpse_x: 276 }, expect: onTheRim },
    },
    {
      id: 'K9',
      label: 'Why it stays on the rim',
      values: { visit: 0 },
      staging: { scan: 'corpse' },
      claim: {
        title: 'Why a corpse can rest on a lift’s rim',
        caption: 'The lift has gone down, and a corpse whose centre is over the shaft stays up on the rim.',
        statement:
          'Doom starts from the floor under a thing’s centre, and then takes any higher ledge that its box overlaps. That lets it rest on a lift’s edge.',
        verdict: 'true',
        note: 'MBF finds the same floor, but then tips the corpse in.',
      },
      expect: {
        ...onTheRim,
        facts: [[({ last }) => last('box-tested').floor, -96]],
        under: { boom: 'same', mbf: tippedIn },
      },
      contrast: {
        label: 'its box clear of the rim',
        values: { corpse_x: 236 },
        expect: { trace: { 'corpse.z': [0, -2, -4, '...', -96] }, bugs: [] },
      },
    },
  ],
} satisfies Exhibit;
