import type { Exhibit } from '../../src/model/exhibit.ts';
import type { Facts } from '../../src/model/facts.ts';

const haunted = ({ rule }: Facts) => !rule('wide-intercepts') && !rule('skip-leading-zero');

export default {
  order: 5,
  revision: 1,
  title: 'A faithful copy',
  headline: 'The ghost of a step is a step',
  prose:
    'A [ghost](ghost) is an exact copy of [wall 0](?linedef), in the wrong place. Here wall 0 is only a step, 8192 units to the west, so its ghost stops only low shots. Drag the step down until the [bullet](gap) clears it.',
  more: [
    'The bullet flies 36 units above the floor. Once Doom believes that it has reached the line, it looks up the floors on the two sides, as it would for any step. If they are level, there is a ghost that stops nothing.',
    'Punches, [autoaim](?autoaim) and the use key all follow a straight line with the same code, so the ghost stops them too. If the real line is a switch, you can work it from here. Walking is tested in another way, so you walk straight through.',
  ],
  verdicts: [
    {
      when: ({ bugs, has_special, sector }) => bugs && has_special && sector('door').ceiling > 0,
      bug: true,
      text: 'It hit the ghost, and opened the door',
    },
    {
      when: ({ has_special, sector }) => has_special && sector('door').ceiling > 0,
      bug: true,
      text: 'It crossed the ghost, and opened the door',
    },
    { when: ({ bugs }) => bugs, bug: true, text: 'It was stopped by the ghost of a step' },
    {
      when: ({ word, step }) => word('attack') === 'shot' && step < 37,
      bug: false,
      text: 'The bullet cleared the ghost',
      why: ({ step }) =>
        `The ghost is ${step} high, like the real step, and the bullet flies at 36. Raise the step above that.`,
    },
    { when: ({ last }) => last('trace-ended').result === 'thing', bug: false, text: 'It reached the imp' },
    { bug: false, text: 'No ghost got in the way' },
  ],
  staging: {
    camera: [8030, -56, 8350, 56],
    side: { from: [8030, 0], to: [8350, 0], heights: [0, 128] },
    speed: 1 / 16,
    labels: [
      { text: '← the real step is far away', at: [8080, 40], concept: 'ghost' },
      { text: 'door', at: { sector: 'door' }, concept: 'mover', in: 'both', when: ({ has_special }) => has_special },
    ],
    marks: [
      {
        kind: 'box',
        from: [8192, 0, 0],
        to: ({ step }) => [8200, 0, step],
        text: ({ step }) => `ghost, ${step} high`,
        concept: 'ghost',
        in: 'side',
        when: haunted,
      },
    ],
  },
  ranges: {
    step: { label: 'Step', min: 0, max: 128 },
    shooter_x: { label: 'Player', min: 8050, max: 8190 },
  },
  handles: [
    { kind: 'height', label: 'drag the step', value: 'step', at: [8196, 0] },
    { kind: 'x', label: 'move', value: 'shooter_x', at: ({ shooter_x }) => [shooter_x, -32], grips: 'player' },
  ],
  controls: [
    {
      kind: 'choice',
      label: 'Try',
      value: 'attack',
      options: [
        ['shot', 'a shot'],
        ['punch', 'a punch'],
        ['autoaim', 'autoaim'],
        ['use', 'the use key'],
      ],
    },
    { kind: 'stepper', value: 'step' },
    { kind: 'toggle', label: 'Shooting the real step opens a door', value: 'has_special' },
  ],
  fixes: ['boom', 'skip-leading-zero', 'wide-intercepts'],
  presets: [
    {
      id: 'HX2',
      label: 'Punching a ghost',
      values: { attack: 'punch', step: 128, shooter_x: 8150, has_special: 1 },
      staging: { speed: 1 / 4, hold: 16 },
      claim: {
        title: 'You can punch a ghost, and set off its switch',
        caption: 'A punch lands on a ghost in mid-air, and opens the door that the real line controls.',
        statement: 'A ghost also stops punches, autoaim and the use key, and sets off whatever the real line would.',
        verdict: 'addition',
      },
      expect: {
        trace: { results: 'hit line long', 'hit.x': 8188, 'door.ceiling': [0, 2, '...'] },
        bugs: ['ghost-hit'],
        sweeps: [{ value: 'shooter_x', from: 8125, to: 8131, holds: [[8129, 8131]] }],
        under: { boom: { trace: { 'door.ceiling': [0] }, bugs: [] } },
      },
      contrast: {
        label: 'out of punching range',
        values: { shooter_x: 8120 },
        expect: { trace: { results: 'hit nothing', 'door.ceiling': [0] }, bugs: [] },
      },
    },
    {
      id: 'HX3',
      label: 'Over the step',
      claim: {
        title: 'A step’s ghost is only as high as the step',
        caption: 'Seen from the side, a bullet stops on the ghost of a step 64 units high.',
        statement: 'The ghost of a step or a window has the same opening as the real one.',
        verdict: 'addition',
      },
      expect: {
        trace: { results: 'hit line long', 'hit.x': 8188, 'imp.health': 60 },
        bugs: ['ghost-hit'],
        sweeps: [{ value: 'step', from: 30, to: 42, holds: [[37, 42]] }],
        under: { boom: { trace: { results: 'hit thing imp' } } },
      },
      contrast: {
        label: 'a step 32 high',
        values: { step: 32 },
        expect: { trace: { results: 'hit thing imp', 'imp.health': 50 }, bugs: [] },
      },
    },
    {
      id: 'aim',
      label: 'Autoaim',
      values: { attack: 'autoaim', step: 128 },
      expect: { trace: { results: 'autoaim line long' }, under: { boom: { trace: { results: 'autoaim thing imp' } } } },
    },
    {
      id: 'use',
      label: 'The use key',
      values: { attack: 'use', step: 128, shooter_x: 8150 },
      expect: { trace: { results: 'use line long' }, under: { boom: { trace: { results: 'use nothing' } } } },
    },
  ],
} satisfies Exhibit;
