import type { Exhibit, LabelSpec, MarkSpec } from '../../src/model/exhibit.ts';
import type { Facts } from '../../src/model/facts.ts';

/** From west to east: each plane, where it starts and where it is sent. */
const planes: [name: string, plane: 'floor' | 'ceiling', from: number, to: number][] = [
  ['a', 'floor', 24, 8],
  ['b', 'floor', 24, 40],
  ['c', 'ceiling', 104, 88],
  ['d', 'ceiling', 104, 120],
  ['e', 'floor', 24, 8],
  ['f', 'floor', 24, 40],
  ['g', 'ceiling', 104, 88],
  ['h', 'ceiling', 104, 120],
];

const stopped = ({ sector }: Facts) => planes.filter(([name, plane, from]) => sector(name)[plane] === from).length;
const middle = (index: number) => 236 + 24 * index;

/** The trace in which the planes of these sectors arrive and the others never move. */
const arriving = (sectors: string) => ({
  trace: Object.fromEntries(
    planes.map(([name, plane, from, to]) => [`${name}.${plane}`, sectors.includes(name) ? to : [from]]),
  ),
});
// The mark lets the bundler leave this out of the page.
const all = /* @__PURE__ */ arriving('abcdefgh');

export default {
  order: 3,
  revision: 1,
  title: 'Eight kinds of move',
  headline: 'A stuck monster stops seven moves out of eight',
  prose:
    'A floor or a ceiling can go up or down, either in steady steps or in one jump. That makes [eight kinds of move](mover), and here all eight start beside a stuck [baron](thing). Only the steadily rising ceiling gets anywhere. Drag the baron out of its closet.',
  more: [
    'Doom has a separate piece of code for each of the eight, in `T_MovePlane`. Seven do the same thing: they move, ask if anyone is stuck, and move back if so. The eighth never moves back, which is why a door can always start to open.',
    'Four of these moves only make room, so they could never squeeze anyone. Three of those four can be blocked all the same.',
  ],
  verdicts: [
    {
      when: (facts) => facts.bugs && stopped(facts) < 7,
      bug: true,
      isMild: true,
      text: (facts) => `The baron stops only ${stopped(facts)} of the 8 moves`,
    },
    { when: ({ bugs }) => bugs, bug: true, text: (facts) => `The baron stops ${stopped(facts)} of the 8 moves` },
    { when: (facts) => !stopped(facts), bug: false, text: 'All 8 moves are completed' },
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
      ...planes.map(([, , from, to], i): MarkSpec => {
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
    {
      kind: 'x',
      label: 'drag the baron',
      value: 'baron_x',
      at: ({ baron_x }) => [baron_x, 56],
      grips: 'baron',
      offset: [0, 14],
    },
  ],
  controls: [{ kind: 'toggle', label: 'They are crushers', value: 'force', on: 'crush', off: 'nocrush' }],
  fixes: ['boom', 'directed-snaps', 'unblockable-descent'],
  presets: [
    {
      id: 'B34',
      label: 'Seven of eight',
      claim: {
        title: 'Seven of the eight kinds of move can be blocked',
        caption:
          'Eight floors and ceilings start to move beside a stuck baron, and only the steadily rising ceiling gets anywhere.',
        statement:
          'Seven of the eight kinds of move are put back when a monster is stuck. A crusher that closes in steady steps carries on.',
        verdict: 'true',
        note: 'As crushers, the rising floor B and the sinking ceiling C move too. Boom never puts back the sinking floor A, but it puts back B even as a crusher.',
      },
      expect: { ...arriving('d'), under: { boom: all, mbf: all, 'boom+no-touch-lists': arriving('ad') } },
      contrast: {
        label: 'as crushers',
        values: { force: 'crush' },
        expect: { ...arriving('bcd'), under: { 'boom+no-touch-lists': arriving('acd') } },
      },
    },
    {
      id: 'B18',
      label: 'All four jumps fail',
      claim: {
        title: 'A jump can be blocked in any direction',
        caption: 'The four floors and ceilings that move in one jump, E to H, all stay where they were.',
        statement: 'A floor’s or ceiling’s last jump to its goal can be blocked, whether it goes up or down.',
        verdict: 'incomplete',
        note: 'There is more. A blocked step is tried again, but a blocked jump [counts as finished](#last-step/BX1), so the four on the right will never move.',
      },
      expect: {
        trace: { ...arriving('d').trace, 'h.mover': ['pastdest'], 'a.mover': ['crushed'] },
        under: { 'directed-snaps': arriving('deh') },
      },
      contrast: { label: 'the baron clear of the closet', values: { baron_x: 372 }, expect: { ...all, bugs: [] } },
    },
  ],
} satisfies Exhibit;
