import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';
import type { Facts } from '../../src/model/facts.ts';

const drops: Outcome = { trace: { 'victim.z@8': [0, 64], 'victim.z@9': [0, 64, 0] }, bugs: ['flicker', 'snap'] };
const staysUp: Outcome = { trace: { 'victim.z': [0, 64] }, bugs: ['snap'] };
const other = ({ word }: Facts) => (word('kind') === 'dead-zombieman' ? 'other corpse' : word('kind'));

export default {
  order: 2,
  revision: 1,
  title: 'Things come first',
  headline: 'One solid neighbour, and the ledge is never found',
  prose: ({ word }) =>
    `Doom searches for the [${word('victim')}](thing)’s floor in order: it looks under its centre, then at other things, and last at [ledges](ledge). A [solid](?solid) neighbour ends the search early, so the ${word('victim')} drops to the floor under its centre. Drag the neighbour away.`,
  more: [
    'The two never meet: the corpse is 64 units up, and to the game the lamp is only 16 tall. But this search does not compare heights. Seen from above their [boxes](?box) overlap, and that is enough. In the code, solid things have the flag `MF_SOLID`.',
    'Here the ledge’s own ceiling is what moves, so [Boom](?boom) checks the corpse too. It stays up, because Boom lets things that are not solid ignore those that are. Put a barrel in its place, and the bug is back.',
  ],
  subject: { thing: 'victim', sector: 'ledge' },
  verdicts: [
    {
      when: ({ count }) => count('flicker'),
      bug: true,
      text: (facts) => `The ${other(facts)} ends the search, and the ${facts.word('victim')} drops`,
    },
    {
      when: ({ count, rule }) => count('tipped') && (!rule('ledge-block') || count('fell')),
      bug: false,
      text: ({ word }) => `No flicker: MBF tips the ${word('victim')} off the ledge`,
    },
    {
      when: ({ thing, word }) =>
        thing('victim').z === 64 && (word('kind') === 'stimpack' || word('kind') === 'dead-zombieman'),
      bug: false,
      text: 'No flicker: the search reaches the ledge',
      why: 'This neighbour is not solid, so the search goes on past it. Put a lamp close by instead.',
    },
    { when: ({ thing }) => thing('victim').z === 64, bug: false, text: 'No flicker: the search reaches the ledge' },
  ],
  staging: {
    camera: [128, 36, 400, 164],
    side: { from: [128, 96], to: [400, 96], heights: [0, 152] },
    scan: 'victim',
    speed: 1 / 5,
    hold: 9,
    labels: [{ text: 'ledge', at: [320, 96], concept: 'ledge' }],
  },
  ranges: { other_x: { label: 'Neighbour', min: 156, max: 236 } },
  handles: [
    {
      kind: 'x',
      label: 'drag the neighbour',
      value: 'other_x',
      at: ({ other_x }) => [other_x, 72],
      grips: 'neighbour',
      offset: [0, 14],
    },
  ],
  controls: [
    {
      kind: 'choice',
      label: 'Neighbour',
      value: 'kind',
      options: [
        ['lamp', 'A lamp'],
        ['imp', 'An imp'],
        ['barrel', 'A barrel'],
        ['stimpack', 'A stimpack'],
        ['dead-zombieman', 'Another corpse'],
      ],
    },
    {
      kind: 'choice',
      label: 'On the ledge',
      value: 'victim',
      options: [
        ['corpse', 'A corpse'],
        ['barrel', 'A barrel'],
      ],
    },
  ],
  fixes: ['boom', 'non-solid-passes', 'full-height-scan'],
  charts: [{ kind: 'heights', thing: 'victim' }],
  presets: [
    {
      id: 'K5',
      label: 'A solid neighbour',
      claim: {
        title: 'A solid neighbour pulls a corpse off its ledge',
        caption: 'A lamp appears below a corpse on a ledge, and the corpse drops to the floor.',
        statement: 'When Doom checks a thing that overlaps a solid one, it puts it on the floor under its centre.',
        verdict: 'true',
        note: 'Their heights are never compared.',
      },
      expect: {
        ...drops,
        sweeps: [{ value: 'other_x', from: 206, to: 220, when: ({ count }) => count('flicker'), holds: [[213, 220]] }],
        under: { boom: staysUp },
      },
      contrast: { label: 'the lamp just clear', values: { other_x: 212 }, expect: staysUp },
    },
    {
      id: 'K6',
      label: 'What counts as solid',
      values: { kind: 'imp' },
      claim: {
        title: 'Monsters are solid, and items are not',
        caption: 'An imp below the ledge is enough to make the corpse drop.',
        statement: 'The things that set off the flicker are the solid ones, such as the player and living monsters.',
        verdict: 'true',
        note: 'Barrels, lamps and pillars are solid too. Items and corpses are not.',
      },
      expect: { ...drops, under: { boom: staysUp } },
      contrast: { label: 'a stimpack', values: { kind: 'stimpack' }, expect: staysUp },
    },
    {
      id: 'K10',
      label: 'The line that is never read',
      claim: {
        title: 'Doom looks at things before it looks at ledges',
        caption: 'The search stops at the lamp, and the edge of the ledge is marked as never seen.',
        statement:
          'Doom tests other things before it tests lines, and a solid thing ends the search before any line is seen.',
        verdict: 'true',
        note: 'The picture shows where it stopped.',
      },
      expect: {
        ...drops,
        facts: [
          [({ last }) => last('line-skipped').floor, 64],
          [({ last, thing }) => last('scan-ended').other === thing('neighbour').id, true],
        ],
      },
      contrast: { label: 'a search that never stops early', rules: 'vanilla+full-height-scan', expect: staysUp },
    },
    {
      id: 'KX1',
      label: 'What Boom leaves',
      rules: 'boom',
      values: { victim: 'barrel', other_x: 228 },
      claim: {
        title: 'In Boom, a barrel still drops',
        caption: 'In Boom, a barrel on the edge of a ledge drops when a lamp appears below it.',
        statement:
          'Boom ends the flicker of corpses, items and candles by letting them ignore solid things. A thing that is solid itself still drops.',
        verdict: 'addition',
        note: 'MBF has the same rule, but here it [tips the barrel off](#on-the-brink/SX1) before the lamp arrives.',
      },
      expect: { ...drops, under: { mbf: { trace: { 'victim.z@8': [0, 64, 62, '...'] } } } },
      contrast: { label: 'a corpse in the barrel’s place', values: { victim: 'corpse' }, expect: staysUp },
    },
  ],
} satisfies Exhibit;
