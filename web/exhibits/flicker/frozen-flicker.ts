import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';

const staysUp: Outcome = { trace: { 'candle.z': [0, 64] }, bugs: ['snap'] };
const staysDown: Outcome = { trace: { 'candle.z': [0, 64, 0] }, bugs: ['flicker', 'snap'] };
const returns: Outcome = { trace: { 'candle.z': [0, 64, 0, 64] }, bugs: ['flicker', 'snap'] };
const jumpsDown: Outcome = { trace: { 'candle.z@12': [0, 64], 'candle.z@13': [0, 64, 0] } };
const falls: Outcome = { trace: { 'candle.z': [0, 64, 62, 59, 55, 50, 44, 37, 29, 20, 10, 0] } };
const under = { boom: { trace: { 'candle.z': [0] } }, 'boom+no-touch-lists': staysUp };
const lampAndRestart = { visitor: 'lamp', target: 60, again: 12 };

export default {
  order: 5,
  revision: 1,
  title: 'When the lift stops',
  headline: 'When the lift stops, the candle stays wherever it was',
  prose:
    'A [candle](thing) that has [snapped up](#jumping-candle) flickers just as a corpse does, but only while the [lift](mover) moves. This lift stops with the [player](player) underneath, so the candle is left on the floor. Drag the lift’s [target](gap) to make its trip longer or shorter.',
  more: [
    'A thing at rest is never looked at. It keeps its height, and the floor that it remembers, until some sector nearby moves again. So an item that has snapped out of reach can be fetched down: start the lift, and run under it.',
    'The jump is not a fall. A thing standing exactly on its remembered floor is moved to the new one in a single tic. A thing in the air only has its floor changed, and gravity does the rest.',
  ],
  subject: { thing: 'candle', sector: 'lift' },
  verdicts: [
    {
      when: "saved & count('fell') & !count('flicker')",
      bug: true,
      text: 'After the load the candle falls, over 10 tics',
    },
    { when: "count('flicker') & candle.z=0", bug: true, text: 'The candle goes up, drops in one tic, and stays down' },
    { when: "count('flicker')", bug: true, text: 'The candle goes up, down, and up again' },
    { when: 'bugs & candle.z=64', bug: true, text: 'The candle snaps up, and stays up' },
  ],
  staging: {
    camera: [148, 44, 488, 180],
    side: { from: [48, 112], to: [496, 112], heights: [0, 96] },
    speed: 1 / 2,
    hold: 'first_flicker.tic | 18',
    labels: [
      { text: 'lift', at: { sector: 'lift' }, concept: 'mover' },
      { text: 'ledge', at: [424, 112], concept: 'ledge' },
    ],
    marks: [{ kind: 'line', in: 'side', from: [160, 112, 'target'], to: [256, 112, 'target'], concept: 'gap' }],
  },
  ranges: { target: { label: 'Target', min: 0, max: 62 } },
  handles: [{ kind: 'height', label: 'drag the target', value: 'target', at: [172, 112] }],
  controls: [
    {
      kind: 'choice',
      label: 'Underneath',
      value: 'visitor',
      options: [
        ['player', 'The player'],
        ['lamp', 'A lamp'],
        ['stimpack', 'A stimpack'],
      ],
    },
    { kind: 'stepper', value: 'target' },
  ],
  fixes: ['non-solid-passes', 'boom'],
  charts: [{ kind: 'heights', thing: 'candle', sectors: ['lift'] }],
  presets: [
    {
      id: 'K8',
      label: 'Snapped things flicker',
      values: { target: 12 },
      claim: {
        statement: 'A thing that has snapped up to a ledge flickers if its box is entered while the sector is moving.',
        verdict: 'true',
      },
      expect: { ...returns, under },
      contrast: { label: 'the lift stops first', values: { target: 56 }, expect: staysUp },
    },
    {
      id: 'S25',
      label: 'Snapping back',
      values: { visitor: 'lamp' },
      claim: {
        statement:
          'A thing that is overlapped by a monster, a player or a solid decoration goes to the floor under its centre instead.',
        verdict: 'true',
        note: 'In vanilla. The article does not say that in Boom [only solid things do](#things-first/KX1).',
      },
      expect: { ...staysDown, under },
      contrast: { label: 'a stimpack, which is not solid', values: { visitor: 'stimpack' }, expect: staysUp },
    },
    {
      id: 'S26',
      label: 'Down, and up again',
      values: { target: 0 },
      claim: {
        statement: 'While the sector moves, walking beneath the thing brings it down, and leaving sends it up.',
        verdict: 'true',
        note: 'The thing must not be solid, or the player could not get under it.',
      },
      expect: { ...returns, under },
      contrast: { label: 'the lift at rest by then', values: { target: 62 }, expect: staysUp },
    },
    {
      id: 'S27',
      label: 'It keeps its last height',
      claim: { statement: 'When the motion ends, the thing keeps whichever height it had.', verdict: 'true' },
      expect: { ...staysDown, facts: { 'candle.x-player.x>36': 1 } },
      contrast: {
        label: 'start the lift again',
        values: { again: 54 },
        expect: { ...returns, trace: { ...returns.trace, 'candle.z@54': 0 } },
      },
    },
    {
      id: 'K2',
      label: 'A jump drawn as a slide',
      values: lampAndRestart,
      staging: { speed: 1 / 8 },
      claim: {
        statement: 'In a port that draws frames between tics, the jump looks like a very quick slide.',
        verdict: 'true',
        note: 'The slide is only drawn: the candle is at 64 on tic 12 and at 0 on tic 13. Turn on “Raw 35 Hz” under Layers, or “35 Hz” in the player’s view, to see it as vanilla does.',
      },
      expect: jumpsDown,
      contrast: { label: 'a real fall', values: { saved: 1 }, expect: falls },
    },
    {
      id: 'KX2',
      label: 'No jump in mid-air',
      values: { ...lampAndRestart, saved: 1 },
      claim: {
        statement:
          'Only a thing that is exactly on its remembered floor jumps. One in mid-air just has its floor changed.',
        verdict: 'addition',
        note: '[Loading a save](#put-there/S10) has left this candle above its floor, so with the same lamp beside it, it falls.',
      },
      expect: falls,
      contrast: { label: 'resting on the ledge', values: { saved: 0 }, expect: jumpsDown },
    },
  ],
} satisfies Exhibit;
