import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';

const jams: Outcome = { trace: { 'hall.ceiling': [160] }, bugs: ['wrong-block'] };
const descends: Outcome = { trace: { 'hall.ceiling': [160, 159, '...', 116] }, bugs: [] };
const restsOnIt: Outcome = { trace: { 'hall.ceiling': 64, 'hall.mover': 'crushed' } };

export default {
  order: 7,
  revision: 1,
  title: 'Touching is enough',
  headline: 'Even in Boom, a monster stops a ceiling far above its head',
  prose:
    '[Boom](?boom) asks only the things that overlap the [moving sector](mover). But it asks the same question: are you stuck in *anything*? This [{kind}](thing) has one side in the hall and the other under a low roof. Drag it out of either.',
  more: [
    'Boom keeps a [touch list](?touch-list) for each sector. It is made from the plan alone, so heights play no part, and it makes no difference whether the floor or the ceiling is moving.',
    'The blockbox errs the other way too. Its margin of 32 units assumes that no thing has a larger radius. A mancubus has 48, so it can stand partly under a ceiling and never be asked.',
  ],
  subject: { thing: 'monster', sector: 'hall' },
  verdicts: [
    { when: 'wrong_block.remote', bug: true, text: 'The {kind} stops the ceiling without touching the hall' },
    { when: 'bugs', bug: true, text: 'The {kind} stops a ceiling {hall.ceiling-monster.height} units above its head' },
    {
      when: 'hall.ceiling<monster.height & monster_x-monster.radius<320',
      bug: true,
      text: 'The ceiling closes through the {kind}',
    },
    { when: "count('plane-undone')", bug: false, text: 'The ceiling stops on the {kind}’s head' },
    { when: '!bugs', bug: false, text: 'The ceiling comes down freely' },
  ],
  staging: {
    camera: [36, 20, 508, 204],
    side: { from: [48, 112], to: [496, 112], heights: [0, 176] },
    layers: { blockbox: true },
    speed: 1 / 2,
    hold: 28,
    labels: [
      { text: 'hall', at: [216, 112], concept: 'mover' },
      { text: 'low roof', at: [404, 150], when: 'headroom<monster.height' },
    ],
  },
  ranges: { monster_x: { label: 'Monster', min: 220, max: 396 }, headroom: { label: 'Roof', min: 24, max: 160 } },
  handles: [
    {
      kind: 'x',
      label: 'drag the monster',
      value: 'monster_x',
      at: ['monster_x', '112-monster.radius'],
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
        statement: 'In Boom, an actor must overlap a sector to block it.',
        verdict: 'true',
        note: 'This imp’s box ends exactly on the hall’s edge. In vanilla it would block.',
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
        statement:
          'An actor stuck in one sector’s low ceiling blocks a far higher ceiling next door, without any contact.',
        verdict: 'true',
        note: 'Boom and MBF do the same.',
      },
      expect: { ...jams, facts: { 'wrong_block.stuckElsewhere': 1 }, under: { boom: 'same', mbf: 'same' } },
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
        statement:
          'The blockbox can also miss. An actor with a radius over 32 may overlap the sector while its centre is outside.',
        verdict: 'addition',
        note: 'This mancubus stands 8 units into the hall. Boom’s touch list finds it.',
      },
      expect: { trace: { 'hall.ceiling': 0, 'monster.health': [600] }, under: { boom: restsOnIt, mbf: restsOnIt } },
      contrast: { label: 'the grid one unit east', shift: [71, 112], expect: restsOnIt },
    },
  ],
} satisfies Exhibit;
