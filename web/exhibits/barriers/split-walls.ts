import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 8,
  revision: 1,
  title: 'Curing it',
  headline: 'Cutting the walls cures both faults',
  prose:
    'Two shots, two [ghosts](ghost): one of linedef 0, and one of the long wall behind the zombie. A wall in pieces looks the same, but each piece keeps the sum small. Drag the cut to the west until both shots fly.',
  more: [
    'A mapper needs two rules. Keep every line at most 4096 long, and make linedef 0 [a short one](#safe-length). A port needs only one: do the sum in 64 bits. Skipping the leading 0, as [Boom](?boom) does, is half a cure.',
    'The article adds that short pieces also make the “long wall error” less visible. That is a separate bug, in how walls are drawn, and we neither show it nor vouch for it here.',
  ],
  verdicts: [
    { when: "count('ghost_hit')=2", bug: true, text: 'Both shots stop in mid-air' },
    { when: 'bugs & ghost_hit.line=0', bug: true, text: 'Linedef 0 still has a ghost' },
    { when: 'bugs', bug: true, text: 'The long wall still has a ghost' },
    { when: 1, bug: false, text: 'Both shots fly their full range' },
  ],
  staging: {
    camera: [-300, -3700, 9800, 1700],
    speed: 1 / 16,
    labels: [{ text: 'linedef 0', at: { line: 'long' }, concept: 'ghost' }],
    marks: [
      { kind: 'span', from: [1000, -3000], to: ['1000+piece', -3000], text: 'pieces of {piece}', concept: 'wall' },
    ],
  },
  ranges: { piece: { label: 'Longest piece', min: 900, max: 6144 } },
  handles: [{ kind: 'x', label: 'drag the cut', value: 'piece', at: ['1000+piece', -3000] }],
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
        statement: 'Starting each list one entry later cures linedef 0, but not other long walls.',
        verdict: 'true',
        note: 'This is Boom’s change.',
      },
      expect: {
        trace: { results: ['hit nothing', 'hit line wall'], 'hit.y': -2104.04 },
        under: { mbf: 'same', 'skip-leading-zero': 'same', mbf21: { trace: { results: ['hit nothing'] } } },
      },
      contrast: {
        label: 'vanilla',
        rules: 'vanilla',
        expect: { trace: { results: ['hit line long', 'hit line wall'], 'hit.x': [8188, 2200] } },
      },
    },
    {
      id: 'H10',
      label: 'Pieces under 1024',
      values: { piece: 1000 },
      claim: {
        statement: 'Mappers should cut long walls into pieces under 1024 long.',
        verdict: 'imprecise',
        note: 'For ordinary walls 4096 is enough. For linedef 0, [even 1024 fails](#safe-length/far) in a huge map.',
      },
      expect: {
        trace: { results: ['hit nothing'] },
        bugs: [],
        under: { boom: { sweeps: [{ value: 'piece', from: 1024, to: 6144, step: 512, holds: [[4608, 6144]] }] } },
      },
      contrast: {
        label: 'uncut',
        values: { piece: 6144 },
        expect: { trace: { results: ['hit line long', 'hit line wall'] }, bugs: ['ghost-hit'] },
      },
    },
  ],
} satisfies Exhibit;
