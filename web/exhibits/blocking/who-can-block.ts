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
    'A thing that does not fit is treated as if the [platform](mover) had squeezed it. [Actors](thing?actor) block, corpses burst, dropped items vanish, and the rest are ignored. Drag the closet’s ceiling, then put something else under it.',
  more: [
    'A barrel is 42 tall; an imp or a player, 56. To the engine a lamp is only 16, whatever its picture shows, but it could be any height: it cannot be shot, so `PIT_ChangeSector` passes over it.',
    'What “blocked” means is up to the mover. A floor tries again next tic, a closing door reopens and a rising lift turns back. A [crusher](?crusher) carries on and hurts whoever is stuck, even in another room.',
  ],
  subject: { thing: 'captive', sector: 'platform' },
  verdicts: [
    { when: "captive.status='gibs'", bug: true, text: 'The platform bursts a corpse that it never touches' },
    { when: "kind='corpse' & bugs", bug: true, text: 'The platform destroys a clip that it never touches' },
    { when: "count('remote-crush')", bug: true, text: 'The crusher hurts the {kind} without touching it' },
    { when: "count('wrong-block')", bug: true, text: 'The {kind} blocks the platform without touching it' },
    { when: "kind='corpse' | kind='lamp'", bug: false, text: 'A {kind} never blocks anything' },
    { when: '!bugs', bug: false, text: 'The {kind} is left alone, and the platform moves' },
  ],
  staging: {
    camera: [36, 20, 508, 204],
    side: { from: [48, 112], to: [496, 112], heights: [0, 128] },
    layers: { blockbox: true },
    speed: 1 / 2,
    hold: 24,
    labels: [
      { text: "{action=49 ? 'crusher' : 'platform'}", at: { sector: 'platform' }, concept: 'mover' },
      { text: '{kind}', at: { thing: 'captive' }, concept: 'thing' },
      {
        text: 'health {captive.health}',
        at: { thing: 'captive' },
        in: 'side',
        when: "action=49 & captive.status='alive'",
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
      label: 'Only actors block',
      values: { headroom: 12 },
      claim: {
        statement: 'The things that block are those flagged `MF_SHOOTABLE`: players, monsters and barrels.',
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
      claim: {
        statement: 'The linedef’s type decides whether the actor is crushed or the sector is blocked.',
        verdict: 'true',
        note: 'This imp loses 10 health every 4 tics, and the crusher slows to an eighth of its speed as if it had caught it.',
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
        statement: 'Corpses and items never block. If they do not fit, corpses turn to gibs and dropped items vanish.',
        verdict: 'addition',
        note: 'This too happens anywhere in the blockbox. The corpse is 14 tall and its clip 16.',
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
