import type { Exhibit } from '../../src/model/exhibit.ts';

const ghost = '16777216/length';
const haunted = "!rule('wide-intercepts') & !rule('skip-leading-zero')";

export default {
  order: 4,
  revision: 1,
  title: 'How long is too long?',
  headline: 'A shorter line only pushes its ghost further out',
  prose:
    'Halve [linedef 0](ghost?linedef) and its ghost stands twice as far away. It is harmless only while nobody can get within [a bullet’s range](gap) of it. Shrink the line until the player is safe, then walk east.',
  more: [
    'The rule for mappers: find the furthest that anyone can stand from linedef 0, and call it D. Keep the line shorter than 16,777,216 ÷ (D + 2048).',
    'A line of 2048 is safe out to 6144, one of 1024 to 14,336, and one of 512 to 30,720. In the chart, the edge of safety is a smooth curve: nothing special happens at 2048.',
  ],
  staging: {
    camera: ['-east/14', -3000, 'east+200', 2300],
    speed: 1 / 16,
    labels: [{ text: '{length} long', at: { line: 'long' }, concept: 'ghost' }],
    marks: [
      {
        kind: 'span',
        from: [0, -2400],
        to: [`min(${ghost}-2048,east)`, -2400],
        text: `safe out to {floor(${ghost}-2048)}`,
        concept: 'fixed',
        when: haunted,
      },
      {
        kind: 'span',
        from: [`${ghost}-2048`, -2400],
        to: [`min(${ghost},east)`, -2400],
        text: 'in range',
        concept: 'gap',
        when: `${haunted} & ${ghost}-2048<east`,
      },
    ],
  },
  ranges: {
    length: { label: 'Length', min: 512, max: 4096 },
    shooter_x: { label: 'Distance', min: 64, max: 'east-64' },
  },
  handles: [
    { kind: 'y', label: 'shrink the line', value: 'length', at: [0, 'length/2'], scale: 2 },
    { kind: 'x', label: 'walk', value: 'shooter_x', at: ['shooter_x', 0], offset: [0, 30], grips: 'player' },
  ],
  controls: [
    { kind: 'stepper', value: 'length' },
    { kind: 'stepper', value: 'shooter_x' },
  ],
  fixes: ['boom', 'skip-leading-zero', 'wide-intercepts'],
  charts: [
    {
      kind: 'values',
      x: { value: 'shooter_x', label: 'distance', from: 100, to: 9400, step: 300 },
      y: { value: 'length', label: 'length', from: 1152, to: 4032, step: 192 },
    },
  ],
  presets: [
    {
      id: 'H3',
      label: 'Over 2048?',
      values: { length: 2047, shooter_x: 7000 },
      claim: {
        statement: 'It is commoner with walls over 2048 long.',
        verdict: 'imprecise',
        note: 'Longer is worse, but 2048 is no threshold: this line is 2047. The one real threshold is [4096](#lost-wall).',
      },
      expect: {
        trace: { results: 'hit line long', 'hit.x': 8192 },
        bugs: ['ghost-hit'],
        sweeps: [{ value: 'length', from: 1600, to: 2560, step: 64, holds: [[1856, 2368]] }],
        under: { boom: { sweeps: [{ value: 'length', from: 2048, to: 4096, step: 256, holds: [] }] } },
      },
      contrast: {
        label: 'a line of 1792',
        values: { length: 1792 },
        expect: { trace: { results: 'hit nothing' }, bugs: [] },
      },
    },
    {
      id: 'H5',
      label: 'Under 2048?',
      values: { length: 2048 },
      claim: {
        statement: 'Keeping linedef 0 under 2048 long greatly reduces the problem.',
        verdict: 'imprecise',
        note: 'It helps, but only for shooters within 6144 of the line.',
      },
      expect: {
        trace: { results: 'hit nothing' },
        bugs: [],
        sweeps: [{ value: 'length', from: 2048, to: 3072, step: 1024, holds: [[3072, 3072]] }],
      },
      contrast: {
        label: 'from 6145 away',
        values: { shooter_x: 6145 },
        expect: {
          trace: { results: 'hit line long', 'hit.x': 8188 },
          bugs: ['ghost-hit'],
          sweeps: [{ value: 'shooter_x', from: 6140, to: 6150, holds: [[6145, 6150]] }],
          under: { boom: { trace: { results: 'hit nothing' } } },
        },
      },
    },
    {
      id: 'far',
      label: 'Even 1024 has a ghost',
      values: { length: 1024, shooter_x: 14337, east: 17000 },
      expect: {
        trace: { results: 'hit line long', 'hit.x': 16380 },
        sweeps: [{ value: 'shooter_x', from: 14334, to: 14338, holds: [[14337, 14338]] }],
      },
    },
  ],
} satisfies Exhibit;
