import type { Exhibit, MarkSpec } from '../../src/model/exhibit.ts';

const period = '16777216/length';
const overflows = "!rule('wide-intercepts')";
const copy = (lap: number): MarkSpec => ({
  kind: 'line',
  from: [`${lap}*${period}`, -2040],
  to: [`${lap}*${period}`, 2040],
  concept: 'ghost',
  when: `${overflows} & ${lap}*${period}<10800`,
});

export default {
  order: 2,
  revision: 1,
  title: 'The sum wraps round',
  headline: 'Far behind wraps round to just ahead',
  prose:
    'To place a wall, Doom multiplies its length by its distance, in 32 bits. Like a mileage counter, the answer [rolls over](?overflow), so the wall seems to [repeat](ghost) across the map. Drag the player east, from one copy to the next.',
  more: [
    '`P_InterceptVector` works out 256 × length × distance. A 32-bit number starts again after 4,294,967,296, so the engine cannot tell two distances apart if they differ by 16,777,216 ÷ length. For this wall, that is {round(16777216/length)} units.',
    'It always believes in the nearest copy. Walk past the half-way mark, and the wall that was far behind you is suddenly ahead. Once that copy is within a bullet’s range of 2048, the shot stops on it.',
    'The copies stay put as you move, and block from both sides. But they are only as wide as the real wall’s shadow: the line of fire, drawn backwards, must pass between its ends.',
  ],
  verdicts: [
    {
      when: "count('ghost_hit')",
      bug: true,
      text: 'A wall {shooter_x} away is taken to be {round(abs(ghost_hit.distance*cos(heading)))} away',
    },
  ],
  staging: {
    camera: [-300, -3000, 11000, 2300],
    speed: 1 / 16,
    labels: [{ text: 'the real wall', at: { line: 'long' }, concept: 'ghost' }],
    marks: [
      copy(1),
      copy(2),
      {
        kind: 'span',
        from: [0, -2400],
        to: [period, -2400],
        text: `one lap: {round(${period})}`,
        concept: 'ghost',
        when: overflows,
      },
    ],
  },
  ranges: {
    shooter_x: { label: 'Distance', min: 64, max: 10700 },
    length: { label: 'Length', min: 1600, max: 4080 },
    heading: { label: 'Heading', min: 0, max: 359, unit: '°' },
  },
  handles: [
    { kind: 'x', label: 'drag the player', value: 'shooter_x', at: ['shooter_x', 0], offset: [0, 30], grips: 'player' },
  ],
  controls: [
    { kind: 'stepper', value: 'shooter_x' },
    { kind: 'stepper', value: 'length' },
    { kind: 'stepper', value: 'heading' },
  ],
  fixes: ['wide-intercepts', 'mbf21'],
  charts: [
    {
      kind: 'values',
      title: 'Every place to stand',
      x: { value: 'shooter_x', label: 'distance', from: 100, to: 10700, step: 50 },
    },
    { kind: 'ghosts', shooter: 'player' },
  ],
  presets: [
    {
      id: 'H2',
      label: 'A misplaced wall',
      values: { length: 2048, shooter_x: 9000, heading: 180 },
      claim: {
        statement: 'The engine gets the position of very long walls wrong.',
        verdict: 'true',
        note: 'Here a wall at x = 0 is copied to 8192. A wall can also be [lost](#lost-wall) or [mirrored](#mirror).',
      },
      expect: {
        trace: { results: 'hit line long', 'hit.x': 8196.01, 'hit.y': -0.31 },
        bugs: ['ghost-hit'],
        facts: { 'trace_ended.x*65536': 537133860, 'trace_ended.y*65536': -20100 },
        under: { boom: { trace: { results: 'hit nothing' } } },
      },
      contrast: {
        label: 'the sum in 64 bits',
        rules: 'wide-intercepts',
        expect: { trace: { results: 'hit nothing' }, bugs: [] },
      },
    },
    {
      id: 'H4',
      label: 'The cause',
      values: { length: 2048, shooter_x: 7000 },
      verdicts: [
        {
          when: "count('ghost_hit')",
          bug: true,
          text: '{round(first_intercept.trueNumerator/1000000)} million wraps to {round(first_intercept.numerator/1000000)} million',
        },
      ],
      claim: {
        statement: 'The cause is unknown.',
        verdict: 'incomplete',
        note: 'It is known: a product overflows in `P_InterceptVector`. Another revision of the article names that function too.',
      },
      expect: {
        trace: { results: 'hit line long', 'hit.x': 8187.98 },
        bugs: ['ghost-hit'],
        facts: {
          'first_intercept.trueNumerator': -3670016000,
          'first_intercept.numerator': 624951296,
          'first_intercept.denominator': 1073725440,
          'first_intercept.fraction*65536': 38144,
        },
      },
      contrast: {
        label: 'the sum in 64 bits',
        rules: 'wide-intercepts',
        expect: { trace: { results: 'hit nothing' }, bugs: [] },
      },
    },
  ],
} satisfies Exhibit;
