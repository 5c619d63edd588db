import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';

const jams: Outcome = { trace: { 'platform.floor': [48] }, bugs: ['wrong-block'] };
const lowers: Outcome = { trace: { 'platform.floor': [48, 47, '...', 0] }, bugs: [] };

export default {
  order: 1,
  revision: 1,
  title: 'The stuck imp',
  headline: 'A distant imp holds up the floor',
  prose:
    'After each step of the [platform](mover), Doom asks whether everyone in its [blockbox](block?blockbox) still fits. The [imp](thing) never did, so the step is undone, every [tic](?tic). Drag the grid until the imp’s centre is outside.',
  more: [
    'A floor that goes down can only make more room, and this one is nowhere near the imp. `P_ChangeSector` knows neither fact. It does not ask “did this step squeeze anyone?” but “is anyone round here squeezed?”',
    '“Round here” is measured in whole [blocks](?block) of 128 units. So whether the imp counts depends on the blockmap’s [origin](?origin), which the mapper never chose. The chart tries every origin.',
    '[Boom](?boom) fixes this case twice over: it asks only the things that touch the sector, and it never undoes a floor’s step down. Other cases [survive](#touching-is-enough).',
  ],
  subject: { thing: 'imp', sector: 'platform' },
  verdicts: [{ when: '!bugs & platform.floor=0', bug: false, text: 'The platform goes all the way down' }],
  staging: {
    camera: ['36-annex', 20, 508, 204],
    side: { from: [48, 112], to: [496, 112], heights: [0, 128] },
    layers: { grid: true, blockbox: true },
    speed: 1 / 2,
    hold: 32,
    labels: [
      { text: 'platform', at: { sector: 'platform' }, concept: 'mover' },
      { text: 'low ceiling', at: ['imp_x-8', 154] },
      { text: 'new corridor', at: [24, 56], when: 'annex' },
    ],
    eye: { at: [400, 44], facing: 140 },
  },
  ranges: {
    imp_x: { label: 'Imp', min: 300, max: 436 },
    headroom: { label: 'Closet height', min: 24, max: 96 },
  },
  handles: [
    { kind: 'grid', label: 'drag the grid', at: [384, 96] },
    { kind: 'height', label: 'ceiling', value: 'headroom', at: ['imp_x+56', 112] },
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
        statement: 'An [actor](?actor) that pokes into a ceiling can stop a floor that nothing should be able to stop.',
        verdict: 'true',
        note: 'The test is whether the gap from floor to ceiling is less than its height. An imp is 56 tall.',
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
        statement: 'Every actor in the sector’s blockbox is examined, so one that is merely near can block it.',
        verdict: 'true',
        note: 'Only the centre counts. This imp’s is 127 units from the platform, and one unit inside the blockbox.',
      },
      expect: { ...jams, facts: { 'wrong_block.remote': 1 }, under: { boom: lowers, mbf: lowers } },
      contrast: { label: 'one unit further east', values: { imp_x: 384 }, expect: lowers },
    },
    {
      id: 'B9',
      label: 'An edit somewhere else',
      values: { annex: 64 },
      claim: {
        statement: 'Adding lines to the south-west of a map shifts the blockmap, and can make or cure a jam elsewhere.',
        verdict: 'true',
        note: 'A corridor 64 long cures this one. An imp within 32 units of the platform always blocks it; from 160 on, none can.',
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
        statement: 'Boom fixes some of the bugs behind these jams.',
        verdict: 'true',
        note: 'It fixes the two seen here. It keeps [the blocked last step](#last-step), [blocking from the side](#touching-is-enough) and [the early exits](#overlooked-imp).',
      },
      expect: { ...lowers, under: { mbf: 'same', 'touch-lists': 'same', 'unblockable-descent': 'same' } },
      contrast: { label: 'vanilla', rules: 'vanilla', expect: jams },
    },
  ],
} satisfies Exhibit;
