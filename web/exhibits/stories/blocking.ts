import type { HandleSpec, LabelSpec, Staging } from '../../src/model/exhibit.ts';
import type { Facts } from '../../src/model/facts.ts';
import type { Outcome, Story } from '../../src/model/story.ts';

const press = { kind: 'replay', label: 'Press switch' } as const;
const dragGrid: HandleSpec = { kind: 'grid', label: 'drag the grid', at: [384, 60] };
const platform: LabelSpec = {
  text: 'platform',
  at: [208, 112],
  z: ({ sector }) => sector('platform').floor + 14,
  in: 'both',
  concept: 'mover',
};
const imp: LabelSpec = { text: 'imp', at: { thing: 'imp' }, in: 'both', concept: 'thing' };
const stuckImp: LabelSpec = { ...imp, text: 'stuck imp' };
const you: LabelSpec = { text: 'you', at: { thing: 'player' }, concept: 'player' };
const lowCeiling: LabelSpec = { text: 'low ceiling', at: [366, 146] };
const theSwitch: LabelSpec = { text: 'switch', at: [236, 84], concept: 'mover' };

const fromSide: Staging = { side: { from: [140, 112], to: [430, 112], heights: [-8, 96], alone: true } };
const withSquares: Staging = { layers: { grid: true, blockbox: true }, labels: [platform, lowCeiling, theSwitch, you] };
const jams = ({ count }: Facts) => count('wrong-block');
const byTheSquares: Outcome[] = [
  { when: jams, bug: true, text: 'The dot is in a shaded square, so the platform stays up.' },
  { bug: false, text: 'The dot is outside the shading, so the platform goes down.' },
];
const movesOrNot: Outcome[] = [
  { when: jams, bug: true, text: 'You pressed the switch, but the platform stays up.' },
  { bug: false, text: 'Now the platform goes all the way down.' },
];

export default {
  revision: 1,
  subject: { thing: 'imp', sector: 'platform' },
  fixes: ['boom'],
  staging: {
    camera: [110, 24, 470, 180],
    speed: 1 / 4,
    hold: ({ end }) => end,
    ownLabelsOnly: true,
    withoutIncidents: true,
    eye: { at: [262, -78], facing: 92 },
  },
  ranges: {
    headroom: { label: 'Ceiling', min: 32, max: 88 },
    corridor: { label: 'Corridor', min: 16, max: 144 },
    imp_x: { label: 'Imp', min: 280, max: 440 },
  },
  steps: [
    {
      id: 'bug',
      headline: 'A platform refuses to go down',
      prose:
        'Nothing is touching this [platform](mover), yet it will not move. Doom finds monsters by a hidden [grid](block) laid over the map. Drag the grid left, and the platform works. Why?',
      description: 'A raised platform with a switch on it. An imp stands some way off, under a low ceiling.',
      beside: 'game',
      staging: { layers: { grid: true }, labels: [platform, imp, lowCeiling, theSwitch, you] },
      handles: [dragGrid],
      controls: [press],
      verdicts: movesOrNot,
    },
    {
      id: 'imp',
      headline: 'The culprit is a stuck imp',
      prose:
        'This [imp](thing) was placed under a ceiling that is too low for it. It does not touch the [platform](mover), but if you raise the ceiling, the platform works.',
      description: 'From the side: the platform, and apart from it an imp whose head pokes into a low ceiling.',
      staging: { ...fromSide, labels: [platform, imp] },
      handles: [{ kind: 'height', label: 'raise the ceiling', value: 'headroom', at: [400, 112] }],
      controls: [press],
      verdicts: [
        { when: jams, bug: true, text: 'The imp’s head is in the ceiling, and the platform stays up.' },
        { bug: false, text: 'The imp fits, and the platform goes down.' },
      ],
    },
    {
      id: 'undo',
      headline: 'Every move is taken back',
      prose:
        'After each small move of a [platform](mover), Doom checks that every monster nearby has room to stand. If one does not, Doom blames the move and undoes it, even though the monster was stuck already.',
      description:
        'The platform moves down a little, Doom finds that the imp has no room, and the platform goes back up.',
      isStill: true,
      checklist: [
        [{ text: 'Move the platform down a little.' }],
        [
          { when: jams, bug: true, text: 'Do all monsters nearby fit? No.' },
          { bug: false, text: 'Do all monsters nearby fit? Yes.' },
        ],
        [
          { when: jams, bug: true, text: 'So move the platform back up.' },
          { bug: false, text: 'So keep the move, and go on.' },
        ],
      ],
      staging: {
        ...fromSide,
        labels: [{ ...imp, text: '2', concept: 'bug' }],
        marks: [
          { kind: 'arrow', from: [190, 112, 84], to: [190, 112, 52], text: '1', in: 'side', concept: 'mover' },
          {
            kind: 'arrow',
            from: [226, 112, 52],
            to: [226, 112, 84],
            text: '3',
            in: 'side',
            concept: 'bug',
            when: jams,
          },
        ],
      },
      controls: [{ kind: 'toggle', label: 'Remove the imp', value: 'has_imp', on: 0, off: 1 }],
      verdicts: [
        { when: jams, bug: true, text: 'Doom keeps trying, and undoes the move every time.' },
        { bug: false, text: 'Nobody lacks room, so every move is kept.' },
      ],
    },
    {
      id: 'grid',
      headline: '“Nearby” means in these squares',
      prose:
        'Doom looks only in the [shaded squares](block): those that come within a player’s width of the platform. A monster counts if the dot at its centre is in one. Drag the grid until the imp is left out.',
      description: 'From above: a grid, with the squares round the platform shaded. They reach as far as the imp.',
      staging: withSquares,
      handles: [dragGrid],
      controls: [press],
      verdicts: byTheSquares,
    },
    {
      id: 'edit',
      headline: 'That is why it seems random',
      prose:
        'The [grid](block), known as the blockmap, is laid out from the map’s left edge. So a map maker who adds a corridor on the left slides the whole grid along, which can cause or cure the jam.',
      description: 'The same room with a corridor to the west. The grid moves with the corridor’s end.',
      values: { corridor: 112 },
      shift: [0, 120],
      staging: { ...withSquares, labels: [stuckImp], camera: [-116, 0, 440, 190] },
      handles: [
        {
          kind: 'x',
          label: 'drag the corridor',
          value: 'corridor',
          at: ({ corridor }) => [48 - corridor, 32],
          offset: [0, 14],
          scale: -1,
        },
      ],
      controls: [press],
      verdicts: byTheSquares,
    },
    {
      id: 'ports',
      headline: 'Newer Dooms mend it',
      prose:
        'Fans have made updated versions of Doom, called ports. One named Boom, and those built on it, check only the monsters that really touch the [platform](mover).',
      description: 'The same platform and imp, in the original game and in a port.',
      compare: { rules: 'boom' },
      ports: [
        ['boom', 'Boom'],
        ['mbf', 'MBF'],
        ['mbf21', 'MBF21'],
      ],
      staging: { side: { from: [140, 112], to: [430, 112], heights: [-8, 72], alone: true }, labels: [platform] },
      controls: [press],
      verdicts: [
        { when: jams, bug: true, text: 'The stuck imp jams the platform.' },
        { bug: false, text: 'The imp is ignored, and the platform goes down.' },
      ],
    },
    {
      id: 'where',
      headline: 'Where you can meet it',
      prose:
        'The Doom Wiki reports it in the first release of [Pharaoh](#getting-stuck/B6), a secret level of Final Doom. If a floor jams, look for a stuck monster and kill it. Map makers should give every monster room to stand.',
      description: 'The same room as at the start.',
      beside: 'game',
      staging: { ...fromSide, labels: [platform] },
      handles: [{ kind: 'x', label: 'drag the imp out', value: 'imp_x', at: ({ imp_x }) => [imp_x, 112], z: -14 }],
      verdicts: [movesOrNot[0], { bug: false, text: 'The imp has room, so the platform goes down.' }],
    },
  ],
} satisfies Story;
