import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';

const jams: Outcome = { trace: { 'hall.ceiling': [160] }, bugs: ['wrong-block'] };
const descends: Outcome = { trace: { 'hall.ceiling': [160, 159, '...', 116] }, bugs: [] };
const restsOnIt: Outcome = { trace: { 'hall.ceiling': 64, 'hall.mover': 'crushed' } };

export default {
  order: 7,
  revision: 1,
  title: 'Touching is enough',
  headline: 'Even in Boom, a stuck monster can stop a ceiling',
  prose: ({ word }) =>
    `The port [Boom](?boom) checks only things that are at least partly under the [moving ceiling](mover). But it still blames that ceiling if they are stuck in anything at all. This [${word('kind')}](thing) is half in the hall and half under a low roof. Drag it out of either.`,
  more: [
    'Boom keeps a list of the things that overlap each area of the map. The list is made from above, so heights play no part, and it makes no difference whether the floor or the ceiling is moving.',
    'The original’s [squares](?blockbox) can also miss a monster. They reach at least 32 units past the hall, which is enough only for things up to 64 wide. A mancubus is 96 wide, so it can stand partly under a ceiling and never be checked.',
  ],
  subject: { thing: 'monster', sector: 'hall' },
  verdicts: [
    {
      when: ({ last }) => last('wrong-block').remote,
      bug: true,
      text: ({ word }) => `The ${word('kind')} stops the ceiling without touching the hall`,
    },
    {
      when: ({ bugs }) => bugs,
      bug: true,
      text: ({ word, sector, thing }) =>
        `The ${word('kind')} stops a ceiling ${sector('hall').ceiling - thing('monster').height} units above its head`,
    },
    {
      when: ({ sector, thing, monster_x }) =>
        sector('hall').ceiling < thing('monster').height && monster_x - thing('monster').radius < 320,
      bug: true,
      text: ({ word }) => `The ceiling closes through the ${word('kind')}`,
    },
    {
      when: ({ count }) => count('plane-undone'),
      bug: false,
      text: ({ word }) => `The ceiling stops on the ${word('kind')}’s head`,
      why: ({ word }) =>
        `The ${word('kind')} really is in the way. Stand it partly under a roof that is too low for it.`,
    },
    { when: ({ bugs }) => !bugs, bug: false, text: 'The ceiling comes down freely' },
  ],
  staging: {
    camera: [36, 20, 508, 204],
    side: { from: [48, 112], to: [496, 112], heights: [0, 176] },
    layers: { blockbox: true },
    speed: 1 / 2,
    hold: 28,
    labels: [
      { text: 'hall', at: [216, 112], concept: 'mover' },
      { text: 'low roof', at: [404, 150], when: ({ headroom, thing }) => headroom < thing('monster').height },
    ],
  },
  ranges: { monster_x: { label: 'Monster', min: 220, max: 396 }, headroom: { label: 'Roof', min: 24, max: 160 } },
  words: { kind: 'Monster: {}', speed: 'Ceiling speed {}' },
  handles: [
    {
      kind: 'x',
      label: 'drag the monster',
      value: 'monster_x',
      at: ({ monster_x, thing }) => [monster_x, 112 - thing('monster').radius],
      grips: 'monster',
      offset: [0, 14],
    },
    { kind: 'height', label: 'roof', value: 'headroom', at: [448, 112] },
  ],
  controls: [{ kind: 'stepper', value: 'monster_x' }],
  fixes: ['vanilla', 'mbf'],
  charts: [
    {
      kind: 'values',
      title: 'Every place it could stand',
      x: { value: 'monster_x', label: 'Position', from: 220, to: 396 },
    },
  ],
  presets: [
    {
      id: 'B22',
      label: 'Boom needs an overlap',
      values: { monster_x: 340 },
      claim: {
        title: 'In Boom, a monster must overlap what it blocks',
        caption: 'A stuck imp stands just outside the hall, and in Boom the hall’s ceiling comes down freely.',
        statement: 'In Boom, a monster must overlap a moving floor or ceiling, as seen from above, to block it.',
        verdict: 'true',
        note: 'This imp’s box ends exactly on the hall’s edge. In the original game it would block.',
      },
      expect: { ...descends, under: { mbf: 'same', vanilla: jams } },
      contrast: {
        label: 'one unit over the edge',
        values: { monster_x: 339 },
        expect: { ...jams, under: { mbf: 'same' } },
      },
    },
    {
      id: 'B23',
      label: 'Stuck in one, blocking another',
      rules: 'vanilla',
      claim: {
        title: 'Stuck under one ceiling, it blocks another',
        caption: 'An imp stuck under a low roof stops the hall’s ceiling, far above its head.',
        statement:
          'A monster that is stuck in one low ceiling blocks a far higher ceiling next door, without any contact.',
        verdict: 'true',
        note: 'Boom and MBF do the same.',
      },
      expect: {
        ...jams,
        facts: [[({ last }) => last('wrong-block').stuckElsewhere, true]],
        under: { boom: 'same', mbf: 'same' },
      },
      contrast: { label: 'the roof at 56', values: { headroom: 56 }, expect: descends },
    },
    {
      id: 'BX3',
      label: 'Too wide to be noticed',
      rules: 'vanilla',
      values: { kind: 'mancubus', monster_x: 360, headroom: 160, speed: 4 },
      shift: [72, 112],
      staging: { layers: { grid: true }, hold: 38 },
      claim: {
        title: 'A wide monster can be overlooked',
        caption: 'The hall’s ceiling closes through a mancubus whose centre is outside the shaded squares.',
        statement:
          'The [squares](block?blockbox) can also miss a monster. One that is over 64 units wide may be under a ceiling while its centre is outside them.',
        verdict: 'addition',
        note: 'This mancubus stands 8 units into the hall. Boom finds it.',
      },
      expect: { trace: { 'hall.ceiling': 0, 'monster.health': [600] }, under: { boom: restsOnIt, mbf: restsOnIt } },
      contrast: { label: 'the grid one unit east', shift: [71, 112], expect: restsOnIt },
    },
  ],
} satisfies Exhibit;
