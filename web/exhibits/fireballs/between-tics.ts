import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 2,
  revision: 1,
  title: 'The gap between tics',
  headline: 'The wall falls between two tics',
  prose:
    'Look closer. Each [square](thing?box) is a place where Doom asked whether the fireball fits. A box of 12 and a stride of 20 leave a [gap](gap) of 8 that nobody asks about. Drag the wall in and out of the gaps.',
  more: [
    'The pattern repeats every 20 units, and 8 of them are gap. So a wall at a random distance is missed 8 times in 20: 40%. The chart shows one run for every position of the wall, and the stripes are the gaps.',
    'Why does nothing stop the fireball once it is inside? Because a wall has no inside. It is a line with nothing behind it, and a thing out in the [void](?void) fits perfectly well.',
  ],
  subject: { thing: 'fireball' },
  staging: {
    camera: [-44, 44, 44, 126],
    speed: 1 / 16,
    labels: [{ text: 'wall, y = {wall}', at: [-30, 'wall-9'], concept: 'wall' }],
  },
  ranges: { wall: { label: 'Wall', min: 52, max: 111 } },
  handles: [{ kind: 'y', label: 'drag the wall', value: 'wall', at: [-30, 'wall'], grips: 'face' }],
  controls: [
    { kind: 'replay', label: 'Fire' },
    { kind: 'stepper', value: 'wall' },
  ],
  fixes: ['mbf', 'halve-both-ways', 'zdoom-steps'],
  charts: [
    { kind: 'values', title: 'Every place for the wall', x: { value: 'wall', label: 'wall', from: 52, to: 111 } },
  ],
  presets: [
    {
      id: 'F4',
      label: 'Only where it lands',
      claim: {
        statement: 'Only the box at the end of a move is tested, never the ground between two boxes.',
        verdict: 'true',
      },
      expect: {
        trace: { 'fireball.y': [154, 134, 114, 94, 74, 54, 34, 14], 'fireball.state': ['flying'] },
        bugs: ['wall-crossed'],
        facts: { "count('box_tested')": 8 },
        under: { boom: 'same' },
      },
      contrast: {
        label: 'an imp’s shot, at speed 10',
        values: { kind: 'imp' },
        expect: {
          trace: { 'fireball.y': [159, 149, '...', 89], 'fireball.state': 'exploded' },
          sweeps: [{ value: 'wall', from: 70, to: 90, holds: [] }],
        },
      },
    },
    {
      id: 'F5',
      label: 'The article’s example',
      claim: {
        statement: 'Going south, a box from y = 88 to 100 moves to 68 to 80, and misses a wall at 81.',
        verdict: 'true',
      },
      expect: {
        trace: { 'fireball.y@3': 94, 'fireball.y@4': 74, 'fireball.state': ['flying'] },
        bugs: ['wall-crossed'],
        facts: { 'move_planned.dx*65536': 500, 'move_planned.dy*65536': -1310700, 'wall_crossed.tic': 4 },
        under: {
          boom: 'same',
          mbf: { trace: { 'fireball.y': 94, 'fireball.state': 'exploded' }, facts: { 'at(4,move_planned.steps)': 2 } },
        },
      },
      contrast: {
        label: 'the wall at 79',
        values: { wall: 79 },
        expect: { trace: { 'fireball.y': 94, 'fireball.state': 'exploded' }, bugs: [] },
      },
    },
  ],
} satisfies Exhibit;
