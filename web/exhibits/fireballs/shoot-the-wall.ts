import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 1,
  revision: 1,
  title: 'Shoot the wall',
  headline: 'A fireball can step over a wall',
  prose:
    'The mancubus’s [fireball](thing) is 12 units wide and jumps 20 every [tic](?tic). Doom tests only where it lands, so a wall that falls in the [gap](gap) is never seen. Drag the wall until the shot bursts, then aim north.',
  more: [
    'Doom does guard against this. When a thing moves more than 15 units east or north in a tic, `P_XYMovement` cuts the move in two and tests both halves, so the boxes overlap. But the test forgets that [momentum](?momentum) can be negative, and shots going south or west are never cut.',
    '[MBF](?mbf) tests both signs. Choose it from the menu above the plan, or press Compare to see both at once.',
  ],
  subject: { thing: 'fireball' },
  verdicts: [
    { when: "count('wall_crossed') & player.health<100", bug: true, text: 'Through the wall, and into the player' },
  ],
  staging: {
    camera: [-105, 4, 105, 230],
    speed: 1 / 8,
    labels: [
      { text: 'mancubus', at: { thing: 'mancubus' }, concept: 'thing' },
      { text: 'player, in cover', at: { thing: 'player' }, concept: 'player' },
    ],
    eye: { at: [70, 0], facing: 130 },
  },
  ranges: {
    wall: { label: 'Wall', min: 64, max: 'shooter_y-50' },
    heading: { label: 'Heading', min: 0, max: 359, unit: '°' },
    shooter_x: { label: 'Mancubus x', min: -100, max: 100 },
    shooter_y: { label: 'Mancubus y', min: 'wall+50', max: 172 },
  },
  handles: [
    { kind: 'y', label: 'drag the wall', value: 'wall', at: [-76, 'wall'], grips: 'face' },
    { kind: 'heading', label: 'aim', value: 'heading', around: ['shooter_x', 'shooter_y'], distance: 48 },
    {
      kind: 'point',
      label: 'move',
      x: 'shooter_x',
      y: 'shooter_y',
      at: ['shooter_x-48', 'shooter_y+48'],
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
      distance: { value: 'shooter_y', label: 'mancubus y', from: 133, to: 172 },
    },
    {
      kind: 'values',
      title: 'Every distance and thickness',
      x: { value: 'shooter_y', label: 'mancubus y', from: 133, to: 172 },
      y: { value: 'thickness', label: 'wall thickness', from: 2, to: 44, step: 2 },
    },
  ],
  presets: [
    { id: 'burst', label: 'Ten units further', values: { wall: 70 } },
    { id: 'north', label: 'The same shot, north', values: { heading: 90 } },
  ],
} satisfies Exhibit;
