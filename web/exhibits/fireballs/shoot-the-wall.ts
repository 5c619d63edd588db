import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 1,
  revision: 1,
  title: 'Shoot the wall',
  headline: 'A fireball can jump over a wall',
  prose:
    'The mancubus’s [fireball](thing) does not glide. It moves in jumps, and Doom looks for walls only where it lands, so a wall in the [gap](gap) between two landings is never noticed. Drag the wall until the shot bursts, then aim north.',
  more: [
    'Nothing in Doom slides smoothly. Thirty-five times a second, the game picks a thing up, puts it down further on, and asks whether it fits *there*. It never asks about the journey. This fireball is 12 [units](?unit) wide and jumps 20, so it skips 8 each time. Programmers call the result tunnelling.',
    'It looks like bad luck, yet there is no chance in it. The same shot from the same spot does the same thing every time. This chapter finds out which spots, which directions and which monsters.',
  ],
  subject: { thing: 'fireball' },
  verdicts: [
    {
      when: ({ bugs, thing }) => bugs && thing('player').health < 100,
      bug: true,
      text: 'The fireball went through the wall and hit the player',
    },
    {
      when: ({ bugs, last, thing }) => bugs && !last('wall-crossed').emerged && thing('fireball').status === 'exploded',
      bug: true,
      text: 'The fireball went into the wall and burst inside it',
    },
    {
      when: ({ bugs, thing }) => !bugs && thing('fireball').status === 'flying',
      bug: false,
      text: 'The fireball has met nothing yet',
    },
  ],
  staging: {
    camera: [-105, 5, 105, 240],
    speed: 1 / 8,
    labels: [
      { text: 'mancubus', at: { thing: 'mancubus' }, concept: 'thing' },
      { text: 'player, in cover', at: { thing: 'player' }, concept: 'player' },
    ],
    eye: { at: ({ wall, thickness }) => [64, wall - thickness - 42], facing: 160 },
  },
  ranges: {
    wall: { label: 'Wall', min: 64, max: ({ shooter_y }) => shooter_y - 50 },
    heading: { label: 'Direction', min: 0, max: 359, unit: '°' },
    shooter_x: { label: 'Mancubus east', min: -100, max: 100 },
    shooter_y: { label: 'Mancubus north', min: ({ wall }) => wall + 50, max: 174 },
  },
  words: { kind: 'Fired by: {}', thickness: 'Wall {} thick' },
  handles: [
    {
      kind: 'y',
      label: 'drag the wall',
      value: 'wall',
      at: ({ wall, thickness }) => [-88, wall - thickness / 2],
      grips: 'face',
    },
    {
      kind: 'heading',
      label: 'aim',
      value: 'heading',
      around: ({ shooter_x, shooter_y }) => [shooter_x, shooter_y],
      distance: 54,
    },
    {
      kind: 'point',
      label: 'move',
      x: 'shooter_x',
      y: 'shooter_y',
      at: ({ shooter_x, shooter_y }) => [shooter_x - 48, shooter_y + 24],
      grips: 'mancubus',
    },
  ],
  controls: [
    { kind: 'replay', label: 'Fire' },
    { kind: 'stepper', value: 'wall' },
    { kind: 'stepper', value: 'heading' },
    { kind: 'toggle', label: 'Fire both ways', value: 'both_ways' },
  ],
  fixes: ['mbf', 'halve-both-ways', 'zdoom-steps'],
  charts: [
    {
      kind: 'headings',
      heading: 'heading',
      missile: 'kind',
      distance: { value: 'shooter_y', label: 'mancubus’s position', from: 133, to: 172 },
    },
    {
      kind: 'values',
      title: 'Every distance and thickness',
      x: { value: 'shooter_y', label: 'mancubus’s position', from: 133, to: 172 },
      y: { value: 'thickness', label: 'wall thickness', from: 4, to: 44, step: 4 },
    },
  ],
  presets: [
    {
      id: 'F1',
      label: 'Now and then',
      values: { wall: 64, shooter_y: 164 },
      // This shot bursts before it is out of the wall, so only the mancubus's side ever sees it.
      staging: { eye: { at: ({ wall }) => [112, wall + 44], facing: 176 } },
      claim: {
        title: 'Now and then a fireball goes through a wall',
        caption: 'A mancubus’s fireball lands on each side of a wall without touching it, and hits the player behind.',
        statement: 'A small, fast fireball usually bursts on a wall, but now and then goes through.',
        verdict: 'true',
        note: 'The distance and the direction decide, and luck plays no part. This one is fired from 100 units away.',
      },
      expect: {
        trace: { 'fireball.y': [154, 134, 114, 94, 74, 54], 'player.health': 92 },
        bugs: ['wall-crossed'],
        under: { boom: 'same', mbf: { trace: { 'fireball.y': 74, 'player.health': 100 }, bugs: [] } },
      },
      contrast: {
        label: ({ shooter_y, wall }) => `from ${shooter_y - wall} away`,
        values: { shooter_y: 174 },
        expect: { trace: { 'fireball.y': 84, 'fireball.state': 'exploded', 'player.health': 100 }, bugs: [] },
      },
    },
    { id: 'burst', label: 'The wall ten units further', values: { wall: 70 } },
    { id: 'north', label: 'The same shot, fired north', values: { heading: 90 } },
  ],
} satisfies Exhibit;
