import type { HandleSpec, LabelSpec, MarkSpec, Staging } from '../../src/model/exhibit.ts';
import type { Facts } from '../../src/model/facts.ts';
import type { Outcome, Story } from '../../src/model/story.ts';

const moveLift: HandleSpec = {
  kind: 'plane',
  label: 'move the lift',
  sector: 'lift',
  plane: 'floor',
  at: [224, 112],
  speed: 4,
  min: 0,
  max: 88,
};
const dragCandle: HandleSpec = {
  kind: 'x',
  label: 'drag the candle',
  value: 'candle_x',
  at: ({ candle_x }) => [candle_x - 20, 112],
  z: ({ thing }) => thing('candle').z + 8,
  offset: [-16, 0],
};
const lift: LabelSpec = {
  text: 'lift',
  at: [190, 112],
  z: ({ sector }) => sector('lift').floor - 22,
  in: 'both',
  concept: 'mover',
};
const ledge: LabelSpec = { text: 'ledge', at: [424, 112], z: 36, in: 'both', concept: 'ledge' };
const candle: LabelSpec = { text: 'candle', at: { thing: 'candle' }, in: 'both', concept: 'thing' };
const wasHere: LabelSpec = {
  text: 'was here',
  at: ({ candle_x }) => [candle_x - 22, 112],
  z: 9,
  in: 'side',
  concept: 'thing',
  when: ({ count }) => count('snap'),
};
const centre: MarkSpec = {
  kind: 'arrow',
  from: ({ candle_x, thing }) => [candle_x, 112, thing('candle').z + 62],
  to: ({ candle_x, thing }) => [candle_x, 112, thing('candle').z + 34],
  in: 'side',
  concept: 'gap',
};

const fromSide: Staging['side'] = { from: [160, 112], to: [450, 112], heights: [-10, 92], alone: true };
const closeUp: Staging = {
  camera: [270, 60, 450, 164],
  side: { from: [270, 112], to: [450, 112], heights: [-20, 112], alone: true },
};
const candleRange = (max: number) => ({ candle_x: { label: 'Candle', min: 310, max } });
const jumps = ({ count }: Facts) => count('snap');
const jumpsOrNot: Outcome[] = [
  { when: jumps, bug: true, text: 'The lift moved, and the candle jumped onto the ledge.' },
  { bug: false, text: 'The candle stays on the floor until the lift moves.' },
];

export default {
  revision: 1,
  subject: { thing: 'candle', sector: 'lift' },
  fixes: ['boom'],
  staging: {
    camera: [140, 50, 480, 174],
    speed: 1 / 4,
    hold: 12,
    ownLabelsOnly: true,
    labels: [lift, ledge, candle, wasHere],
    eye: { at: [306, -34], facing: 90, z: 36 },
  },
  steps: [
    {
      id: 'bug',
      headline: 'A candle jumps when a lift moves',
      prose:
        'The [candle](thing) was on the low floor, not touching the [lift](mover). The moment the lift moves, the candle pops up onto the ledge. Why?',
      description: 'A lift, and some way off a candle at the foot of a ledge.',
      beside: 'game',
      staging: { side: fromSide },
      handles: [moveLift],
      controls: [{ kind: 'action', label: 'Start again', commands: ['+7 trigger switch'], tics: 26, restart: true }],
      verdicts: jumpsOrNot,
    },
    {
      id: 'box',
      headline: 'To Doom, the candle is a wide box',
      prose:
        'Every object has an unseen [box](thing) round it, often far wider than its picture. This candle stands beside the ledge, but its box pokes into it.',
      description: 'Close up: the thin candle stands inside a wide box, one end of which is inside the ledge.',
      isStill: true,
      values: { running: 0 },
      ranges: candleRange(358),
      staging: { ...closeUp, labels: [ledge, { ...candle, text: 'its box' }] },
      handles: [dragCandle],
      verdicts: [
        {
          when: ({ thing, sector }) => thing('candle').x + thing('candle').radius > sector('ledge').west,
          text: 'The box overlaps the ledge.',
        },
        { text: 'The box is clear of the ledge.' },
      ],
    },
    {
      id: 'start',
      headline: 'At first, only its centre counts',
      prose:
        'When a level begins, Doom stands each object on the floor under its [centre](gap), and pays no attention to the rest of its box.',
      description: 'The candle as the level begins. An arrow points at its centre.',
      isStill: true,
      values: { running: 0 },
      ranges: candleRange(400),
      staging: {
        ...closeUp,
        labels: [
          ledge,
          {
            text: 'centre',
            at: ({ candle_x }) => [candle_x - 18, 112],
            z: ({ thing }) => thing('candle').z + 52,
            in: 'side',
            concept: 'gap',
          },
        ],
        marks: [centre],
      },
      handles: [dragCandle],
      verdicts: [
        {
          when: ({ thing }) => thing('candle').z === 0,
          text: 'Its centre is over the low floor, so it starts down there.',
        },
        { text: 'Its centre is over the ledge, so it starts up there.' },
      ],
    },
    {
      id: 'later',
      headline: 'Later, the whole box counts',
      prose:
        'Whenever a [lift](mover) or door moves, Doom works out afresh where each nearby object should stand. Now it uses another rule: on the *highest* floor that any part of the [box](thing) overlaps.',
      description: 'The lift moves, and the candle rests on the ledge by the end of its box.',
      ranges: candleRange(358),
      staging: { side: fromSide, labels: [lift, ledge, wasHere] },
      handles: [dragCandle],
      verdicts: [
        { when: jumps, bug: true, text: 'The box overlaps the ledge, so the candle is put on top.' },
        { bug: false, text: 'The box is clear of the ledge, so the candle stays down.' },
      ],
    },
    {
      id: 'grid',
      headline: '“Nearby” means in these squares',
      prose:
        'Doom lays a hidden grid over every map. The [shaded squares](block) are those that come within a player’s width of the lift. An object is nearby if the dot at its centre is in one.',
      description: 'From above: a grid, with the squares round the lift shaded. They reach as far as the candle.',
      staging: {
        camera: [100, 20, 490, 196],
        layers: { grid: true, blockbox: true },
        withoutIncidents: true,
        labels: [lift, ledge, candle, { text: 'lift’s switch', at: [224, 84], concept: 'mover' }],
      },
      handles: [{ kind: 'grid', label: 'drag the grid', at: [384, 40] }],
      verdicts: [
        {
          when: jumps,
          bug: true,
          text: 'The dot is in a shaded square, so the candle jumps.',
        },
        { bug: false, text: 'The dot is outside the shading, so the candle stays down.' },
      ],
    },
    {
      id: 'ports',
      headline: 'Newer Dooms mostly mend it',
      prose:
        'Fans have made updated versions of Doom, called ports. In one named Boom, and those built on it, only an object whose box touches the [lift](mover) can still jump.',
      description: 'The same lift and candle, in the original game and in a port.',
      compare: { rules: 'boom' },
      ports: [
        ['boom', 'Boom'],
        ['mbf', 'MBF'],
        ['mbf21', 'MBF21'],
      ],
      staging: { side: { ...fromSide, heights: [-10, 84] }, labels: [lift, candle, wasHere] },
      verdicts: [
        { when: jumps, bug: true, text: 'The candle jumps onto the ledge.' },
        { bug: false, text: 'The candle is left alone.' },
      ],
    },
    {
      id: 'where',
      headline: 'Where you can meet it',
      prose:
        'Look at items set close to a ledge, near a lift or door. The Doom Wiki says that the fan-made game [Alien Vendetta](#out-of-reach/S20) has an item that you can reach only once it has jumped.',
      description: 'The same lift and candle as at the start.',
      beside: 'game',
      ranges: candleRange(358),
      staging: { side: fromSide, labels: [lift, wasHere] },
      handles: [dragCandle],
      verdicts: [jumpsOrNot[0], { bug: false, text: 'Further from the ledge, the candle stays where it was put.' }],
    },
  ],
} satisfies Story;
