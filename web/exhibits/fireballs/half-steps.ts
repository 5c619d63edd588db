import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 3,
  revision: 1,
  title: 'North is different',
  headline: 'Going north, the move is halved',
  prose:
    'Two shots cover the same ground, one each way. The northbound one is also tested [half way](thing), so its boxes overlap and leave no [gap](gap). Drag the wall: only the southbound shot ever gets through.',
  more: [
    'Doom does guard against tunnelling. `P_XYMovement` halves any move whose [momentum](?momentum) is more than 15 east or more than 15 north, and tests both halves.',
    'But south is just negative north. This fireball’s momentum is −20, and −20 is not more than 15. The test needed the *size* of the number, and looks at the number itself. West goes the same way.',
  ],
  subject: { thing: 'fireball' },
  staging: {
    camera: [-44, 44, 44, 126],
    speed: 1 / 16,
    hold: 4,
    labels: [
      { text: 'south: momentum −{fireball.speed}', at: [-24, 118], concept: 'thing', when: 'heading=270' },
      { text: 'north: momentum +{fireball.speed}', at: [-24, 118], concept: 'thing', when: 'heading=90' },
    ],
  },
  ranges: { wall: { label: 'Wall', min: 60, max: 108 } },
  handles: [{ kind: 'y', label: 'drag the wall', value: 'wall', at: [-30, 'wall'], grips: 'face' }],
  controls: [
    { kind: 'replay', label: 'Fire' },
    { kind: 'stepper', value: 'wall' },
  ],
  fixes: ['mbf', 'halve-both-ways'],
  compare: { values: { heading: 90 } },
  presets: [
    {
      id: 'F8',
      label: 'Halved above 15',
      values: { heading: 90, wall: 103 },
      staging: { hold: 4 },
      verdicts: [
        { when: 'bugs', bug: true, text: 'One test a tic, and it missed the wall' },
        { when: 'move_planned.steps=1', bug: false, text: 'One test a tic' },
        { when: 1, bug: false, text: '{move_planned.steps} tests a tic' },
      ],
      claim: {
        statement: 'More than 15 units north or east halves the move: the midpoint is tested, then the end.',
        verdict: 'true',
        note: 'Exactly 15 is not enough.',
      },
      expect: {
        trace: { 'fireball.y': [14, 34, 54, 74, 94], 'fireball.state': 'exploded' },
        facts: { 'move_planned.steps': 2, "at(4,count('box_tested'))": 9 },
        under: { boom: 'same', mbf: 'same' },
      },
      contrast: {
        label: 'a baron’s shot, at speed 15',
        values: { kind: 'baron' },
        expect: {
          trace: { 'fireball.y': [11.5, 26.5, 41.5, 56.5, 71.5, 86.5] },
          facts: { 'move_planned.steps': 1, "at(4,count('box_tested'))": 5 },
        },
      },
    },
    {
      id: 'F10',
      label: 'Never due north?',
      values: { heading: 90, wall: 79 },
      staging: { hold: 5 },
      claim: {
        statement: 'Due north or due east, passing a wall is impossible.',
        verdict: 'imprecise',
        note: 'That holds for the mancubus. It is wrong for the baron, whose slower shot is never halved.',
      },
      expect: {
        trace: { 'fireball.state': 'exploded' },
        bugs: [],
        sweeps: [{ value: 'wall', from: 70, to: 90, holds: [] }],
        under: { boom: 'same', mbf: 'same' },
      },
      contrast: {
        label: 'a baron’s shot',
        values: { kind: 'baron' },
        expect: { trace: { 'fireball.y@5': 86.5, 'fireball.state': ['flying'] }, bugs: ['wall-crossed'] },
      },
    },
    {
      id: 'F11',
      label: 'The article’s example',
      values: { heading: 90 },
      claim: {
        statement: 'Going north from 68–80 to 88–100, the half step at 78–90 catches the wall at 81.',
        verdict: 'true',
        note: 'The shot bursts where it last stood.',
      },
      expect: {
        trace: { 'fireball.y@3': 74, 'fireball.state@4': 'exploded', 'fireball.y': 74 },
        bugs: [],
        under: { boom: 'same', mbf: 'same' },
      },
      contrast: {
        label: 'the same shot, south',
        values: { heading: 270 },
        expect: { trace: { 'fireball.y@4': 74, 'fireball.state': ['flying'] }, bugs: ['wall-crossed'] },
      },
    },
  ],
} satisfies Exhibit;
