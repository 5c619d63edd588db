import type { Exhibit } from '../../src/model/exhibit.ts';

const haunted = "!rule('wide-intercepts') & !rule('skip-leading-zero')";

export default {
  order: 5,
  revision: 1,
  title: 'A faithful copy',
  headline: 'The ghost of a step is a step',
  prose:
    'Only the distance is wrong. Everything else comes from the real line, 8192 units to the west. Here that line is a step, so its [ghost](ghost) stops only low shots. Drag the step down until the [bullet](gap?hitscan) clears it.',
  more: [
    'The bullet flies 36 above the floor. Having “reached” the line, the engine looks up the floors on its two sides, as it would for any step. If they are level, there is a ghost that stops nothing.',
    'Punches, [autoaim](?autoaim) and the use key all trace a ray with the same code, so the ghost stops them too. If the real line is a switch, you can work it from here. Walking is tested another way, and you pass straight through.',
  ],
  verdicts: [
    { when: 'bugs & has_special & door.ceiling>0', bug: true, text: 'It hit the ghost, and set off the real line' },
    { when: 'has_special & door.ceiling>0', bug: true, text: 'It crossed the ghost, and set off the real line' },
    { when: 'bugs', bug: true, text: 'Stopped by the ghost of a step' },
    { when: "trace_ended.result='thing'", bug: false, text: 'It reached the imp' },
    { when: 1, bug: false, text: 'No ghost got in the way' },
  ],
  staging: {
    camera: [8030, -56, 8350, 56],
    side: { from: [8030, 0], to: [8350, 0], heights: [0, 128] },
    speed: 1 / 16,
    labels: [
      { text: '← linedef 0, at x = 0', at: [8080, 40], concept: 'ghost' },
      { text: 'door', at: { sector: 'door' }, concept: 'mover', in: 'both', when: 'has_special' },
    ],
    marks: [
      {
        kind: 'box',
        from: [8192, 0, 0],
        to: [8200, 0, 'step'],
        text: 'ghost, {step} high',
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
    { kind: 'x', label: 'move', value: 'shooter_x', at: ['shooter_x', -32], grips: 'player' },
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
    { kind: 'toggle', label: 'Shooting the line opens a door', value: 'has_special' },
  ],
  fixes: ['boom', 'skip-leading-zero', 'wide-intercepts'],
  presets: [
    {
      id: 'HX2',
      label: 'Punching a ghost',
      values: { attack: 'punch', step: 128, shooter_x: 8150, has_special: 1 },
      staging: { speed: 1 / 4, hold: 16 },
      claim: {
        statement: 'A ghost also stops punches, autoaim and the use key, and sets off the real line’s special.',
        verdict: 'addition',
      },
      expect: {
        trace: { results: 'hit line long', 'hit.x': 8188, 'door.ceiling': [0, 2, '...'] },
        bugs: ['ghost-hit'],
        sweeps: [{ value: 'shooter_x', from: 8125, to: 8131, holds: [[8129, 8131]] }],
        under: { boom: { trace: { 'door.ceiling': [0] }, bugs: [] } },
      },
      contrast: {
        label: 'from over 64 away',
        values: { shooter_x: 8120 },
        expect: { trace: { results: 'hit nothing', 'door.ceiling': [0] }, bugs: [] },
      },
    },
    {
      id: 'HX3',
      label: 'Over the step',
      claim: {
        statement: 'The ghost of a two-sided line has the same opening as the real one.',
        verdict: 'addition',
      },
      expect: {
        trace: { results: 'hit line long', 'hit.x': 8188, 'imp.health': 60 },
        bugs: ['ghost-hit'],
        sweeps: [{ value: 'step', from: 30, to: 42, holds: [[37, 42]] }],
        under: { boom: { trace: { results: 'hit thing imp' } } },
      },
      contrast: {
        label: 'a step of 32',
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
