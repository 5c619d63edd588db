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
  headline: 'A door blocked on its last step stays ajar',
  prose: ({ speed }) =>
    `The [door](mover) rises in steps of ${speed} units, which nothing can stop. A shorter last step takes it to its [goal](gap), and the stuck [imp](thing) can block that one. Doom then counts the door as open. Drag the goal until the full steps land on it exactly.`,
  more: [
    'After the last step, `T_MovePlane` reports that the door has arrived, even if it has just put the door back. So nothing ever finishes the job, and the door stays a little low. A lift that stops short of the bottom keeps trying to go down, and never comes up.',
    'Boom leaves the last step as it was, except that the imp must touch the door. The rules menu has a cure that none of these ports uses: “Allow a roomier last step” lets it through whenever it makes more room.',
  ],
  subject: { thing: 'imp', sector: 'door' },
  verdicts: [
    {
      when: ({ word, bugs }) => word('part') === 'floor' && bugs,
      bug: true,
      text: 'The imp stops the floor’s very first step',
    },
    {
      when: ({ word }) => word('part') === 'floor',
      bug: false,
      text: ({ sector }) => `The floor goes down to ${sector('door').floor}`,
    },
    {
      when: ({ bugs }) => bugs,
      bug: true,
      text: ({ sector, target }) =>
        `The door stops at ${sector('door').ceiling}, which is ${target - sector('door').ceiling} short of its goal`,
    },
    {
      when: ({ sector, target, word }) => sector('door').ceiling === target && word('killed') === 'before',
      bug: false,
      text: ({ target }) => `The door opens all the way, to ${target}`,
      why: 'The imp is dead, and a corpse never blocks anything. Leave it alive.',
    },
    {
      when: ({ sector, target, headroom, speed }) =>
        sector('door').ceiling === target && headroom < 56 && (target - 10) % speed === 0,
      bug: false,
      text: ({ target }) => `The door opens all the way, to ${target}`,
      why: ({ speed }) =>
        `Full steps of ${speed} land exactly on the goal, and those cannot be blocked. Make the last step a short one.`,
    },
    {
      when: ({ sector, target }) => sector('door').ceiling === target,
      bug: false,
      text: ({ target, last }) => `The door reaches ${target}, and finishes on tic ${last('plane-moved').tic}`,
    },
  ],
  staging: {
    camera: [104, 52, 440, 172],
    side: { from: [112, 112], to: [432, 112], heights: [-8, 76] },
    speed: 1 / 10,
    hold: ({ arrival }) => arrival,
    labels: [
      { text: 'door', at: { sector: 'door' }, concept: 'mover' },
      { text: 'imp', at: { thing: 'imp' }, concept: 'thing' },
    ],
    marks: [
      {
        kind: 'line',
        in: 'side',
        from: ({ target }) => [168, 112, target],
        to: ({ target }) => [284, 112, target],
        concept: 'gap',
        when: ({ word }) => word('part') === 'ceiling',
      },
    ],
  },
  ranges: { target: { label: 'Goal', min: 11, max: 74 }, speed: { label: 'Speed', min: 1, max: 8 } },
  words: { headroom: 'Closet {} high', part: { floor: 'The floor sinks', ceiling: 'The ceiling rises' } },
  handles: [
    {
      kind: 'height',
      label: 'drag the goal',
      value: 'target',
      at: [284, 112],
      when: ({ word }) => word('part') === 'ceiling',
    },
  ],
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
  charts: [{ kind: 'values', x: { value: 'target', label: 'Goal', from: 11, to: 74 } }],
  presets: [
    {
      id: 'B11',
      label: 'Steady steps',
      values: { speed: 2, target: 16, headroom: 64 },
      claim: {
        title: 'A door moves in equal steps',
        caption: 'A door rises from 10 to 16 in steps of 2, and lands exactly on its goal.',
        statement:
          'A floor or ceiling moves by the same amount every [tic](?tic), until it lands on its goal or needs a shorter last step.',
        verdict: 'incomplete',
        note: 'Landing does not finish the move. This door is at 16 on tic 5, and takes a last step of no length on tic 6.',
      },
      expect: { ...lands, under: { boom: 'same', mbf: 'same' } },
      contrast: { label: 'a goal of 15', values: { target: 15 }, expect: jumps },
    },
    {
      id: 'B12',
      label: 'The short last step',
      values: { speed: 2, target: 15, headroom: 64 },
      claim: {
        title: 'The last step is cut short',
        caption: 'A door rises by 2 at a time, and then by only 1 to reach its goal of 15.',
        statement: 'When a full step would pass the goal, the floor or ceiling jumps straight to the goal and stops.',
        verdict: 'true',
        note: 'With nobody stuck, this door goes 10, 12, 14, 15. The article calls the last step a snap.',
      },
      expect: { ...jumps, under: { boom: 'same', mbf: 'same' } },
      contrast: { label: 'a goal of 16', values: { target: 16 }, expect: lands },
    },
    {
      id: 'B15',
      label: 'Rising ceilings are free',
      values: { speed: 2, target: 16 },
      claim: {
        title: 'Nothing stops a steadily rising ceiling',
        caption: 'A door opens fully in equal steps, although an imp is stuck nearby.',
        statement: 'A ceiling that rises by steady steps cannot be blocked.',
        verdict: 'true',
        note: 'Doom still finds the imp stuck after every step, but here it ignores the answer.',
      },
      expect: {
        ...lands,
        facts: [[({ last }) => last('thing-squeezed').result, 'blocks']],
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
        title: 'The door sticks one unit from the top',
        caption: 'A door rises from 10 to 14, and a stuck imp blocks its last step to 15.',
        statement: 'A ceiling at 10, rising by 2 towards 15, passes 12 and 14 freely and then sticks.',
        verdict: 'imprecise',
        note: 'The numbers are right, but the door is not waiting at 14 for the way to clear. It has finished.',
      },
      expect: {
        ...short,
        facts: [[({ last }) => last('plane-moved').tic, 5]],
        under: { boom: jumps, mbf: jumps, 'boom+no-touch-lists': 'same' },
      },
      contrast: { label: 'a goal of 16', values: { target: 16 }, expect: lands },
    },
    {
      id: 'BX1',
      label: 'Too late to help',
      values: { killed: 'after' },
      staging: { hold: ({ end }) => end },
      claim: {
        title: 'Killing the monster comes too late',
        caption: 'The imp that blocked the door’s last step is dead, and the door is still short of its goal.',
        statement:
          'A blocked last step is put back, yet counts as arriving. Killing the monster afterwards changes nothing.',
        verdict: 'addition',
        note: 'A floor that moves [in a single jump](#floor-trap/B20) loses its whole move, and a switch that works only once is used up.',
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
