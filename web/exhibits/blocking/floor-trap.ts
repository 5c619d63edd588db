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
    'Doom moves the [floor](mover) one step, then asks if the [imp](thing) fits. One step is not enough, so the floor goes back up and the next tic starts from the same place. Drag the ceiling up: the trap opens while the imp is still a unit too tall.',
  more: [
    'The test comes after the step, so a floor can free an actor that is too tall by no more than the floor’s speed. A floor that moves in one jump can free one from any depth.',
    'Mappers get such a jump by naming a target on the wrong side. Told to go *down* to a height above it, a floor finds that it is already past the target, and jumps there. That is how monsters pop out of the ground.',
  ],
  subject: { sector: 'trap' },
  verdicts: [
    { when: "setup='pit' & trap.floor=-128", bug: false, text: 'The imp would not fit up there, so the pit stays' },
    {
      when: "setup='pit' & at(5, trap.floor)=0",
      bug: true,
      text: 'Told to go down, the floor rose 128 units in one tic',
    },
    { when: "setup='pit'", bug: false, text: 'The floor rises one unit a tic' },
    { when: "setup='pair' & bugs & trap.floor<48", bug: true, text: 'The platform waits until the trap frees the imp' },
    { when: "setup='pair' & bugs", bug: true, text: 'The imp jams both floors' },
    { when: 'bugs', bug: true, text: 'Jammed: the step makes {wrong_block.gap} units of room, not 56' },
    { when: 'trap.floor<48', bug: false, text: 'The floor goes down to {trap.floor}' },
  ],
  staging: {
    camera: [36, 20, 508, 204],
    side: { from: [48, 112], to: [496, 112], heights: ["setup='pit' ? -128 : 0", "setup='pit' ? 88 : 136"] },
    speed: 1 / 2,
    hold: 24,
    labels: [
      { text: "{setup='pit' ? 'pit' : 'trap'}", at: [336, 162], concept: 'mover' },
      { text: 'platform', at: { sector: 'platform' }, concept: 'mover' },
    ],
  },
  ranges: { headroom: { label: 'Headroom', min: 8, max: 80 }, drop: { label: 'Drop', min: 1, max: 48 } },
  handles: [
    {
      kind: 'height',
      label: 'drag the ceiling',
      value: 'headroom',
      at: [408, 112],
      z: "headroom+(setup='pit' ? 0 : 48)",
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
    { kind: 'stepper', value: 'drop', when: "setup='instant'" },
  ],
  fixes: ['boom', 'unblockable-descent'],
  charts: [{ kind: 'heights', thing: 'imp', sectors: ['trap'], ceilings: ['trap'] }],
  presets: [
    {
      id: 'B14',
      label: 'Standing on it',
      claim: {
        statement: 'A descending floor is blocked by a stuck actor that stands on it.',
        verdict: 'incomplete',
        note: 'It need not stand on it: [near is enough](#stuck-imp/B21). The floor tries again every tic.',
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
        statement: 'Boom removes the check from descending floors.',
        verdict: 'true',
        note: 'From their steady steps only: [a jump](#floor-trap/B31) can still be blocked. MBF’s `comp_floors` option brings the check back.',
      },
      expect: { ...lowers, under: { mbf: 'same', 'mbf+no-unblockable-descent': jams } },
      contrast: { label: 'vanilla', rules: 'vanilla', expect: jams },
    },
    {
      id: 'B17',
      label: 'Arrival, MAP32',
      values: { imps: 3, headroom: 32 },
      claim: {
        statement:
          'In the first release of Arrival’s MAP32, Dad Bod, monsters start stuck in a floor trap, which then cannot descend.',
        verdict: 'pattern',
        note: 'We rebuilt the pattern from the article’s account, not from the map.',
      },
      expect: { ...jams, facts: { bugs: 3 }, under: { boom: lowers, mbf: lowers } },
      contrast: { label: 'no monsters', values: { imps: 0 }, expect: lowers },
    },
    {
      id: 'B30',
      label: 'One step frees them all',
      values: { setup: 'pair', headroom: 55 },
      staging: { hold: 10 },
      claim: {
        statement:
          'An actor one unit too tall for its sector blocks others nearby, yet its own floor can descend and free them all.',
        verdict: 'true',
        note: 'The platform is started on tic 2, and waits for the trap, which is started on tic 12.',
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
        statement: 'A floor that moves instantly can free an actor however deeply it is stuck.',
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
        statement: 'A “lowering” floor whose target is above it rises at once. Mappers use this to pop monsters up.',
        verdict: 'true',
        note: 'Line type 19 lowers a floor to its highest neighbour, which here is 128 units above it.',
      },
      expect: { ...popsUp, under: { boom: 'same', mbf: 'same' } },
      contrast: {
        label: 'type 119, which raises it',
        values: { action: 119 },
        expect: { trace: { 'trap.floor': [-128, -127, '...', -68] } },
      },
    },
    {
      id: 'B20',
      label: 'Why the check must stay',
      values: { setup: 'pit', headroom: 40 },
      claim: {
        statement:
          'A lowering floor’s jump can move it up, so its check cannot simply be deleted. Boom left the jumps alone.',
        verdict: 'true',
        note: 'Without the check, this imp would be driven 16 units into the ceiling.',
      },
      expect: {
        trace: { 'trap.floor': [-128], 'imp.z': [-128] },
        facts: { "count('plane-undone')": 1 },
        under: { boom: 'same', mbf: 'same' },
      },
      contrast: { label: 'a ceiling at 56', values: { headroom: 56 }, expect: popsUp },
    },
  ],
} satisfies Exhibit;
