import type { HandleSpec, LabelSpec, MarkSpec, Staging } from '../../src/model/exhibit.ts';
import type { Facts } from '../../src/model/facts.ts';
import type { Outcome, Story } from '../../src/model/story.ts';

const fire = { kind: 'replay', label: 'Fire' } as const;
const dragWall: HandleSpec = {
  kind: 'x',
  label: 'drag the wall',
  value: 'wall',
  at: ({ wall, thickness }) => [-wall - thickness / 2, -36],
  scale: -1,
};
const you: LabelSpec = { text: 'you', at: { thing: 'player' }, concept: 'player' };
const mancubus: LabelSpec = { text: 'mancubus', at: { thing: 'shooter' }, concept: 'thing' };
const flight: MarkSpec = {
  kind: 'arrow',
  from: ({ thing }) => [-thing('shooter').radius, 0],
  to: ({ thing }) => [thing('fireball').x + 8, 0],
  concept: 'thing',
  when: ({ thing }) => thing('fireball').x < -thing('shooter').radius - 12,
};
const wall: LabelSpec = { text: 'wall', at: ({ wall, thickness }) => [-wall - thickness / 2, 42], concept: 'wall' };

const found: LabelSpec = {
  text: 'wall found',
  at: ({ way, wall, thickness }) => [way * (wall + thickness / 2), 7],
  concept: 'fixed',
  when: ({ thing }) => thing('fireball').status === 'exploded' && thing('player').health === 100,
};

const close: Staging['camera'] = [-210, -50, -24, 44];
const paired: Staging = {
  camera: ({ way }) => [way < 0 ? -210 : 4, -40, way < 0 ? -4 : 210, 26],
  labels: [you, found],
};
const asSeen: Staging = { layers: { boxes: false }, marks: [flight] };
const cameThrough = ({ thing }: Facts) => thing('player').health < 100;
const hitOrMiss: Outcome[] = [
  { when: cameThrough, bug: true, text: 'The fireball comes through the wall and goes on to hit you.' },
  { bug: false, text: 'The wall stops it this time. Move the wall a little more.' },
];

export default {
  revision: 1,
  subject: { thing: 'fireball' },
  fixes: ['mbf'],
  staging: {
    camera: [-214, -52, 56, 52],
    speed: 1 / 8,
    hold: ({ at, last }) => (at(7).thing('fireball').status === 'flying' ? 7 : last('missile-ended').tic),
    ownLabelsOnly: true,
    withoutIncidents: true,
    eye: { at: [-178, -138], facing: 66 },
  },
  ranges: { wall: { label: 'Wall', min: 84, max: 142 }, thickness: { label: 'Thickness', min: 4, max: 48 } },
  steps: [
    {
      id: 'bug',
      headline: 'A fireball comes through a wall',
      prose:
        'You are hiding behind a solid wall, yet the mancubus’s [fireball](thing) gets through. Move the wall a little, and the shot may burst on it instead. Why?',
      description: 'A mancubus fires at a thin wall. You stand on the other side.',
      beside: 'game',
      staging: { ...asSeen, labels: [you, mancubus] },
      handles: [dragWall],
      controls: [fire],
      verdicts: hitOrMiss,
    },
    {
      id: 'jumps',
      headline: 'A fireball moves in jumps',
      prose:
        'It only seems to glide. Doom keeps putting it down further on, and the faster the shot, the longer the jump. It lands on the [little squares](thing) and skips the [yellow gaps](gap).',
      description: 'With no wall, the fireball leaves a row of squares with a gap after each.',
      values: { has_wall: 0 },
      isStill: true,
      oneTic: 'Next jump',
      staging: {
        camera: close,
        hold: 7,
        labels: [
          you,
          mancubus,
          { text: 'fireball', at: { thing: 'fireball' }, concept: 'thing' },
          { text: 'square', at: [-130, -6], concept: 'thing', when: ({ tic }) => tic > 6 },
          { text: 'gap', at: [-100, -12], concept: 'gap', when: ({ tic }) => tic > 4 },
        ],
      },
      verdicts: [{ text: 'Each jump is longer than the fireball is wide, so gaps are left.' }],
    },
    {
      id: 'gap',
      headline: 'A wall in a gap is never noticed',
      prose:
        'Doom checks for walls only on the [squares](thing) where the fireball lands. It never looks in the [gaps](gap). Drag the wall onto a square, then back into a gap.',
      description: 'The same row of squares. A thin wall crosses it.',
      staging: { camera: close, labels: [you, mancubus, wall] },
      handles: [dragWall],
      controls: [fire],
      verdicts: [
        { when: cameThrough, bug: true, text: 'No square touches the wall, so the fireball flies on.' },
        { bug: false, text: 'A square touches the wall, so the fireball bursts.' },
      ],
    },
    {
      id: 'thick',
      headline: 'Even a thick wall can be missed',
      prose:
        'Doom notices only the two surfaces of a wall, as if it were hollow. If both fall in [gaps](gap), the fireball lands inside and jumps out again.',
      description: 'A thick wall, with squares inside it and a gap at each of its two surfaces.',
      values: { wall: 100, thickness: 40 },
      staging: { camera: close, labels: [you, mancubus, wall] },
      handles: [
        {
          kind: 'x',
          label: 'drag to thicken',
          value: 'thickness',
          at: ({ wall, thickness }) => [-wall - thickness, -36],
          scale: -1,
        },
      ],
      controls: [fire],
      verdicts: [
        { when: cameThrough, bug: true, text: 'Both surfaces lie in gaps, so the fireball flies on.' },
        { bug: false, text: 'A square touches the far surface, so the fireball bursts.' },
      ],
    },
    {
      id: 'way',
      headline: 'It depends on the direction',
      prose:
        'Doom is meant to cut a long jump into two halves, which closes the [gaps](gap). By mistake it does so only for jumps to the north or east. Jumps to the west or south stay whole.',
      description: 'The same shot flying west, where its squares have gaps, and flying east, where they overlap.',
      compare: { values: { way: 1 } },
      sides: ['Flying west\u00a0←', 'Flying east\u00a0→'],
      staging: { ...paired, hold: 7 },
      handles: [{ ...dragWall, at: ({ wall, thickness }) => [-wall - thickness / 2, -28] }],
      controls: [fire],
      verdicts: [
        { when: cameThrough, bug: true, text: 'Whole jumps leave gaps, and the wall is missed.' },
        { when: ({ way }) => way < 0, bug: false, text: 'The gaps are there, but a square touches the wall.' },
        { bug: false, text: 'Half jumps overlap, so a square touches the wall.' },
      ],
    },
    {
      id: 'ports',
      headline: 'Some newer Dooms mend it',
      prose:
        'Fans have made updated versions of Doom, called ports, such as Boom, MBF and ZDoom. Boom keeps the bug. MBF halves long jumps west and south too. Only ZDoom’s tiny jumps stop every shot.',
      description: 'The same shot in the original game and in a port.',
      compare: { rules: 'mbf' },
      ports: [
        ['boom', 'Boom'],
        ['mbf', 'MBF'],
        ['zdoom-steps', 'ZDoom'],
      ],
      staging: { ...paired, hold: 7 },
      controls: [fire],
      verdicts: [
        { when: cameThrough, bug: true, text: 'The wall is in a gap, and the fireball flies on.' },
        {
          when: ({ rule }) => rule('zdoom-steps'),
          bug: false,
          text: 'Tiny jumps leave no gaps, so the fireball bursts.',
        },
        { bug: false, text: 'Half jumps close the gaps, so the fireball bursts.' },
      ],
    },
    {
      id: 'where',
      headline: 'Where you can meet it',
      prose:
        'Take cover to the west or south of a mancubus, and now and then a shot gets through. On the Nightmare skill, an imp’s fireballs are fast enough to do it too, as here.',
      description: 'An imp on Nightmare fires at the same wall.',
      beside: 'game',
      values: { kind: 'imp', nightmare: 1 },
      staging: { ...asSeen, labels: [you, { ...mancubus, text: 'imp' }] },
      handles: [dragWall],
      verdicts: hitOrMiss,
    },
    {
      id: 'live',
      headline: 'Now take cover yourself',
      prose:
        'This mancubus sees you through a slit that is too thin for a [fireball](thing). Stay behind the wall, and count the shots that come through.',
      description: 'A mancubus fires at a thin wall. You stand on the other side.',
      isLive: true,
      isStill: true,
      staging: { ...asSeen, labels: [you, mancubus] },
      verdicts: [{ text: 'To play, choose Open in the lab.' }],
    },
  ],
} satisfies Story;
