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
    'A [candle](thing) that has [jumped onto a ledge](#jumping-candle) drops when the [player](player) walks under it, but only while the [lift](mover) moves. This lift stops just then, so the candle is left on the floor. Drag the lift’s [goal](gap) to make its trip longer or shorter.',
  more: [
    'Doom never looks at a thing that is at rest. It keeps its height until a floor or ceiling nearby moves again. So an item that has jumped out of reach can be fetched down: start the lift, and run under the item.',
    'The jump is not a fall. A thing that is standing on its floor is moved to the new one at once. A thing that is in the air is only told where its new floor is, and gravity does the rest.',
  ],
  subject: { thing: 'candle', sector: 'lift' },
  verdicts: [
    {
      when: ({ saved, count }) => saved && count('fell') && !count('flicker'),
      bug: true,
      isMild: true,
      text: 'After the load, the candle falls instead of jumping',
      why: 'Only a thing that is standing on its floor jumps, and the load left this one in the air.',
    },
    {
      when: ({ count, thing }) => count('flicker') && thing('candle').z === 0,
      bug: true,
      text: 'The candle goes up, drops at once, and stays down',
    },
    {
      when: ({ count, again }) => count('flicker') && again,
      bug: true,
      isMild: true,
      text: 'The candle goes back up when the lift restarts',
    },
    { when: ({ count }) => count('flicker'), bug: true, text: 'The candle goes up, down, and up again' },
    {
      when: ({ bugs, thing }) => bugs && thing('candle').z === 64,
      bug: true,
      isMild: true,
      text: 'The candle snaps up, but does not flicker',
      why: 'Nothing solid gets under it while the lift is moving. Send the player, and make the lift’s trip longer.',
    },
  ],
  staging: {
    camera: [148, 44, 488, 180],
    side: { from: [48, 112], to: [496, 112], heights: [0, 96] },
    speed: 1 / 2,
    hold: ({ first }) => first('flicker').tic || 18,
    labels: [
      { text: 'lift', at: { sector: 'lift' }, concept: 'mover' },
      { text: 'ledge', at: [424, 112], concept: 'ledge' },
    ],
    marks: [
      {
        kind: 'line',
        in: 'side',
        from: ({ target }) => [160, 112, target],
        to: ({ target }) => [256, 112, target],
        concept: 'gap',
      },
    ],
  },
  ranges: { target: { label: 'Goal', min: 0, max: 62 } },
  words: { again: 'Lift restarted on tic {}', saved: { 0: 'No save and load', 1: 'Saved and loaded' } },
  handles: [{ kind: 'height', label: 'drag the goal', value: 'target', at: [172, 112] }],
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
        title: 'A thing that has snapped up can flicker',
        caption: 'A candle jumps onto a ledge, drops as the player walks under it, and jumps back up.',
        statement:
          'A thing that has snapped up to a ledge flickers if someone walks into its box while the lift is moving.',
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
        title: 'A solid thing brings a snapped thing back down',
        caption: 'A lamp appears under a candle that has jumped onto a ledge, and the candle returns to the floor.',
        statement:
          'A thing that is overlapped by a monster, a player or a solid decoration goes to the floor under its centre instead.',
        verdict: 'true',
        note: 'That is so in the original game. The article does not say that in Boom [only solid things drop](#things-first/KX1).',
      },
      expect: { ...staysDown, under },
      contrast: { label: 'a stimpack, which is not solid', values: { visitor: 'stimpack' }, expect: staysUp },
    },
    {
      id: 'S26',
      label: 'Down, and up again',
      values: { target: 0 },
      claim: {
        title: 'Walk under it, and it comes down',
        caption:
          'While the lift moves, the candle is down whenever the player is under it, and up when the player leaves.',
        statement: 'While the lift moves, walking beneath a snapped thing brings it down, and leaving sends it up.',
        verdict: 'true',
        note: 'The thing must not be solid, or the player could not get under it.',
      },
      expect: { ...returns, under },
      contrast: { label: 'the lift at rest by then', values: { target: 62 }, expect: staysUp },
    },
    {
      id: 'S27',
      label: 'It keeps its last height',
      claim: {
        title: 'A thing keeps its height when the lift stops',
        caption: 'The lift stopped while the candle was down, and the candle stays down after the player has left.',
        statement: 'When the lift stops, the thing keeps whichever height it had.',
        verdict: 'true',
      },
      expect: { ...staysDown, facts: [[({ thing }) => thing('candle').x - thing('player').x > 36, true]] },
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
        title: 'Smooth ports draw the jump as a slide',
        caption: 'The candle drops 64 units from one moment of the game to the next, with no heights in between.',
        statement: 'In a port that draws extra frames to make motion smooth, the jump looks like a very quick slide.',
        verdict: 'true',
        note: 'The slide is only drawn. The candle is at 64 on one [tic](?tic) and at 0 on the next, as you can see by stepping through them.',
      },
      expect: jumpsDown,
      contrast: { label: 'a real fall', values: { saved: 1 }, expect: falls },
    },
    {
      id: 'KX2',
      label: 'No jump in mid-air',
      values: { ...lampAndRestart, saved: 1 },
      claim: {
        title: 'A thing in mid-air falls instead of jumping',
        caption: 'After a saved game is loaded, the candle falls to the floor over several moments.',
        statement: 'Only a thing that is standing on its floor jumps to a new one. A thing in mid-air falls to it.',
        verdict: 'addition',
        note: '[Loading a save](#put-there/S10) has left this candle above its floor, so with the same lamp beside it, it falls.',
      },
      expect: falls,
      contrast: { label: 'resting on the ledge', values: { saved: 0 }, expect: jumpsDown },
    },
  ],
} satisfies Exhibit;
