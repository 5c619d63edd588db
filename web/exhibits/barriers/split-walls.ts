import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 8,
  revision: 1,
  title: 'Curing it',
  headline: 'Cutting long walls into pieces cures it',
  prose:
    'Two shots meet two [ghosts](ghost): one of [wall 0](?linedef), and one of the very long wall behind the zombie. A wall in pieces looks just the same, but short pieces keep Doom’s numbers small. Drag the cut to the west until both shots fly free.',
  more: [
    'A mapper needs two rules: keep every wall at most 4096 units long, and make wall 0 [a short one](#safe-length). A port needs only one, which is to make room for bigger numbers. Skipping the 0 at the start of each list, as [Boom](?boom) does, is half a cure.',
    'The article adds that short pieces also make the “long wall error” less visible. That is a separate bug, in how walls are drawn, and we neither show it nor vouch for it here.',
  ],
  verdicts: [
    { when: ({ count }) => count('ghost-hit') === 2, bug: true, text: 'Both shots stop in mid-air' },
    {
      when: ({ bugs, last }) => bugs && last('ghost-hit').line === 0,
      bug: true,
      isMild: true,
      text: 'One shot is cured, but wall 0 still has a ghost',
    },
    {
      when: ({ bugs }) => bugs,
      bug: true,
      isMild: true,
      text: 'One shot is cured, but the long wall still has a ghost',
    },
    {
      bug: false,
      text: 'Both shots fly their full range',
      why: ({ piece }) =>
        `Pieces of ${piece} keep Doom’s numbers small, so no ghost is in range. Drag the cut to the far east.`,
    },
  ],
  staging: {
    camera: [-300, -3700, 9800, 1700],
    speed: 1 / 16,
    labels: [{ text: 'wall 0', at: { line: 'long' }, concept: 'ghost' }],
    marks: [
      {
        kind: 'span',
        from: [1000, -3000],
        to: ({ piece }) => [1000 + piece, -3000],
        text: ({ piece }) => `pieces of ${piece}`,
        concept: 'wall',
      },
    ],
  },
  ranges: { piece: { label: 'Longest piece', min: 900, max: 6144 } },
  handles: [{ kind: 'x', label: 'drag the cut', value: 'piece', at: ({ piece }) => [1000 + piece, -3000] }],
  controls: [
    { kind: 'replay', label: 'Shoot' },
    { kind: 'stepper', value: 'piece' },
  ],
  fixes: ['boom', 'mbf21', 'skip-leading-zero', 'wide-intercepts'],
  charts: [{ kind: 'ghosts', shooter: 'player' }],
  presets: [
    {
      id: 'H9',
      label: 'Skipping the 0',
      rules: 'boom',
      claim: {
        title: 'Boom cures wall 0, but not other long walls',
        caption:
          'In Boom, the shot far from wall 0 flies free, while the one beside a very long wall still stops in mid-air.',
        statement:
          'Skipping the 0 that begins each of the grid’s lists cures wall 0 (linedef 0), but not other long walls.',
        verdict: 'true',
        note: 'This is Boom’s change.',
      },
      expect: {
        trace: { results: ['hit nothing', 'hit line wall'], 'hit.y': -2104.04 },
        under: { mbf: 'same', 'skip-leading-zero': 'same', mbf21: { trace: { results: ['hit nothing'] } } },
      },
      contrast: {
        label: 'Vanilla',
        rules: 'vanilla',
        expect: { trace: { results: ['hit line long', 'hit line wall'], 'hit.x': [8188, 2200] } },
      },
    },
    {
      id: 'H10',
      label: 'Pieces under 1024',
      values: { piece: 1000 },
      claim: {
        title: 'Walls in short pieces cast no ghosts nearby',
        caption: 'With both long walls cut into pieces of 1000 units, both shots fly their full range.',
        statement: 'Mappers should cut long walls into pieces under 1024 long.',
        verdict: 'imprecise',
        note: 'For ordinary walls, pieces of 4096 are short enough. For wall 0, [even 1024 is too long](#safe-length/far) in a huge map.',
      },
      expect: {
        trace: { results: ['hit nothing'] },
        bugs: [],
        under: { boom: { sweeps: [{ value: 'piece', from: 1024, to: 6144, step: 512, holds: [[4608, 6144]] }] } },
      },
      contrast: {
        label: 'the walls left whole',
        values: { piece: 6144 },
        expect: { trace: { results: ['hit line long', 'hit line wall'] }, bugs: ['ghost-hit'] },
      },
    },
  ],
} satisfies Exhibit;
