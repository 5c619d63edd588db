import type { HandleSpec, LabelSpec, MarkSpec, Staging } from '../../src/model/exhibit.ts';
import type { Facts } from '../../src/model/facts.ts';
import type { Outcome, Story } from '../../src/model/story.ts';

const dragYou: HandleSpec = {
  kind: 'x',
  label: 'drag yourself',
  value: 'player_x',
  at: ({ player_x }) => [player_x, 96],
  z: 78,
};
const you: LabelSpec = { text: 'you', at: { thing: 'player' }, in: 'both', concept: 'player' };
const corpse: LabelSpec = { text: 'corpse', at: { thing: 'corpse' }, in: 'both', concept: 'thing' };
const ledge: LabelSpec = { text: 'ledge', at: [302, 96], z: 36, in: 'both', concept: 'ledge' };
const crusher: LabelSpec = {
  text: 'crusher',
  at: [388, 96],
  z: ({ sector }) => sector('crusher').ceiling + 12,
  in: 'both',
  concept: 'mover',
};

const isUp = ({ thing }: Facts) => thing('corpse').z > 0;
const wasHere: LabelSpec = {
  text: 'was here',
  at: ({ corpse_x }) => [corpse_x + 22, 96],
  z: 57,
  in: 'side',
  concept: 'thing',
  when: (facts) => facts.count('flicker') && !isUp(facts),
};
const centreLine: MarkSpec = {
  kind: 'line',
  from: ({ corpse_x, thing }) => [corpse_x, 96, thing('corpse').z],
  to: ({ corpse_x, sector, thing }) => [corpse_x, 96, corpse_x > sector('ledge').west ? thing('corpse').z : 0],
  in: 'side',
  concept: 'gap',
};
const searched: Staging = { withoutIncidents: true, hold: 30, marks: [centreLine] };
const search: Outcome[][] = [
  [{ text: 'First guess: the floor under its centre.' }],
  [
    { when: isUp, text: 'Is anyone touching it? No, so go on.' },
    { bug: true, text: 'Is anyone touching it? Yes, so stop.' },
  ],
  [
    { when: isUp, bug: false, text: 'Is a ledge under its box? Yes, use that.' },
    { isSkipped: true, text: 'Is a ledge under its box?' },
  ],
];

const flickers = ({ count }: Facts) => count('flicker');
const blinksOrNot: Outcome[] = [
  { when: flickers, bug: true, text: 'The corpse drops at your touch, and jumps back as you leave.' },
  { bug: false, text: 'The corpse lies still. Walk up to the ledge to touch it.' },
];

export default {
  revision: 1,
  subject: { thing: 'corpse', sector: 'crusher' },
  fixes: ['boom'],
  staging: {
    camera: [120, 44, 440, 148],
    side: { from: [130, 96], to: [430, 96], heights: [-6, 120], alone: true },
    speed: 1 / 2,
    hold: ({ first }) => first('flicker').tic || 20,
    ownLabelsOnly: true,
    labels: [you, corpse, ledge, crusher, wasHere],
    eye: { at: [222, -40], facing: 76 },
  },
  ranges: {
    corpse_x: { label: 'Corpse', min: 216, max: 300 },
    player_x: { label: 'You', min: 140, max: 238 },
  },
  steps: [
    {
      id: 'bug',
      headline: 'A corpse blinks up and down',
      prose:
        'A dead imp lies on the edge of a ledge, near a moving [crusher](mover). Walk up to the corpse, and it is suddenly on the floor. Walk away, and it is back on the ledge. Why?',
      description: 'You walk to and fro beside a ledge with a corpse on its edge. Beyond it a ceiling comes down.',
      beside: 'game',
      staging: { labels: [corpse, ledge, crusher, wasHere] },
      handles: [{ kind: 'walk', label: 'drag yourself', z: 78 }],
      verdicts: blinksOrNot,
    },
    {
      id: 'edge',
      headline: 'It hangs on by the edge of its box',
      prose:
        'To Doom, every object is an unseen [box](thing), which rests on the highest floor under any part of it. This corpse’s [centre](gap) is out over the drop.',
      description: 'Close up: the corpse’s box rests on the ledge by one end. Its centre is over the low floor.',
      isStill: true,
      values: { walking: 0 },
      staging: {
        withoutIncidents: true,
        side: { from: [180, 96], to: [340, 96], heights: [-6, 100], alone: true },
        labels: [
          ledge,
          { text: 'centre', at: ({ corpse_x }) => [corpse_x - 20, 96], z: 22, in: 'side', concept: 'gap', when: isUp },
        ],
        marks: [centreLine],
      },
      handles: [
        {
          kind: 'x',
          label: 'drag the corpse',
          value: 'corpse_x',
          at: ({ corpse_x }) => [corpse_x, 96],
          z: ({ thing }) => thing('corpse').z + 32,
        },
      ],
      verdicts: [
        { when: (facts) => !isUp(facts), text: 'Its box is clear of the ledge, so it lies on the low floor.' },
        {
          when: ({ corpse_x, sector }) => corpse_x > sector('ledge').west,
          text: 'All of it rests safely on the ledge.',
        },
        { text: 'One end of its box is on the ledge, and that holds it up.' },
      ],
    },
    {
      id: 'search',
      headline: 'Doom keeps placing it afresh',
      prose:
        'While a floor or ceiling such as this [crusher](mover) is moving close to the corpse, Doom searches again and again for the place where it should rest. The search has three parts.',
      description:
        'Doom starts with the floor under the corpse’s centre, then looks for anyone touching it, and last looks for ledges.',
      isStill: true,
      values: { walking: 0 },
      checklist: search,
      staging: searched,
      verdicts: [{ when: isUp, bug: false, text: 'The last part finds the ledge, so the corpse stays on it.' }],
    },
    {
      id: 'stop',
      headline: 'Your touch cuts the search short',
      prose:
        'The same search is used for walking monsters, so it gives up if anyone is in the way. If [your box](player) touches the corpse’s, the first guess is all that Doom has.',
      description: 'You stand against the corpse. The search ends before its last part.',
      isStill: true,
      values: { walking: 0, player_x: 216 },
      checklist: search,
      staging: searched,
      handles: [dragYou],
      verdicts: [
        { when: isUp, bug: false, text: 'You are clear of it, so the ledge is found again.' },
        { bug: true, text: 'The ledge is never seen, so the corpse drops to the floor.' },
      ],
    },
    {
      id: 'blink',
      headline: 'Come and go, and it flickers',
      prose:
        'So the corpse drops whenever you arrive, and goes back up whenever you leave. Switch the [crusher](mover) off, and Doom stops searching, so the corpse stays where it is.',
      description: 'You walk to and fro again, with the crusher on or off.',
      controls: [{ kind: 'toggle', label: 'Crusher on', value: 'running' }],
      verdicts: [blinksOrNot[0], { bug: false, text: 'Nothing is moving nearby, so the corpse lies still.' }],
    },
    {
      id: 'ports',
      headline: 'Newer Dooms mend it',
      prose:
        'Fans have made updated versions of Doom, called ports. In one named Boom, and those built on it, your touch no longer cuts the search short.',
      description: 'The same walk, in the original game and in a port.',
      compare: { rules: 'boom' },
      ports: [
        ['boom', 'Boom'],
        ['mbf', 'MBF'],
        ['mbf21', 'MBF21'],
      ],
      staging: {
        side: { from: [130, 96], to: [430, 96], heights: [-6, 128], alone: true },
        withoutIncidents: true,
        labels: [you, corpse, crusher],
      },
      verdicts: [
        { when: flickers, bug: true, text: 'The corpse blinks up and down.' },
        { when: isUp, bug: false, text: 'The corpse lies still on the ledge.' },
        { bug: false, text: 'The corpse slides off the ledge once, and lies still.' },
      ],
    },
    {
      id: 'where',
      headline: 'Where you can meet it',
      prose:
        'It can happen in any map, near a crusher as here or [beside a moving lift](#lift-edge). A passing monster makes a corpse blink too. It does no harm.',
      description: 'The same ledge as at the start.',
      beside: 'game',
      staging: { labels: [corpse, ledge, crusher, wasHere] },
      handles: [{ kind: 'walk', label: 'drag yourself', z: 78 }],
      verdicts: blinksOrNot,
    },
  ],
} satisfies Story;
