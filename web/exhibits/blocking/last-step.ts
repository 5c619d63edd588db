import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Outcome } from '../../src/model/expectation.ts';

const short: Outcome = {
  trace: { 'door.ceiling': [10, 12, 14], 'door.mover': ['ok', 'pastdest'] },
  bugs: ['wrong-block'],
};
const jumps: Outcome = { trace: { 'door.ceiling': [10, 12, 14, 15], 'door.mover@5': 'pastdest' }, bugs: [] };
const lands: Outcome = {
  trace: { 'door.ceiling@5': [10, 12, 14, 16], 'door.mover@5': ['ok'], 'door.mover@6': 'pastdest' },
  bugs: [],
};
const opens: Outcome = { trace: { 'door.ceiling': [10, 18, 26, 34, 42, 49] }, bugs: [] };

export default {
  order: 4,
  revision: 1,
  title: 'The last step',
  headline: 'Blocked on its last step, a door believes it has arrived',
  prose:
    'The [door](mover) rises {speed} units a tic, and nothing can stop that. But when less than a full step is left it jumps to its [target](gap), and the stuck [imp](thing) can undo a jump. Drag the target until the steps land on it exactly.',
  more: [
    '`T_MovePlane` answers “arrived” after a jump whether or not it took the jump back. The mover is then thrown away, so nothing ever finishes the job. A door stays a little low. A lift that stops short of its bottom keeps trying to go down, and never comes up.',
    'Boom leaves jumps as they were: it only requires the imp to touch the door. The rules menu has a cure that no port here uses: *directed snaps* lets a jump through if it makes more room.',
  ],
  subject: { thing: 'imp', sector: 'door' },
  verdicts: [
    { when: "part='floor' & bugs", bug: true, text: 'The imp stops the floor’s very first step' },
    { when: "part='floor'", bug: false, text: 'The floor goes down to {door.floor}' },
    { when: 'bugs', bug: true, text: 'The door stops at {door.ceiling}, {target-door.ceiling} short of its target' },
    {
      when: 'door.ceiling=target',
      bug: false,
      text: 'The door reaches {target} and finishes on tic {plane_moved.tic}',
    },
  ],
  staging: {
    camera: [104, 52, 440, 172],
    side: { from: [112, 112], to: [432, 112], heights: [-8, 76] },
    speed: 1 / 10,
    hold: 'arrival',
    labels: [
      { text: 'door', at: { sector: 'door' }, concept: 'mover' },
      { text: 'imp', at: { thing: 'imp' }, concept: 'thing' },
    ],
    marks: [
      {
        kind: 'line',
        in: 'side',
        from: [168, 112, 'target'],
        to: [284, 112, 'target'],
        concept: 'gap',
        when: "part='ceiling'",
      },
    ],
  },
  ranges: { target: { label: 'Target', min: 11, max: 74 }, speed: { label: 'Speed', min: 1, max: 8 } },
  handles: [{ kind: 'height', label: 'drag the target', value: 'target', at: [284, 112], when: "part='ceiling'" }],
  controls: [
    { kind: 'stepper', value: 'target' },
    { kind: 'stepper', value: 'speed' },
    {
      kind: 'choice',
      label: 'Kill the imp',
      value: 'killed',
      options: [
        ['never', 'Never'],
        ['before', 'Beforehand'],
        ['after', 'Afterwards'],
      ],
    },
  ],
  fixes: ['directed-snaps', 'boom'],
  charts: [{ kind: 'values', x: { value: 'target', label: 'Target', from: 11, to: 74 } }],
  presets: [
    {
      id: 'B11',
      label: 'Steady steps',
      values: { speed: 2, target: 16, headroom: 64 },
      claim: {
        statement: 'A plane advances by its speed each tic, until it lands on its target or needs a jump.',
        verdict: 'incomplete',
        note: 'Landing does not finish it. This door is at 16 on tic 5, and makes a jump of no length on tic 6.',
      },
      expect: { ...lands, under: { boom: 'same', mbf: 'same' } },
      contrast: { label: 'a target of 15', values: { target: 15 }, expect: jumps },
    },
    {
      id: 'B12',
      label: 'The jump',
      values: { speed: 2, target: 15, headroom: 64 },
      claim: {
        statement: 'When the next step would pass the target, the plane jumps to the target and stops.',
        verdict: 'true',
        note: 'With nobody stuck: 10, 12, 14, 15. This jump is also called a snap.',
      },
      expect: { ...jumps, under: { boom: 'same', mbf: 'same' } },
      contrast: { label: 'a target of 16', values: { target: 16 }, expect: lands },
    },
    {
      id: 'B15',
      label: 'Rising ceilings are free',
      values: { speed: 2, target: 16 },
      claim: {
        statement: 'A ceiling that rises by steady steps cannot be blocked.',
        verdict: 'true',
        note: 'The imp is still examined and found stuck on every tic. The answer is ignored.',
      },
      expect: {
        ...lands,
        facts: { 'thing_squeezed.result': 'blocks' },
        under: { 'boom+no-touch-lists': 'same', mbf: 'same' },
      },
      contrast: {
        label: 'lower the floor instead',
        values: { part: 'floor' },
        expect: { trace: { 'door.floor': [0], 'door.mover': ['crushed'] }, bugs: ['wrong-block'] },
      },
    },
    {
      id: 'B19',
      label: '10, 12, 14, stuck',
      values: { speed: 2, target: 15 },
      claim: {
        statement: 'A ceiling at 10, rising by 2 towards 15, passes 12 and 14 freely and then sticks.',
        verdict: 'imprecise',
        note: 'The numbers are right, but it is not waiting at 14 for the way to clear. It has finished.',
      },
      expect: {
        ...short,
        facts: { 'plane_moved.tic': 5 },
        under: { boom: jumps, mbf: jumps, 'boom+no-touch-lists': 'same' },
      },
      contrast: { label: 'a target of 16', values: { target: 16 }, expect: lands },
    },
    {
      id: 'BX1',
      label: 'Too late to help',
      values: { killed: 'after' },
      staging: { hold: 'end' },
      claim: {
        statement: 'A blocked jump is undone, yet counts as arriving. Killing the monster afterwards changes nothing.',
        verdict: 'addition',
        note: 'A floor that moves [in a single jump](#floor-trap/B20) loses the whole move, and a one-shot trigger is spent.',
      },
      expect: {
        trace: { 'door.ceiling': [10, 18, 26, 34, 42], 'imp.state': ['alive', 'corpse'], 'door.mover': 'pastdest' },
        bugs: ['wrong-block'],
        under: { boom: opens, mbf: opens, 'boom+no-touch-lists': 'same' },
      },
      contrast: { label: 'kill it first', values: { killed: 'before' }, expect: opens },
    },
  ],
} satisfies Exhibit;
