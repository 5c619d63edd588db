import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';
import type { Facts } from '../../src/model/facts.ts';

const jumps: Outcome = { trace: { 'candle.z': [0, 64] }, bugs: ['snap'] };
const stays: Outcome = { trace: { 'candle.z': [0] }, bugs: [] };
const under = { 'boom+no-touch-lists': 'same' } as const;

/** How far the box's nearest part reaches past the edge, along x. */
const depth = ({ word, candle_x, candle_y }: Facts) =>
  word('shape') === 'slanted' ? candle_x + candle_y - 454 : candle_x - 342;
const footX = ({ word }: Facts) => (word('shape') === 'slanted' ? 414 : 362);
const reach = ({ flipped }: Facts) => (flipped ? 14 : -14);

export default {
  order: 2,
  revision: 1,
  title: 'How close is too close',
  headline: 'On a slanted ledge, touching can be enough',
  prose:
    'The corner of this [candle](thing)’s square [box](?box) just touches the [ledge](ledge), and it jumps. Every line in a map has a front and a back. Turn the ledge’s line round, and the same candle stays down. Then drag the candle to find how close it can go.',
  more: [
    'A box overlaps a line if it has corners on both sides. A corner exactly *on* the line has to be counted on one side, and `P_PointOnLineSide` counts it as behind. If the rest of the box is in front, that makes two sides.',
    'Lines that run north–south or east–west never get that far. A quicker test comes first, and it lets a box that only touches go free.',
  ],
  subject: { thing: 'candle', sector: 'lift' },
  verdicts: [
    {
      when: (facts) => facts.bugs && depth(facts) === 0,
      bug: true,
      text: 'The candle only touches the ledge, and jumps',
    },
    {
      when: (facts) => !facts.bugs && depth(facts) === 0,
      bug: false,
      text: 'The candle touches the ledge, and stays down',
    },
    {
      when: ({ bugs, thing }) => !bugs && thing('candle').z === 64,
      bug: false,
      text: 'Its centre is over the ledge, so it starts up there',
      why: 'A thing starts on the floor under its centre. Drag the candle until only part of its box is on the ledge.',
    },
  ],
  staging: {
    camera: [216, 28, 488, 184],
    side: {
      from: ({ candle_y }) => [224, candle_y + 20],
      to: ({ candle_y }) => [480, candle_y + 20],
      heights: [0, 96],
    },
    speed: 1 / 6,
    hold: 4,
    labels: [
      { text: 'lift', at: { sector: 'lift' }, concept: 'mover' },
      { text: 'ledge', at: [420, 140], concept: 'ledge' },
    ],
    marks: [
      {
        kind: 'arrow',
        text: 'front',
        from: (facts) => [footX(facts), 80],
        to: (facts) => [footX(facts) + reach(facts), facts.word('shape') === 'slanted' ? 80 + reach(facts) : 80],
        concept: 'gap',
      },
    ],
  },
  ranges: {
    candle_x: { label: 'Candle east', min: 296, max: 383 },
    candle_y: { label: 'Candle north', min: 80, max: 144 },
  },
  handles: [
    {
      kind: 'point',
      label: 'drag the candle',
      x: 'candle_x',
      y: 'candle_y',
      at: ({ candle_x, candle_y }) => [candle_x - 20, candle_y - 20],
      grips: 'candle',
    },
  ],
  controls: [
    { kind: 'toggle', label: 'Turn the line round', value: 'flipped' },
    {
      kind: 'choice',
      label: 'Ledge',
      value: 'shape',
      options: [
        ['slanted', 'Slanted'],
        ['straight', 'North–south'],
      ],
    },
    { kind: 'stepper', value: 'candle_x' },
  ],
  fixes: ['boom', 'touch-lists'],
  charts: [
    {
      kind: 'values',
      title: 'Where a candle would jump',
      x: { value: 'candle_x', label: 'Candle east', from: 298, to: 382, step: 4 },
      y: { value: 'candle_y', label: 'Candle north', from: 80, to: 144, step: 4 },
    },
  ],
  presets: [
    {
      id: 'S7',
      label: 'Keep your distance',
      values: { shape: 'straight', candle_x: 352 },
      claim: {
        title: 'Keeping things clear of ledges prevents it',
        caption: 'A candle that stands close against a straight ledge jumps onto it.',
        statement:
          'One thing that hugs a ledge near any lift is enough to cause the bug. Keeping things clear of ledges prevents it.',
        verdict: 'true',
        note: 'Its whole box must be clear, which here means 20 units from its centre. [Dropped items and teleports](#put-there) can still land badly.',
      },
      expect: { ...jumps, sweeps: [{ value: 'candle_x', from: 330, to: 370, holds: [[343, 362]] }], under },
      contrast: { label: '24 units from the ledge', values: { candle_x: 338 }, expect: stays },
    },
    {
      id: 'S31',
      label: 'Touching a straight ledge',
      values: { shape: 'straight' },
      claim: {
        title: 'Touching a straight ledge is safe',
        caption: 'The candle’s box just touches a north–south ledge, and the candle stays down.',
        statement: 'A box that merely touches a north–south or east–west line does not overlap it.',
        verdict: 'true',
        note: 'It makes no difference which way the line faces.',
      },
      expect: { ...stays, sweeps: [{ value: 'flipped', from: 0, to: 1, holds: [] }], under },
      contrast: { label: 'one unit nearer', values: { candle_x: 343 }, expect: jumps },
    },
    {
      id: 'S32',
      label: 'Touching a slanted one',
      claim: {
        title: 'Touching a slanted ledge may not be safe',
        caption: 'One corner of the candle’s box lies on a slanted ledge, and the candle jumps.',
        statement:
          'A corner that lies exactly on a slanted line counts as overlapping if the thing is in front of the line, but not if it is behind.',
        verdict: 'true',
      },
      expect: { ...jumps, under },
      contrast: { label: 'the line turned round', values: { flipped: 1 }, expect: { ...stays, under } },
    },
    {
      id: 'S33',
      label: 'Back to Saturn X, MAP22',
      values: { candle_x: 358, candle_y: 96 },
      claim: {
        title: 'The snap in Back to Saturn X’s MAP22',
        caption: 'In a reconstruction, a candle jumps onto a slanted ledge that it only touches.',
        statement:
          'In MAP22 of Back to Saturn X’s first episode, a thing snaps up to a slanted ledge that it only touches.',
        verdict: 'pattern',
        note: 'We rebuilt the situation from the article’s account. Map editors line things up neatly, so an exact touch is not rare.',
      },
      expect: { ...jumps, under: { ...under, boom: stays, mbf: stays } },
      contrast: { label: 'one unit further west', values: { candle_x: 357 }, expect: stays },
    },
  ],
} satisfies Exhibit;
