import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 1,
  revision: 1,
  title: 'The stuck imp',
  headline: 'A distant imp holds up the floor',
  prose:
    'After each step of the [platform](mover), Doom asks whether everyone in its [blockbox](block?blockbox) still fits. The [imp](thing) never did, so the step is undone, every tic. Drag the grid until the imp’s centre is outside.',
  more: [
    'A floor that goes down can only make more room, and this one is nowhere near the imp. `P_ChangeSector` knows neither fact. It visits whole [blocks](?block) of 128 units, so whether the imp counts depends on the blockmap’s [origin](?origin), which the mapper never chose.',
    '[Boom](?boom) fixes it twice over: it visits only the things that touch the sector, and it never undoes a floor’s step down.',
  ],
  subject: { thing: 'imp', sector: 'platform' },
  verdicts: [{ when: '!bugs & platform.floor=0', bug: false, text: 'The platform goes all the way down' }],
  staging: {
    camera: [36, 20, 508, 204],
    side: { from: [48, 112], to: [496, 112], heights: [0, 128] },
    layers: { grid: true, blockbox: true },
    speed: 1 / 2,
    hold: 32,
    labels: [
      { text: 'platform', at: { sector: 'platform' }, concept: 'mover' },
      { text: 'low ceiling', at: ['imp_x-8', 154] },
    ],
    eye: { at: [64, 48], facing: 18 },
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
    { id: 'moved', label: 'The grid 64 further west', shift: [112, 112] },
    { id: 'fits', label: 'A closet 56 high', values: { headroom: 56 } },
  ],
} satisfies Exhibit;
