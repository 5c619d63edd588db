import type { HandleSpec, LabelSpec, MarkSpec, Staging } from '../../src/model/exhibit.ts';
import type { Facts } from '../../src/model/facts.ts';
import type { Outcome, Story } from '../../src/model/story.ts';

const isStopped = ({ count }: Facts) => count('ghost-hit');
const dragYou: HandleSpec = {
  kind: 'x',
  label: 'drag yourself',
  value: 'player_x',
  at: ({ player_x }) => [player_x, 0],
  offset: [0, 34],
  grips: 'player',
};
const you: LabelSpec = { text: 'you', at: { thing: 'player' }, concept: 'player' };
const imp: LabelSpec = { text: 'imp', at: { thing: 'imp' }, concept: 'thing' };
const longWall: LabelSpec = { text: '← the long wall', at: [0, 620], concept: 'wall' };
const measuredWall: LabelSpec = { ...longWall, text: '← this wall is 4,000 long' };
const distance: MarkSpec = {
  kind: 'span',
  from: [0, 0],
  to: ({ thing }) => [thing('player').x - 150, 0],
  text: 'distance',
  concept: 'block',
};
const bullet: MarkSpec = {
  kind: 'arrow',
  from: ({ thing }) => [thing('player').x, 0],
  to: ({ at, end }) => [at(end).last('trace-ended').x, 0],
  concept: 'gap',
};
const ghost: MarkSpec = {
  kind: 'box',
  from: ({ at, end }) => [at(end).last('trace-ended').x, -2000],
  to: ({ at, end }) => [at(end).last('trace-ended').x + 90, 2000],
  concept: 'ghost',
  when: ({ at, end }) => isStopped(at(end)),
};
const ghostName: LabelSpec = {
  text: 'ghost wall',
  at: ({ at, end }) => [at(end).last('trace-ended').x - 750, 620],
  concept: 'ghost',
  when: ({ at, end }) => isStopped(at(end)),
};

const whole: Staging['camera'] = [-260, -800, 5300, 800];
const withGhost: Staging = { camera: whole, labels: [longWall, ghostName], marks: [bullet, ghost] };
const near: Staging = {
  labels: [
    you,
    imp,
    {
      text: 'bullets stop here',
      at: ({ at, end }) => [at(end).last('trace-ended').x, 24],
      concept: 'gap',
      when: ghost.when,
    },
  ],
  marks: [bullet],
};
const nearRange = { player_x: { label: 'You', min: 4090, max: 4240 } };
const hitOrMiss: Outcome[] = [
  { when: isStopped, bug: true, text: 'The bullets stop in mid-air, and the imp is unhurt.' },
  { bug: false, text: 'Nothing stops the bullets, and they hit the imp.' },
];

export default {
  revision: 1,
  fixes: ['boom'],
  staging: {
    camera: [4070, -56, 4330, 44],
    layers: { traces: false },
    speed: 1 / 4,
    hold: 11,
    ownLabelsOnly: true,
    eye: { at: [4200, -122], facing: 88, z: 22 },
  },
  ranges: { player_x: { label: 'Distance', min: 200, max: 4100, step: 50 } },
  steps: [
    {
      id: 'bug',
      headline: 'Bullets stop in mid-air',
      prose:
        'You aim straight at an imp, but your [bullets](gap) stop halfway, as if they had hit a wall. Walk past that spot, and they get through. Why?',
      description: 'You shoot at an imp across open ground.',
      beside: 'game',
      staging: near,
      ranges: nearRange,
      handles: [{ ...dragYou, at: ({ player_x }) => [player_x, -16], offset: [0, 18] }],
      controls: [{ kind: 'replay', label: 'Shoot' }],
      verdicts: hitOrMiss,
    },
    {
      id: 'grows',
      headline: 'The culprit is a wall behind you',
      prose:
        'It is on the left, 4,000 long in Doom’s own measure. To tell if a wall is behind you or in front, Doom multiplies its length by its [distance](block). Drag yourself right, and the answer grows on the dial below.',
      description: 'The whole map, with a long wall at its west end. A dial shows the answer.',
      beside: 'counter',
      isStill: true,
      values: { imp_x: 4900, player_x: 1200 },
      ranges: { player_x: { label: 'Distance', min: 200, max: 2050, step: 50 } },
      staging: { camera: whole, labels: [measuredWall], marks: [distance] },
      handles: [dragYou],
      verdicts: [{ bug: false, text: 'Doom rightly finds that the wall is behind you.' }],
    },
    {
      id: 'wraps',
      headline: 'The answer wraps round',
      prose:
        'Doom has room only for answers up to about 8.4 million. Past that limit, it counts on from *minus* 8.4 million, as the dial shows, and keeps that wrong, minus answer.',
      description: 'You run away from the wall. The dial’s needle passes the limit and goes on into the minus half.',
      beside: 'counter',
      values: { imp_x: 4900, player_x: 1600, running: 1 },
      staging: { camera: whole, speed: 1 / 3, hold: ({ end }) => end, labels: [measuredWall, you], marks: [distance] },
      controls: [{ kind: 'replay', label: 'Watch again' }],
      verdicts: [
        { when: isStopped, bug: true, text: 'Run far enough, and “behind you” turns into “in front of you”.' },
      ],
    },
    {
      id: 'ghost',
      headline: 'So Doom believes in a ghost wall',
      prose:
        'Doom trusts the minus answer, and puts the wall in front of you. You cannot see this [ghost](ghost), but it stops your [bullets](gap). Walk through it, and the needle passes 0 into plus again.',
      description: 'The real wall is far behind you. A ghost of it stands between you and the imp.',
      beside: 'counter',
      isStill: true,
      values: { imp_x: 4900, player_x: 3000 },
      ranges: { player_x: { label: 'Distance', min: 200, max: 4500, step: 50 } },
      staging: { ...withGhost, marks: [distance, bullet, ghost] },
      handles: [dragYou],
      verdicts: [
        { when: isStopped, bug: true, text: 'The bullet stops on the ghost of the long wall.' },
        {
          when: ({ first }) => first('intercept').fraction > 1,
          bug: false,
          text: 'The answer has wrapped, but the ghost is beyond a bullet’s reach.',
        },
        {
          when: ({ player_x }) => player_x > 4000,
          bug: false,
          text: 'You are past the ghost, so the bullet hits the imp.',
        },
        { bug: false, text: 'The answer fits, so there is no ghost. Move further away.' },
      ],
    },
    {
      id: 'first',
      headline: 'Only one wall can do this',
      prose:
        'Every map holds a list of its walls. Doom should check only nearby walls, which give small answers. But by mistake it also checks whichever wall is first in the list, however far away.',
      description: 'The same shot on two maps, which differ only in which wall is listed first.',
      isStill: true,
      values: { imp_x: 4900, player_x: 3000 },
      compare: { values: { first: 'short' } },
      sides: ['First\u00a0in the\u00a0list', 'Later\u00a0in the\u00a0list'],
      staging: withGhost,
      handles: [dragYou],
      verdicts: [
        { when: isStopped, bug: true, text: 'The long wall is checked, and its ghost stops the bullet.' },
        {
          when: ({ word }) => word('first') === 'long',
          bug: false,
          text: 'The long wall is checked, but no ghost is in reach.',
        },
        { bug: false, text: 'The long wall is not checked, so it has no ghost.' },
      ],
    },
    {
      id: 'ports',
      headline: 'Newer Dooms mend it',
      prose:
        'Fans have made updated versions of Doom, called ports. One named Boom, and those built on it, no longer check that far-away wall.',
      description: 'The same shot in the original game and in a port.',
      isStill: true,
      values: { imp_x: 4900, player_x: 3000 },
      compare: { rules: 'boom' },
      ports: [
        ['boom', 'Boom'],
        ['mbf', 'MBF'],
        ['mbf21', 'MBF21'],
      ],
      staging: withGhost,
      verdicts: [
        { when: isStopped, bug: true, text: 'The bullet stops on the ghost.' },
        { bug: false, text: 'There is no ghost, and the bullet hits the imp.' },
      ],
    },
    {
      id: 'where',
      headline: 'Where you can meet it',
      prose:
        'It takes a huge map with a long wall first in its list, so look in big outdoor fan maps. A map’s maker can cure it by cutting that wall into short pieces, which keeps the answer small.',
      description: 'You shoot at the imp again, as at the start.',
      beside: 'game',
      staging: near,
      controls: [{ kind: 'toggle', label: 'Cure it', value: 'parts', on: 4, off: 1 }],
      verdicts: hitOrMiss,
    },
  ],
} satisfies Story;
