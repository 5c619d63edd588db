import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 2,
  revision: 1,
  title: 'The gap between jumps',
  headline: 'The wall falls between two jumps',
  prose:
    'The fireball jumps once every [tic](?tic), and each [square](thing?box) is a place where it landed. It is 12 units wide and jumps 20, which leaves a [gap](gap) of 8 that Doom never looks at. Drag the wall in and out of the gaps.',
  more: [
    'The pattern repeats every 20 units, and 8 of them are gap. So a wall at a random distance is missed 8 times in 20, or 40% of the time. The chart fires the shot at every position of the wall, and its stripes are the gaps.',
    'Why does nothing stop the fireball once it is inside? Because a wall has no inside. It is only a line with [nothing](?void) behind it, and a fireball fits there perfectly well.',
  ],
  subject: { thing: 'fireball' },
  staging: {
    camera: [-44, 44, 44, 126],
    speed: 1 / 16,
    labels: [{ text: ({ wall }) => `wall, at ${wall}`, at: ({ wall }) => [-30, wall - 9], concept: 'wall' }],
  },
  ranges: { wall: { label: 'Wall', min: 52, max: 111 } },
  words: { kind: 'Fired by: {}' },
  handles: [{ kind: 'y', label: 'drag the wall', value: 'wall', at: ({ wall }) => [-30, wall], grips: 'face' }],
  controls: [
    { kind: 'replay', label: 'Fire' },
    { kind: 'stepper', value: 'wall' },
  ],
  fixes: ['mbf', 'halve-both-ways', 'zdoom-steps'],
  charts: [
    {
      kind: 'values',
      title: 'Every place for the wall',
      x: { value: 'wall', label: 'wall’s position', from: 52, to: 111 },
    },
  ],
  presets: [
    {
      id: 'F4',
      label: 'Only where it lands',
      claim: {
        title: 'Doom looks only where a fireball lands',
        caption:
          'A row of squares marks each place where the fireball was tested, and the wall lies between two of them.',
        statement: 'Doom tests only the place where a move ends, and never the ground between two such places.',
        verdict: 'true',
      },
      expect: {
        trace: { 'fireball.y': [154, 134, 114, 94, 74, 54, 34, 14], 'fireball.state': ['flying'] },
        bugs: ['wall-crossed'],
        facts: [[({ count }) => count('box-tested'), 8]],
        under: { boom: 'same' },
      },
      contrast: {
        label: 'an imp’s shot, half as fast',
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
        title: 'Flying south, it misses the wall at 81',
        caption: 'The fireball’s box jumps from just north of the wall to just south of it.',
        statement:
          'Going south, a fireball that covers 88 to 100 on the map jumps to cover 68 to 80, and so misses a wall at 81.',
        verdict: 'true',
      },
      expect: {
        trace: { 'fireball.y@3': 94, 'fireball.y@4': 74, 'fireball.state': ['flying'] },
        bugs: ['wall-crossed'],
        facts: [
          [({ last }) => last('move-planned').dx * 65536, 500],
          [({ last }) => last('move-planned').dy * 65536, -1310700],
          [({ last }) => last('wall-crossed').tic, 4],
        ],
        under: {
          boom: 'same',
          mbf: {
            trace: { 'fireball.y': 94, 'fireball.state': 'exploded' },
            facts: [[({ at }) => at(4).last('move-planned').steps, 2]],
          },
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
