import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';

const jams: Outcome = { trace: { 'trap.floor': [48] }, bugs: ['wrong-block'] };
const lowers: Outcome = { trace: { 'trap.floor': [48, 47, '...', 0] }, bugs: [] };
const popsUp: Outcome = { trace: { 'trap.floor@5': [-128, 0], 'imp.z': [-128, 0] } };
const bothLower: Outcome = { trace: { 'platform.floor@3': 47, 'platform.floor': 0, 'trap.floor': 0 }, bugs: [] };

export default {
  order: 5,
  revision: 1,
  title: 'The floor trap',
  headline: 'The imp jams the very floor that would free it',
  prose:
    'The [imp](thing) is too tall for this trap. Doom lowers the [floor](mover) by one unit, finds that the imp still has no room, and puts the floor back, again and again. Drag the ceiling up: the trap opens as soon as one step is enough.',
  more: [
    'Doom asks only after it has moved the floor. So a floor can free a monster that is too tall by no more than one step. A floor that moves in one jump can free a monster however badly it is stuck.',
    'Mappers get such a jump by giving a floor a goal on the wrong side. Told to go *down* to a height above it, the floor finds that it is already past its goal, and jumps there. That is how monsters pop out of the ground.',
  ],
  subject: { sector: 'trap' },
  verdicts: [
    {
      when: ({ word, sector }) => word('setup') === 'pit' && sector('trap').floor === -128,
      bug: false,
      text: 'The imp would not fit up there, so the pit stays',
      why: ({ headroom }) =>
        `Up there the imp would have ${headroom} units of room, and it needs 56. Raise the ceiling, and it pops up.`,
    },
    {
      when: ({ word, at }) => word('setup') === 'pit' && at(5).sector('trap').floor === 0,
      bug: true,
      text: 'Told to go down, the floor shot up 128 units',
    },
    {
      when: ({ word }) => word('setup') === 'pit',
      bug: false,
      text: 'The floor rises slowly',
      why: 'This switch tells the floor to go up, so it moves in steps. Use a switch that says “down”.',
    },
    {
      when: ({ word, bugs, sector }) => word('setup') === 'pair' && bugs && sector('trap').floor < 48,
      bug: true,
      isMild: true,
      text: 'The platform waits until the trap frees the imp',
    },
    { when: ({ word, bugs }) => word('setup') === 'pair' && bugs, bug: true, text: 'The imp jams both floors' },
    {
      when: ({ bugs }) => bugs,
      bug: true,
      text: ({ last }) => `Jammed: a step gives the imp ${last('wrong-block').gap} units, and it needs 56`,
    },
    {
      when: ({ sector, imps }) => sector('trap').floor < 48 && !imps,
      bug: false,
      text: ({ sector }) => `The floor goes down to ${sector('trap').floor}`,
      why: 'The trap is empty, so nobody can be stuck in it. Put the monsters back.',
    },
    {
      when: ({ sector }) => sector('trap').floor < 48,
      bug: false,
      text: ({ sector }) => `The floor goes down to ${sector('trap').floor}`,
    },
  ],
  staging: {
    camera: [36, 20, 508, 204],
    side: {
      from: [48, 112],
      to: [496, 112],
      heights: ({ word }) => [word('setup') === 'pit' ? -128 : 0, word('setup') === 'pit' ? 88 : 136],
    },
    speed: 1 / 2,
    hold: 24,
    labels: [
      { text: ({ word }) => (word('setup') === 'pit' ? 'pit' : 'trap'), at: [336, 162], concept: 'mover' },
      { text: 'platform', at: { sector: 'platform' }, concept: 'mover' },
    ],
  },
  ranges: { headroom: { label: 'Headroom', min: 8, max: 80 }, drop: { label: 'Drop', min: 1, max: 48 } },
  words: {
    imps: { 0: 'No monsters', 1: 'One imp', 3: 'Three imps' },
    action: { 19: 'Told to go down', 119: 'Told to go up' },
  },
  handles: [
    {
      kind: 'height',
      label: 'drag the ceiling',
      value: 'headroom',
      at: [408, 112],
      z: ({ headroom, word }) => headroom + (word('setup') === 'pit' ? 0 : 48),
    },
  ],
  controls: [
    {
      kind: 'choice',
      label: 'The floor',
      value: 'setup',
      options: [
        ['trap', 'Lowers steadily'],
        ['pair', 'Lowers, beside another'],
        ['instant', 'Drops at once'],
        ['pit', 'Pops up'],
      ],
    },
    { kind: 'stepper', value: 'headroom' },
    { kind: 'stepper', value: 'drop', when: ({ word }) => word('setup') === 'instant' },
  ],
  fixes: ['boom', 'unblockable-descent'],
  charts: [{ kind: 'heights', thing: 'imp', sectors: ['trap'], ceilings: ['trap'] }],
  presets: [
    {
      id: 'B14',
      label: 'Standing on it',
      claim: {
        title: 'A stuck monster jams the floor it stands on',
        caption: 'An imp that is too tall for a trap keeps the trap’s own floor from going down.',
        statement: 'A sinking floor is blocked by a stuck monster that stands on it.',
        verdict: 'incomplete',
        note: 'It need not stand on it, because [near is enough](#stuck-imp/B21). The floor tries again 35 times a second.',
      },
      expect: {
        ...jams,
        sweeps: [{ value: 'headroom', from: 48, to: 60, holds: [[48, 54]] }],
        under: { boom: lowers, mbf: lowers },
      },
      contrast: { label: '55 units of headroom', values: { headroom: 55 }, expect: lowers },
    },
    {
      id: 'B16',
      label: 'In Boom',
      rules: 'boom',
      claim: {
        title: 'In Boom, a sinking floor is not blocked',
        caption: 'In Boom, the trap’s floor goes down and frees the imp that was stuck in it.',
        statement: 'Boom no longer lets a stuck monster stop a sinking floor.',
        verdict: 'true',
        note: 'That holds for steady steps only: [a jump](#floor-trap/B31) can still be blocked. MBF has an option that brings the old behaviour back.',
      },
      expect: { ...lowers, under: { mbf: 'same', 'mbf+no-unblockable-descent': jams } },
      contrast: { label: 'Vanilla', rules: 'vanilla', expect: jams },
    },
    {
      id: 'B17',
      label: 'Arrival, MAP32',
      values: { imps: 3, headroom: 32 },
      claim: {
        title: 'The floor trap in Arrival’s MAP32',
        caption: 'In a reconstruction, three imps start stuck in a trap, and its floor never goes down.',
        statement:
          'In the first release of Arrival’s MAP32, Dad Bod, monsters start stuck in a floor trap, which then cannot descend.',
        verdict: 'pattern',
        note: 'We rebuilt the situation from the article’s account, and not from the map itself.',
      },
      expect: { ...jams, facts: [[({ bugs }) => bugs, 3]], under: { boom: lowers, mbf: lowers } },
      contrast: { label: 'no monsters', values: { imps: 0 }, expect: lowers },
    },
    {
      id: 'B30',
      label: 'One step frees them all',
      values: { setup: 'pair', headroom: 55 },
      staging: { hold: 10 },
      claim: {
        title: 'One step can free every jammed floor',
        caption: 'A platform waits for a stuck imp, until the imp’s own floor sinks by one unit and gives it room.',
        statement:
          'A monster that is one unit too tall blocks the floors near it, yet its own floor can go down and so free them all.',
        verdict: 'true',
        note: 'The platform is started first, and cannot move until the trap is started too.',
      },
      expect: {
        trace: { 'platform.floor@13': [48], 'trap.floor@13': 47, 'platform.floor@14': 47, 'platform.floor': 0 },
        under: { boom: bothLower, mbf: bothLower },
      },
      contrast: {
        label: 'two units too tall',
        values: { headroom: 54 },
        expect: { trace: { 'platform.floor': [48], 'trap.floor': [48] }, bugs: ['wrong-block'] },
      },
    },
    {
      id: 'B31',
      label: 'Freed in one jump',
      values: { setup: 'instant', headroom: 16 },
      claim: {
        title: 'An instant drop frees a badly stuck monster',
        caption: 'The trap’s floor drops 40 units at once, which gives the imp exactly the room that it needs.',
        statement: 'A floor that moves instantly can free a monster however badly it is stuck.',
        verdict: 'true',
        note: 'The jump must make all the room at once: here 16 + 40 = 56. Boom and MBF are no different.',
      },
      expect: { trace: { 'trap.floor': [48, 8], 'imp.z': [48, 8] }, bugs: [], under: { boom: 'same', mbf: 'same' } },
      contrast: {
        label: 'a drop of 39',
        values: { drop: 39 },
        expect: { ...jams, under: { boom: 'same', mbf: 'same' } },
      },
    },
    {
      id: 'B13',
      label: 'The pop-up monster',
      values: { setup: 'pit', headroom: 72 },
      claim: {
        title: 'How a monster pops out of the ground',
        caption: 'A floor that is told to go down jumps up 128 units instead, and brings an imp with it.',
        statement:
          'A floor that is told to go down to a height above it rises at once. Mappers use this to pop monsters up.',
        verdict: 'true',
        note: 'This switch lowers a floor to the level of its highest neighbour, which here is 128 units above it.',
      },
      expect: { ...popsUp, under: { boom: 'same', mbf: 'same' } },
      contrast: {
        label: 'a switch that says “up”',
        values: { action: 119 },
        expect: { trace: { 'trap.floor': [-128, -127, '...', -68] } },
      },
    },
    {
      id: 'B20',
      label: 'Why the check must stay',
      values: { setup: 'pit', headroom: 40 },
      claim: {
        title: 'Why a “lowering” floor must still be checked',
        caption: 'A floor that would jump up stays down, because its imp would not fit under the ceiling.',
        statement:
          'A lowering floor’s jump can take it upwards, so Doom must still check that everyone fits. Boom left such jumps alone.',
        verdict: 'true',
        note: 'Without the check, this imp would be driven 16 units into the ceiling.',
      },
      expect: {
        trace: { 'trap.floor': [-128], 'imp.z': [-128] },
        facts: [[({ count }) => count('plane-undone'), 1]],
        under: { boom: 'same', mbf: 'same' },
      },
      contrast: { label: 'a ceiling at 56', values: { headroom: 56 }, expect: popsUp },
    },
  ],
} satisfies Exhibit;
