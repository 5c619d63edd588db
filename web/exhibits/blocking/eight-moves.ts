import type { Exhibit, LabelSpec, MarkSpec } from '../../src/model/exhibit.ts';

/** From west to east: each plane, where it starts and where it is sent. */
const planes: [name: string, from: number, to: number][] = [
  ['a.floor', 24, 8],
  ['b.floor', 24, 40],
  ['c.ceiling', 104, 88],
  ['d.ceiling', 104, 120],
  ['e.floor', 24, 8],
  ['f.floor', 24, 40],
  ['g.ceiling', 104, 88],
  ['h.ceiling', 104, 120],
];

const stopped = planes.map(([name, from]) => `(${name}=${from})`).join('+');
const middle = (index: number) => 236 + 24 * index;

/** The trace in which the planes of these sectors arrive and the others never move. */
const arriving = (sectors: string) => ({
  trace: Object.fromEntries(planes.map(([name, from, to]) => [name, sectors.includes(name[0]) ? to : [from]])),
});
const all = arriving('abcdefgh');

export default {
  order: 3,
  revision: 1,
  title: 'Eight kinds of move',
  headline: 'A stuck monster stops seven moves out of eight',
  prose:
    'A floor or a ceiling can go up or down, by a steady step or by a last jump to its target. Here are [all eight](mover), started at once beside a stuck [baron](thing). Only the steadily rising ceiling gets anywhere. Drag the baron out of its closet.',
  more: [
    '`T_MovePlane` has a branch for each of the eight. Seven do the same thing: move, ask if anyone is stuck, and move back if so. In the eighth the moving back is left out, which is why a door can always start to open.',
    'Four of these moves only make room, so they could never squeeze anyone. Three of those four can be blocked all the same.',
  ],
  verdicts: [
    { when: 'bugs', bug: true, text: `The baron stops {${stopped}} of the 8 moves` },
    { when: `!(${stopped})`, bug: false, text: 'All 8 planes reach their targets' },
  ],
  staging: {
    camera: [200, 20, 440, 220],
    side: { from: [208, 152], to: [432, 152], heights: [0, 128] },
    speed: 1 / 3,
    hold: 21,
    labels: [
      { text: 'low ceiling', at: [312, 120] },
      { text: 'baron', at: { thing: 'baron' }, concept: 'thing' },
      ...planes.map((_, i): LabelSpec => ({ text: 'ABCDEFGH'[i], at: [middle(i), 152], concept: 'mover' })),
    ],
    marks: [
      { kind: 'span', from: [226, 178], to: [318, 178], text: 'steady steps' },
      { kind: 'span', from: [322, 178], to: [414, 178], text: 'one jump' },
      ...planes.map(([, from, to], i): MarkSpec => {
        const [low, high] = from < 64 ? [44, 62] : [66, 84];
        const [start, end] = to > from ? [low, high] : [high, low];
        return {
          kind: 'arrow',
          in: 'side',
          concept: 'mover',
          from: [middle(i), 152, start],
          to: [middle(i), 152, end],
        };
      }),
    ],
  },
  ranges: { baron_x: { label: 'Baron', min: 300, max: 383 } },
  handles: [
    { kind: 'x', label: 'drag the baron', value: 'baron_x', at: ['baron_x', 56], grips: 'baron', offset: [0, 14] },
  ],
  controls: [{ kind: 'toggle', label: 'The movers crush', value: 'force', on: 'crush', off: 'nocrush' }],
  fixes: ['boom', 'directed-snaps', 'unblockable-descent'],
  presets: [
    {
      id: 'B34',
      label: 'Seven of eight',
      claim: {
        statement: 'Seven of the eight cases undo a blocked move. A crusher keeps its steady step up or down.',
        verdict: 'true',
        note: 'With crushing on, B and C move as well. Boom never undoes A, but undoes B even when it crushes.',
      },
      expect: { ...arriving('d'), under: { boom: all, mbf: all, 'boom+no-touch-lists': arriving('ad') } },
      contrast: {
        label: 'the movers crush',
        values: { force: 'crush' },
        expect: { ...arriving('bcd'), under: { 'boom+no-touch-lists': arriving('acd') } },
      },
    },
    {
      id: 'B18',
      label: 'All four jumps fail',
      claim: {
        statement: 'The final jump to a target can be blocked, whichever the plane and the direction.',
        verdict: 'incomplete',
        note: 'There is more: a blocked step is tried again, but a blocked jump [counts as arriving](#last-step/BX1), and E to H never try twice.',
      },
      expect: {
        trace: { ...arriving('d').trace, 'h.mover': ['pastdest'], 'a.mover': ['crushed'] },
        under: { 'directed-snaps': arriving('deh') },
      },
      contrast: { label: 'the baron clear of the closet', values: { baron_x: 372 }, expect: { ...all, bugs: [] } },
    },
  ],
} satisfies Exhibit;
