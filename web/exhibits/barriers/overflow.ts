import { cos } from '../../src/model/degrees.ts';
import type { Exhibit, MarkSpec } from '../../src/model/exhibit.ts';
import type { Facts } from '../../src/model/facts.ts';

const period = ({ length }: Facts) => 2 ** 24 / length;
const overflows = ({ rule }: Facts) => !rule('wide-intercepts');
const copy = (lap: number): MarkSpec => ({
  kind: 'line',
  from: (facts) => [lap * period(facts), -2040],
  to: (facts) => [lap * period(facts), 2040],
  concept: 'ghost',
  when: (facts) => overflows(facts) && lap * period(facts) < 10800,
});

export default {
  order: 2,
  revision: 1,
  title: 'The number wraps round',
  headline: 'A wall far behind you turns up just ahead',
  prose:
    'To place a wall, Doom multiplies its length by its distance. If the answer is too big to store, it [starts again](?overflow), as a car’s mileage counter does. So the wall seems to [repeat](ghost) across the map. Drag the player east, from one ghost to the next.',
  more: [
    ({ length }) =>
      `The number that Doom works out, in \`P_InterceptVector\`, is 256 × length × distance. Its counter starts again after 4,294,967,296. So the game cannot tell two distances apart if they differ by 16,777,216 ÷ length. For this wall, that is ${Math.round(2 ** 24 / length)} units.`,
    'Doom always believes in the nearest copy. Walk past the half-way mark, and the wall that was far behind you is suddenly ahead. Once that ghost is within a bullet’s range of 2048, the shot stops on it.',
    'The ghosts stay put as you move, and block from both sides. But a ghost stops only a shot that is in line with the real wall: the line of fire, drawn backwards, must pass between its ends.',
  ],
  verdicts: [
    {
      when: ({ count }) => count('ghost-hit'),
      bug: true,
      text: ({ shooter_x, last, heading }) =>
        `The wall is ${shooter_x} from the player, but Doom makes it ${Math.round(Math.abs(last('ghost-hit').distance * cos(heading)))}`,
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
        to: (facts) => [period(facts), -2400],
        text: (facts) => `repeats every ${Math.round(period(facts))}`,
        concept: 'ghost',
        when: overflows,
      },
    ],
  },
  ranges: {
    shooter_x: { label: 'Distance', min: 64, max: 10700 },
    length: { label: 'Length', min: 1600, max: 4080 },
    heading: { label: 'Direction', min: 0, max: 359, unit: '°' },
  },
  handles: [
    {
      kind: 'x',
      label: 'drag the player',
      value: 'shooter_x',
      at: ({ shooter_x }) => [shooter_x, 0],
      offset: [0, 30],
      grips: 'player',
    },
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
      x: { value: 'shooter_x', label: 'distance from the wall', from: 100, to: 10700, step: 50 },
    },
    { kind: 'ghosts', shooter: 'player' },
  ],
  presets: [
    {
      id: 'H2',
      label: 'A misplaced wall',
      values: { length: 2048, shooter_x: 9000, heading: 180 },
      claim: {
        title: 'Doom puts a long wall in the wrong place',
        caption: 'A shot towards a distant wall stops on a ghost of it, 8192 units from the real one.',
        statement: 'The engine gets the position of very long walls wrong.',
        verdict: 'true',
        note: 'Here the ghost stands 8192 units east of the real wall. A wall can also be [lost](#lost-wall) or [mirrored](#mirror).',
      },
      expect: {
        trace: { results: 'hit line long', 'hit.x': 8196.01, 'hit.y': -0.31 },
        bugs: ['ghost-hit'],
        facts: [
          [({ last }) => last('trace-ended').x * 65536, 537133860],
          [({ last }) => last('trace-ended').y * 65536, -20100],
        ],
        under: { boom: { trace: { results: 'hit nothing' } } },
      },
      contrast: {
        label: 'with room for huge numbers',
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
          when: ({ count }) => count('ghost-hit'),
          bug: true,
          text: ({ first }) =>
            `Doom needs ${Math.round(first('intercept').trueNumerator / 1000000)} million, but stores ${Math.round(first('intercept').numerator / 1000000)} million`,
        },
      ],
      claim: {
        title: 'The cause is a number too big to store',
        caption: 'The number that places the wall has wrapped round, so a wall behind the player is taken to be ahead.',
        statement: 'The cause is unknown.',
        verdict: 'incomplete',
        note: 'It is known. Doom multiplies the wall’s length by its distance, and the answer is too big to store. Another revision of the article points to the same code.',
      },
      expect: {
        trace: { results: 'hit line long', 'hit.x': 8187.98 },
        bugs: ['ghost-hit'],
        facts: [
          [({ first }) => first('intercept').trueNumerator, -3670016000],
          [({ first }) => first('intercept').numerator, 624951296],
          [({ first }) => first('intercept').denominator, 1073725440],
          [({ first }) => first('intercept').fraction * 65536, 38144],
        ],
      },
      contrast: {
        label: 'with room for huge numbers',
        rules: 'wide-intercepts',
        expect: { trace: { results: 'hit nothing' }, bugs: [] },
      },
    },
  ],
} satisfies Exhibit;
