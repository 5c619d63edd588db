import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';

const lowers: Outcome = { trace: { 'platform.floor': [48, '...', 0] }, bugs: [] };
const unharmed: Outcome = { trace: { 'captive.health': [60], 'platform.ceiling': 76 }, bugs: [] };
const intact: Outcome = { trace: { 'captive.state': 'corpse', 'clip.state': ['loose'] }, bugs: [] };

export default {
  order: 2,
  revision: 1,
  title: 'Who can block',
  headline: 'Anything that can be shot can jam a floor',
  prose:
    'Doom blames the moving [platform](mover) for any [thing](thing) near it that has no room. Monsters, players and barrels then stop it, corpses burst, dropped items vanish, and the rest are ignored. Drag the closet’s ceiling, then put something else under it.',
  more: [
    'A barrel is 42 units tall, and an imp or a player is 56. To the game a lamp is only 16, whatever its picture shows. But its height does not matter, because it cannot be shot. In the code, `PIT_ChangeSector` passes over any thing without the flag `MF_SHOOTABLE`.',
    'What happens next depends on what is moving. A floor tries again a moment later, a closing door reopens, and a rising lift turns back. A [crusher](?crusher) carries on and hurts whoever is stuck, even in another room.',
  ],
  subject: { thing: 'captive', sector: 'platform' },
  verdicts: [
    {
      when: ({ thing }) => thing('captive').status === 'gibs',
      bug: true,
      text: 'The platform bursts a corpse that it never touches',
    },
    {
      when: ({ word, bugs }) => word('kind') === 'corpse' && bugs,
      bug: true,
      text: 'The platform destroys a clip that it never touches',
    },
    {
      when: ({ count }) => count('remote-crush'),
      bug: true,
      text: ({ word }) => `The crusher hurts the ${word('kind')} without touching it`,
    },
    {
      when: ({ count }) => count('wrong-block'),
      bug: true,
      text: ({ word }) => `The ${word('kind')} blocks the platform without touching it`,
    },
    {
      when: ({ word }) => word('kind') === 'corpse',
      bug: false,
      text: 'The corpse and its clip are left alone',
      why: 'A corpse never blocks, and this one and its clip have room. Lower the ceiling below 14 to destroy them.',
    },
    {
      when: ({ word }) => word('kind') === 'lamp',
      bug: false,
      text: 'A lamp never blocks anything',
      why: 'Only things that can be shot count as being in the way. Put an imp under a low ceiling instead.',
    },
    {
      when: ({ bugs }) => !bugs,
      bug: false,
      text: ({ word }) => `The ${word('kind')} is left alone, and the platform moves`,
    },
  ],
  staging: {
    camera: [36, 20, 508, 204],
    side: { from: [48, 112], to: [496, 112], heights: [0, 128] },
    layers: { blockbox: true },
    speed: 1 / 2,
    hold: 24,
    labels: [
      { text: ({ action }) => (action === 49 ? 'crusher' : 'platform'), at: { sector: 'platform' }, concept: 'mover' },
      { text: ({ word }) => word('kind'), at: { thing: 'captive' }, concept: 'thing' },
      {
        text: ({ thing }) => `health ${thing('captive').health}`,
        at: { thing: 'captive' },
        in: 'side',
        when: ({ action, thing }) => action === 49 && thing('captive').status === 'alive',
      },
    ],
  },
  ranges: { headroom: { label: 'Closet height', min: 8, max: 96 } },
  handles: [{ kind: 'height', label: 'drag the ceiling', value: 'headroom', at: [408, 112] }],
  controls: [
    {
      kind: 'choice',
      label: 'In the closet',
      value: 'kind',
      options: [
        ['barrel', 'A barrel'],
        ['imp', 'An imp'],
        ['player', 'A player'],
        ['lamp', 'A lamp'],
        ['corpse', 'A corpse and its clip'],
      ],
    },
    {
      kind: 'choice',
      label: 'The switch',
      value: 'action',
      options: [
        [23, 'Lowers the floor'],
        [43, 'Lowers the ceiling'],
        [49, 'Starts a crusher'],
      ],
    },
  ],
  fixes: ['boom', 'touch-lists'],
  charts: [{ kind: 'values', x: { value: 'headroom', label: 'Closet height', from: 8, to: 96 } }],
  presets: [
    {
      id: 'B2',
      label: 'Only shootable things block',
      values: { headroom: 12 },
      claim: {
        title: 'Only things that can be shot are in the way',
        caption: 'A barrel in a closet that is too low for it keeps the platform from going down.',
        statement: 'The things that block are those that can be shot: players, monsters and barrels.',
        verdict: 'true',
        note: 'They must also be alive. A lamp does not fit this closet either, and stops nothing.',
      },
      expect: {
        trace: { 'platform.floor': [48], 'captive.health': [20] },
        bugs: ['wrong-block'],
        sweeps: [{ value: 'headroom', from: 36, to: 48, holds: [[36, 41]] }],
        under: { 'boom+no-touch-lists+no-unblockable-descent': 'same' },
      },
      contrast: { label: 'a lamp', values: { kind: 'lamp' }, expect: lowers },
    },
    {
      id: 'B3',
      label: 'Crushed from afar',
      values: { kind: 'imp', headroom: 48, action: 49 },
      verdicts: [
        {
          when: ({ count }) => count('remote-crush'),
          bug: true,
          text: ({ word }) => `The crusher hurts the ${word('kind')} without touching it`,
        },
        {
          when: ({ count }) => count('wrong-block'),
          bug: true,
          isMild: true,
          text: ({ word }) => `The ${word('kind')} is unhurt, but blocks the platform from afar`,
        },
      ],
      claim: {
        title: 'A crusher can kill from another room',
        caption: 'A crusher hurts an imp that is stuck in a closet well away from it.',
        statement: 'The kind of switch decides whether a stuck monster is crushed or the moving ceiling is stopped.',
        verdict: 'true',
        note: 'This imp loses 10 health about nine times a second, and the crusher slows to an eighth of its speed as if it had caught it.',
      },
      expect: {
        trace: {
          'captive.health': [60, 50, 40, 30, 20, 10],
          'captive.state': ['alive', 'corpse'],
          'platform.ceiling': [128, 127, 126.875, '...'],
        },
        bugs: ['remote-crush'],
        under: { boom: unharmed, mbf: unharmed },
      },
      contrast: {
        label: 'a ceiling that does not crush',
        values: { action: 43 },
        expect: { trace: { 'captive.health': [60], 'platform.ceiling': [128] }, bugs: ['wrong-block'] },
      },
    },
    {
      id: 'BX2',
      label: 'Corpses burst, drops vanish',
      values: { kind: 'corpse', headroom: 12 },
      claim: {
        title: 'Corpses burst, and dropped items vanish',
        caption: 'A moving platform destroys a corpse and its clip in a low closet that it never touches.',
        statement:
          'Corpses and items never block. If they have no room, corpses turn to gibs and dropped items vanish.',
        verdict: 'addition',
        note: 'This too happens anywhere in the platform’s squares. The corpse is 14 units tall, and its clip is 16.',
      },
      expect: {
        trace: {
          'captive.state': ['alive', 'corpse', 'gibs'],
          'clip.state': ['loose', 'removed'],
          'platform.floor': 0,
        },
        bugs: ['remote-crush'],
        under: { boom: intact, mbf: intact },
      },
      contrast: { label: 'a closet 16 high', values: { headroom: 16 }, expect: intact },
    },
  ],
} satisfies Exhibit;
