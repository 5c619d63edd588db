import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';

const jams: Outcome = { trace: { 'platform.floor': [48] }, bugs: ['wrong-block'] };
const lowers: Outcome = { trace: { 'platform.floor': [48, 47, '...', 0] }, bugs: [] };

export default {
  order: 1,
  revision: 1,
  title: 'The stuck imp',
  headline: 'A distant imp stops the platform going down',
  prose:
    'This [imp](thing) is too tall for its closet. Each time the [platform](mover) sinks a little, Doom asks whether everyone in the [shaded squares](block?blockbox) has room. The imp has not, so Doom puts the platform back. Drag the grid until the imp’s centre is outside them.',
  more: [
    'A floor that goes down can only make more room, and this one is nowhere near the imp. Doom considers neither of those things. It should ask “did this move squeeze anyone?”, but it asks “is anyone round here squeezed?” The code is in `P_ChangeSector`.',
    '“Round here” is measured in whole squares of the [grid](?blockmap), each 128 units wide. So whether the imp counts depends on where the grid happens to lie, which the mapper never chose. The chart tries every grid position.',
    '[Boom](?boom) fixes this case twice over. It asks only the things that touch the platform, and it never puts back a floor that is sinking steadily. Other cases [survive](#touching-is-enough).',
  ],
  subject: { thing: 'imp', sector: 'platform' },
  verdicts: [
    {
      when: ({ bugs, sector }) => !bugs && sector('platform').floor === 0,
      bug: false,
      text: 'The platform goes all the way down',
    },
  ],
  staging: {
    camera: ({ annex }) => [36 - annex, 20, 508, 204],
    side: { from: [48, 112], to: [496, 112], heights: [0, 128] },
    layers: { grid: true, blockbox: true },
    speed: 1 / 2,
    hold: 32,
    labels: [
      { text: 'platform', at: { sector: 'platform' }, concept: 'mover' },
      { text: 'low ceiling', at: ({ imp_x }) => [imp_x - 8, 154] },
      { text: 'new corridor', at: [24, 56], when: ({ annex }) => annex },
    ],
    eye: { at: [400, 44], facing: 140 },
  },
  ranges: {
    imp_x: { label: 'Imp', min: 300, max: 436 },
    headroom: { label: 'Closet height', min: 24, max: 96 },
  },
  words: { annex: { 0: 'No corridor', 64: 'A new corridor' } },
  handles: [
    { kind: 'grid', label: 'drag the grid', at: [384, 96] },
    { kind: 'height', label: 'ceiling', value: 'headroom', at: ({ imp_x }) => [imp_x + 56, 112] },
  ],
  controls: [{ kind: 'replay', label: 'Lower the floor' }, { kind: 'shift' }],
  fixes: ['boom', 'touch-lists', 'unblockable-descent'],
  charts: [{ kind: 'origins' }],
  presets: [
    {
      id: 'B1',
      label: 'Too tall by one unit',
      values: { headroom: 55 },
      claim: {
        title: 'A monster stuck in a ceiling can jam a floor',
        caption: 'An imp that is one unit too tall for its closet keeps a separate platform from going down.',
        statement: 'A monster that pokes into a ceiling can stop a floor that nothing should be able to stop.',
        verdict: 'true',
        note: 'Doom asks whether the space from floor to ceiling is less than the monster’s height. An imp is 56 units tall.',
      },
      expect: {
        ...jams,
        sweeps: [{ value: 'headroom', from: 50, to: 60, holds: [[50, 55]] }],
        under: { boom: lowers, mbf: lowers },
      },
      contrast: { label: 'a closet 56 high', values: { headroom: 56 }, expect: lowers },
    },
    {
      id: 'B21',
      label: 'Near is enough',
      values: { imp_x: 383 },
      claim: {
        title: 'A stuck monster need only be near',
        caption: 'The imp’s centre is just inside the platform’s squares, so the platform cannot move.',
        statement:
          'Doom checks every monster in the [squares round a moving floor](block?blockbox), so one that is merely near can block it.',
        verdict: 'true',
        note: 'Only the centre counts. This imp’s is 127 units from the platform, and one unit inside the squares.',
      },
      expect: {
        ...jams,
        facts: [[({ last }) => last('wrong-block').remote, true]],
        under: { boom: lowers, mbf: lowers },
      },
      contrast: { label: 'one unit further east', values: { imp_x: 384 }, expect: lowers },
    },
    {
      id: 'B9',
      label: 'An edit somewhere else',
      values: { annex: 64 },
      claim: {
        title: 'An edit elsewhere can cause or cure a jam',
        caption:
          'A new corridor has moved the grid, so the stuck imp is outside the platform’s squares and the platform goes down.',
        statement:
          'Building on to the south-west of a map moves the [grid](?blockmap), which can cause or cure a jam somewhere else.',
        verdict: 'true',
        note: 'A corridor 64 long cures this one. An imp within 32 units of the platform always blocks it, and one 160 or more away never does.',
      },
      expect: {
        ...lowers,
        sweeps: [
          {
            value: 'annex',
            from: 0,
            to: 128,
            holds: [
              [0, 31],
              [96, 128],
            ],
          },
        ],
        under: { boom: 'same', mbf: 'same' },
      },
      contrast: { label: 'no corridor', values: { annex: 0 }, expect: { ...jams, under: { boom: lowers } } },
    },
    {
      id: 'B10',
      label: 'In Boom',
      rules: 'boom',
      claim: {
        title: 'Boom fixes some of these jams',
        caption: 'In Boom, the platform goes down although a stuck imp is near.',
        statement: 'Boom fixes some of the bugs behind these jams.',
        verdict: 'true',
        note: 'It fixes the two seen here. It keeps [the blocked last step](#last-step) and [blocking from the side](#touching-is-enough), and it can still overlook a stuck monster.',
      },
      expect: { ...lowers, under: { mbf: 'same', 'touch-lists': 'same', 'unblockable-descent': 'same' } },
      contrast: { label: 'Vanilla', rules: 'vanilla', expect: jams },
    },
  ],
} satisfies Exhibit;
