import type { Exhibit } from '../../src/model/exhibit.ts';

export default {
  order: 1,
  revision: 1,
  title: 'The stuck imp',
  headline: 'A distant imp holds up the floor',
  prose:
    'After each step of the [platform](mover), Doom asks whether everyone in its [blockbox](block?blockbox) still fits. The [imp](thing) never did: it is too tall for its closet. So the step is undone, every tic. Drag the grid until the blockbox lets go of the imp’s centre.',
  more: [
    'A floor that goes down can only make more room, and this one is nowhere near the imp. `P_ChangeSector` knows neither fact. It visits whole [blocks](?block) of 128 units, so whether the imp counts depends on the blockmap’s [origin](?origin), which the mapper never chose.',
    '[Boom](?boom) fixes it twice over: it visits only the things that touch the sector, and it never undoes a floor’s step down.',
  ],
  subject: { thing: 'imp', sector: 'platform' },
  verdicts: [{ when: '!bugs & platform.floor=0', bug: false, text: 'The platform goes all the way down' }],
  staging: {
    camera: [-20, -24, 540, 248],
    side: { from: [0, 112], to: [520, 112], heights: [0, 128] },
    layers: { grid: true, blockbox: true },
    speed: 1 / 2,
    hold: 32,
    labels: [
      { text: 'platform', at: { sector: 'platform' }, concept: 'mover' },
      { text: 'low ceiling', at: ['imp_x', 164] },
    ],
    eye: { at: [40, 16], facing: 22 },
  },
  ranges: {
    imp_x: { label: 'Imp', min: 300, max: 476 },
    headroom: { label: 'Closet height', min: 24, max: 96 },
  },
  handles: [
    { kind: 'grid', label: 'drag the grid', at: [400, 40] },
    { kind: 'height', label: 'ceiling', value: 'headroom', at: ['imp_x+40', 112] },
  ],
  controls: [{ kind: 'replay', label: 'Lower the floor' }, { kind: 'shift' }],
  fixes: ['boom', 'touch-lists', 'unblockable-descent'],
  charts: [{ kind: 'origins' }],
  presets: [
    { id: 'moved', label: 'The grid 64 further west', shift: [64, 0] },
    { id: 'fits', label: 'A closet 56 high', values: { headroom: 56 } },
  ],
} satisfies Exhibit;
