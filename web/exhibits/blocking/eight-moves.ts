import type { Exhibit, LabelSpec, MarkSpec } from '../../src/model/exhibit.ts';

/** From west to east: each plane, where it starts and where it is sent. */
const planes: [name: string, from: number, to: number][] = [
  ['floor_down.floor', 24, 8],
  ['floor_up.floor', 24, 40],
  ['ceiling_down.ceiling', 104, 88],
  ['ceiling_up.ceiling', 104, 120],
  ['floor_snap_down.floor', 24, 8],
  ['floor_snap_up.floor', 24, 40],
  ['ceiling_snap_down.ceiling', 104, 88],
  ['ceiling_snap_up.ceiling', 104, 120],
];

const stopped = planes.map(([name, from]) => `(${name}=${from})`).join('+');
const middle = (index: number) => 236 + 24 * index;

/** The trace in which these planes, counted from 1, arrive and the others never move. */
const arriving = (...numbers: number[]) => ({
  trace: Object.fromEntries(planes.map(([name, from, to], i) => [name, numbers.includes(i + 1) ? to : [from]])),
});
const all = arriving(1, 2, 3, 4, 5, 6, 7, 8);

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
    camera: [200, 28, 440, 208],
    side: { from: [208, 152], to: [432, 152], heights: [0, 128] },
    speed: 1 / 3,
    hold: 21,
    labels: [
      { text: 'low ceiling', at: [312, 120] },
      { text: 'baron', at: { thing: 'baron' }, concept: 'thing' },
      ...planes.map((_, i): LabelSpec => ({ text: `${i + 1}`, at: [middle(i), 152], concept: 'mover' })),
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
  handles: [{ kind: 'x', label: 'drag the baron', value: 'baron_x', at: ['baron_x', 56], grips: 'baron' }],
  controls: [{ kind: 'toggle', label: 'The movers crush', value: 'force', on: 'crush', off: 'nocrush' }],
  fixes: ['boom', 'directed-snaps', 'unblockable-descent'],
  presets: [
    {
      id: 'B34',
      label: 'Seven of eight',
      claim: {
        statement: 'Seven of the eight cases undo a blocked move. A crusher keeps its steady step up or down.',
        verdict: 'true',
        note: 'With crushing on, 2 and 3 move as well. Boom never undoes 1, but undoes 2 even when it crushes.',
      },
      expect: { ...arriving(4), under: { boom: all, mbf: all, 'boom+no-touch-lists': arriving(1, 4) } },
      contrast: {
        label: 'the movers crush',
        values: { force: 'crush' },
        expect: { ...arriving(2, 3, 4), under: { 'boom+no-touch-lists': arriving(1, 3, 4) } },
      },
    },
    {
      id: 'B18',
      label: 'All four jumps fail',
      claim: {
        statement: 'The final jump to a target can be blocked, whichever the plane and the direction.',
        verdict: 'incomplete',
        note: 'There is more: a blocked step is tried again, but a blocked jump [counts as arriving](#last-step/BX1), and 5 to 8 never try twice.',
      },
      expect: {
        trace: { ...arriving(4).trace, 'ceiling_snap_up.mover': ['pastdest'], 'floor_down.mover': ['crushed'] },
        under: { 'directed-snaps': arriving(4, 5, 8) },
      },
      contrast: { label: 'the baron clear of the closet', values: { baron_x: 372 }, expect: { ...all, bugs: [] } },
    },
  ],
} satisfies Exhibit;
