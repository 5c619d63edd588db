import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';

const jumps: Outcome = { trace: { 'newcomer.z@16': [0], 'newcomer.z': [0, 24] }, bugs: ['snap'] };
const staysUp: Outcome = { trace: { 'newcomer.z': [0, 64] } };
const who = "{came='dropped' ? 'clip' : kind}";

export default {
  order: 5,
  revision: 1,
  title: 'Put there, or walked',
  headline: 'Only a thing that was put there jumps',
  prose:
    'An imp that *walks* to this spot climbs the [step](ledge) as soon as its box meets it, so the [lift](mover) finds nothing to correct. [This one](thing) was placed, and took the floor under its centre. Drag it about, then change how it got there.',
  more: [
    'Each thing remembers a floor height. Moving sets it from the whole box; appearing sets it from the centre alone. A thing appears when the map starts, when a monster drops it, when it teleports, and when a saved game is loaded.',
    'So the snap does not invent a height. It is the first time that the usual rule is applied to something that has never moved.',
  ],
  subject: { thing: 'newcomer', sector: 'lift' },
  verdicts: [
    { when: "count('snap')>1", bug: true, text: `The ${who} snaps, falls after the load, and snaps again` },
    { when: 'bugs', bug: true, text: `The ${who} snaps up {snap.to-snap.from} units` },
    { when: 'newcomer.z>0', bug: false, text: `The ${who} is on the step before the lift moves` },
    { when: '!bugs', bug: false, text: `The ${who} stays on the floor` },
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
  handles: [{ kind: 'x', label: 'drag the spot', value: 'spot', at: ['spot', 92], grips: 'newcomer', offset: [0, 14] }],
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
      label: 'Placed against walked',
      claim: {
        statement: 'Only a thing whose height disagrees with the rules of movement can snap.',
        verdict: 'true',
        note: 'Arriving by [teleporter](#put-there/port) makes the same disagreement.',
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
      claim: {
        statement: 'Loading a saved game puts things back on the floor under their centres.',
        verdict: 'imprecise',
        note: 'The candle is loaded at its saved height, and only its remembered floor is reset. So it *falls*, and can snap again. Boom saves the floor too.',
      },
      expect: {
        trace: { 'newcomer.z': [0, 64, 62, 59, 55, 50, 44, 37, 29, 20, 10, 0, 64] },
        under: { 'boom+no-touch-lists': staysUp },
      },
      contrast: { label: 'no save and load', values: { came: 'placed' }, expect: staysUp },
    },
  ],
} satisfies Exhibit;
