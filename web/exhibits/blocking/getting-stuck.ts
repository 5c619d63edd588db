import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';

const hoisted: Outcome = {
  trace: { 'imp.z@10': [0], 'imp.z': [0, 64], 'platform.floor': [32] },
  bugs: ['snap', 'wrong-block'],
};
const lowers: Outcome = { trace: { 'imp.z': [0], 'platform.floor': [32, '...', 0] }, bugs: [] };
const wedged: Outcome = {
  trace: { 'imp.x': [468, 460, 452, 444, 352], 'platform.floor': [32] },
  bugs: ['wrong-block'],
};
const wedgedAlone: Outcome = { trace: { 'imp.x': 352, 'platform.floor': 0 }, bugs: [] };

export default {
  order: 6,
  revision: 1,
  title: 'Ways to get stuck',
  headline: 'The platform gets the imp stuck, and then jams',
  prose:
    'This [imp](thing) has plenty of room, but its square [box](?box) overlaps a [ledge](ledge). When the [platform](mover) starts, Doom stands the imp on that ledge, finds that it has no room up there, and stops the platform. Drag the imp clear of the ledge.',
  more: [
    'Doom measures a monster’s room from the highest floor under any part of its box to the lowest ceiling over any part. The two can be in different places, and the monster’s centre need not be under or over either.',
    'So a mapper should keep each monster’s whole box clear of ledges and low ceilings, and give every teleporter’s exit room for the tallest monster that can reach it. The lifting has [a chapter of its own](#jumping-candle).',
  ],
  subject: { thing: 'imp', sector: 'platform' },
  verdicts: [
    {
      when: ({ last, end }) => last('wrong-block').lastTic < end,
      bug: true,
      text: 'The platform waits until the imp walks free',
    },
    {
      when: ({ last }) => last('wrong-block').tic && last('snap').tic,
      bug: true,
      text: ({ last }) => `Lifted ${last('snap').to} units, the imp blocks the platform`,
    },
    {
      when: ({ last, sector }) => last('snap').tic && sector('platform').floor === 0,
      bug: true,
      isMild: true,
      text: 'The imp is lifted, but the platform still goes down',
      why: ({ headroom }) =>
        `The imp has ${headroom} units of room up there, which is enough. Give it less than 56, and the platform jams.`,
    },
    {
      when: ({ bugs, sector, word, imp_x }) =>
        !bugs &&
        sector('platform').floor === 0 &&
        (word('way') === 'ledge' || word('way') === 'between') &&
        imp_x <= 342,
      bug: false,
      text: 'The platform goes all the way down',
      why: 'The imp’s box does not overlap the ledge, so it is not lifted. Drag it east until it does.',
    },
    {
      when: ({ bugs, sector, word, walks }) =>
        !bugs && sector('platform').floor === 0 && word('way') === 'lintel' && walks,
      bug: false,
      text: 'The platform goes all the way down',
      why: 'The imp walked out from under the low ceiling in time. Leave it asleep until the platform starts.',
    },
    {
      when: ({ bugs, sector, word, walks, headroom }) =>
        !bugs && sector('platform').floor === 0 && word('way') === 'teleport' && walks && headroom < 56,
      bug: false,
      text: 'The platform goes all the way down',
      why: 'The platform was down before the imp arrived and got stuck. Let the imp teleport first.',
    },
    {
      when: ({ bugs, sector }) => !bugs && sector('platform').floor === 0,
      bug: false,
      text: 'The platform goes all the way down',
    },
  ],
  staging: {
    camera: [36, 20, 508, 204],
    side: { from: [48, 112], to: [496, 112], heights: [0, 136] },
    layers: { blockbox: true },
    speed: 1 / 2,
    hold: ({ first }) => first('snap').tic || 20,
    labels: [
      { text: 'platform', at: { sector: 'platform' }, concept: 'mover' },
      {
        text: 'ledge',
        at: [424, 112],
        concept: 'ledge',
        when: ({ word }) => word('way') === 'ledge' || word('way') === 'between',
      },
      { text: 'low ceiling', at: [424, 112], when: ({ word }) => word('way') === 'lintel' },
      {
        text: 'low ceiling',
        at: [328, 166],
        when: ({ word }) => word('way') === 'between' || word('way') === 'teleport',
      },
      { text: 'teleporter', at: [440, 156], when: ({ word }) => word('way') === 'teleport' },
    ],
  },
  ranges: { imp_x: { label: 'Imp', min: 312, max: 383 }, headroom: { label: 'Headroom', min: 24, max: 72 } },
  words: {
    running: { 0: 'Nothing moves', 1: 'The platform moves' },
    start: 'Switch pressed on tic {}',
    walks: 'The imp walks on tic {}',
  },
  handles: [
    {
      kind: 'x',
      label: 'drag the imp',
      value: 'imp_x',
      at: ({ imp_x }) => [imp_x, 92],
      grips: 'imp',
      offset: [0, 14],
      when: ({ word }) => word('way') !== 'teleport',
    },
    {
      kind: 'height',
      label: 'drag the ceiling',
      value: 'headroom',
      at: [384, 112],
      when: ({ word }) => word('way') === 'teleport',
    },
  ],
  controls: [
    {
      kind: 'choice',
      label: 'Stuck by',
      value: 'way',
      options: [
        ['ledge', 'A ledge'],
        ['between', 'A ledge and a beam'],
        ['lintel', 'A low ceiling'],
        ['teleport', 'A teleporter'],
      ],
    },
    { kind: 'stepper', value: 'headroom' },
  ],
  fixes: ['boom', 'touch-lists'],
  charts: [{ kind: 'heights', thing: 'imp', sectors: ['platform'] }],
  presets: [
    {
      id: 'B7',
      label: 'Beside a ledge',
      claim: {
        title: 'A monster beside a ledge can end up in the ceiling',
        caption: 'When a platform starts, an imp that overlaps a ledge is lifted onto it, where it has no room.',
        statement:
          'A monster that touches or overlaps a ledge tends to be lifted onto it, and perhaps into the ceiling.',
        verdict: 'imprecise',
        note: 'It is lifted only when a floor or ceiling nearby moves. Merely touching is enough only if the ledge is [at a slant](#how-close/S32).',
      },
      expect: { ...hoisted, under: { boom: lowers, mbf: lowers } },
      contrast: { label: 'nothing moves', values: { running: 0 }, expect: { trace: { 'imp.z': [0] }, bugs: [] } },
    },
    {
      id: 'B24',
      label: 'A jam of its own making',
      claim: {
        title: 'A platform can cause its own jam',
        caption: 'The platform’s first step lifts the imp onto a ledge, and the imp then blocks the platform.',
        statement:
          'The check that a moving floor makes can itself lift a monster onto a ledge, where it is stuck and blocks that floor.',
        verdict: 'true',
        note: 'Doom puts the platform back, but it leaves the imp on the ledge.',
      },
      expect: {
        ...hoisted,
        facts: [
          [({ last }) => last('snap').tic, 11],
          [({ last }) => last('wrong-block').tic, 11],
          [({ last }) => last('wrong-block').gap, 36],
        ],
        under: { boom: lowers, mbf: lowers },
      },
      contrast: {
        label: '56 units of headroom',
        values: { headroom: 56 },
        expect: { trace: { 'imp.z': [0, 64], 'platform.floor': 0 }, bugs: ['snap'] },
      },
    },
    {
      id: 'B8',
      label: 'Doom the Way id Did, E3M4',
      values: { imp_x: 343 },
      claim: {
        title: 'The jam in Doom the Way id Did’s E3M4',
        caption: 'In a reconstruction, an imp overlaps a ledge by one unit, is lifted onto it, and jams the platform.',
        statement:
          'In Doom the Way id Did’s E3M4, Torture Chambers, a monster that barely overlaps a ledge blocks a moving floor or ceiling.',
        verdict: 'pattern',
        note: 'Ours overlaps by one unit. The room is our own, built from the article’s account.',
      },
      expect: { ...hoisted, under: { boom: lowers, mbf: lowers } },
      contrast: { label: 'one unit further west', values: { imp_x: 342 }, expect: lowers },
    },
    {
      id: 'B32',
      label: 'Highest floor, lowest ceiling',
      values: { way: 'between', headroom: 50 },
      claim: {
        title: 'A monster can be stuck between two places',
        caption: 'An imp is caught between the top of a ledge on one side and a low beam on the other.',
        statement:
          'A monster is stuck if the highest floor and the lowest ceiling that its box overlaps are less than its height apart.',
        verdict: 'true',
        note: 'Here they are at 40 and 90, on different sides of the imp. One sentence of the article has “highest” and “lowest” the wrong way round.',
      },
      expect: {
        trace: { 'imp.floor': [0, 40], 'imp.ceiling': [144, 90], 'platform.floor': [32] },
        under: { 'boom+no-touch-lists+no-unblockable-descent': 'same' },
      },
      contrast: {
        label: 'the beam at 96',
        values: { headroom: 56 },
        expect: { trace: { 'imp.ceiling': 96, 'platform.floor': 0 } },
      },
    },
    {
      id: 'B4',
      label: 'Asleep under a low ceiling',
      values: { way: 'lintel', headroom: 48 },
      claim: {
        title: 'A sleeping monster holds up the platform',
        caption: 'An imp that is partly under a low ceiling blocks the platform until it wakes and walks out.',
        statement: 'Never place a monster overlapping a low ceiling, even if it could walk free.',
        verdict: 'true',
        note: 'This one overlaps by 4 units, and sleeps for the first second or so. The platform then carries on, but [a blocked last step](#last-step/BX1) is lost for good.',
      },
      expect: {
        trace: { 'platform.floor@30': [32], 'platform.floor@31': 31, 'platform.floor': 0 },
        bugs: ['wrong-block'],
        under: { boom: lowers, mbf: lowers },
      },
      contrast: {
        label: 'wake it first',
        values: { walks: 30 },
        expect: { trace: { 'platform.floor@11': 31, 'platform.floor': 0 }, bugs: [] },
      },
    },
    {
      id: 'B5',
      label: 'A low teleporter exit',
      values: { way: 'teleport', headroom: 48 },
      claim: {
        title: 'A low teleporter exit traps monsters',
        caption: 'An imp teleports into a space that is too low for it, and the platform nearby cannot move.',
        statement:
          'Keep monsters from teleporters whose exit is too low. They stick there, and block the floors and ceilings nearby.',
        verdict: 'true',
        note: 'A teleport checks for things in the way, and never for walls or heights. In Boom the imp still sticks, but blocks only what it touches.',
      },
      expect: { ...wedged, under: { boom: wedgedAlone, mbf: wedgedAlone } },
      contrast: { label: 'an exit 56 high', values: { headroom: 56 }, expect: wedgedAlone },
    },
    {
      id: 'B6',
      label: 'TNT: Evilution, MAP31',
      values: { way: 'teleport', headroom: 40 },
      claim: {
        title: 'The jam in TNT: Evilution’s MAP31',
        caption:
          'In a reconstruction, an imp teleports into a low space before the switch is pressed, and the floor stays up.',
        statement:
          'In the first release of TNT: Evilution’s MAP31, Pharaoh, a monster can teleport into too low a space and block a floor.',
        verdict: 'pattern',
        note: 'In our version, built from the article’s account, all depends on who gets there first.',
      },
      expect: { ...wedged, under: { boom: wedgedAlone, mbf: wedgedAlone } },
      contrast: { label: 'the floor moves first', values: { start: 0, walks: 36 }, expect: wedgedAlone },
    },
  ],
} satisfies Exhibit;
