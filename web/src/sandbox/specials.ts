/** Doom's line types that move something, as a map editor lists them. core/sim/specials/specials.c is what runs them. */

/** How a line is set off, and whether it works once or repeatedly. */
export const triggers = {
  S1: 'a switch that works once',
  SR: 'a switch that works again and again',
  W1: 'a line to walk over, which works once',
  WR: 'a line to walk over, which works again and again',
  G1: 'a line to shoot, which works once',
  GR: 'a line to shoot, which works again and again',
  D1: 'a door to press, which works once',
  DR: 'a door to press, which works again and again',
};
export type Trigger = keyof typeof triggers;

type Effect = [does: string, types: Partial<Record<Trigger, number>>];

const effects: Record<string, Effect[]> = {
  Lifts: [
    ['Lift goes down and up', { S1: 21, SR: 62, W1: 10, WR: 88 }],
    ['Fast lift goes down and up', { S1: 122, SR: 123, W1: 121, WR: 120 }],
    ['Lift runs for ever', { W1: 53, WR: 87 }],
    ['Lift stops', { W1: 54, WR: 89 }],
  ],
  'Doors, pressed by hand': [
    ['Door opens and closes', { DR: 1 }],
    ['Door opens and stays', { D1: 31 }],
    ['Fast door opens and closes', { DR: 117 }],
    ['Fast door opens and stays', { D1: 118 }],
    ['Blue key door', { D1: 32, DR: 26 }],
    ['Red key door', { D1: 33, DR: 28 }],
    ['Yellow key door', { D1: 34, DR: 27 }],
  ],
  'Doors, from afar': [
    ['Door opens and closes', { S1: 29, SR: 63, W1: 4, WR: 90 }],
    ['Door opens and stays', { S1: 103, SR: 61, W1: 2, WR: 86, GR: 46 }],
    ['Door closes', { S1: 50, SR: 42, W1: 3, WR: 75 }],
    ['Door closes for 30 seconds', { W1: 16, WR: 76 }],
    ['Fast door opens and closes', { S1: 111, SR: 114, W1: 108, WR: 105 }],
    ['Fast door opens and stays', { S1: 112, SR: 115, W1: 109, WR: 106 }],
    ['Fast door closes', { S1: 113, SR: 116, W1: 110, WR: 107 }],
    ['Blue key door opens', { S1: 133, SR: 99 }],
    ['Red key door opens', { S1: 135, SR: 134 }],
    ['Yellow key door opens', { S1: 137, SR: 136 }],
  ],
  'Floors that go down': [
    ['Floor sinks to lowest neighbour', { S1: 23, SR: 60, W1: 38, WR: 82 }],
    ['Floor sinks to lowest, new look', { W1: 37, WR: 84 }],
    ['Floor sinks to highest neighbour', { S1: 102, SR: 45, W1: 19, WR: 83 }],
    ['Floor sinks to 8 above highest', { S1: 71, SR: 70, W1: 36, WR: 98 }],
  ],
  'Floors that go up': [
    ['Floor rises to next neighbour', { S1: 18, SR: 69, W1: 119, WR: 128 }],
    ['Floor rises fast to next', { S1: 131, SR: 132, W1: 130, WR: 129 }],
    ['Floor rises to next, new look', { S1: 20, SR: 68, W1: 22, WR: 95, G1: 47 }],
    ['Floor rises to lowest ceiling', { S1: 101, SR: 64, W1: 5, WR: 91, G1: 24 }],
    ['Floor rises and crushes', { S1: 55, SR: 65, W1: 56, WR: 94 }],
    ['Floor rises 24', { W1: 58, WR: 92 }],
    ['Floor rises 24, new look', { S1: 15, SR: 66, W1: 59, WR: 93 }],
    ['Floor rises 32, new look', { S1: 14, SR: 67 }],
    ['Floor rises 512', { S1: 140 }],
    ['Floor rises by a texture’s height', { W1: 30, WR: 96 }],
    ['Stairs rise', { S1: 7, W1: 8 }],
    ['Stairs rise fast', { S1: 127, W1: 100 }],
    ['Pillar sinks, ring rises (donut)', { S1: 9 }],
  ],
  'Ceilings and crushers': [
    ['Ceiling sinks to the floor', { S1: 41, SR: 43 }],
    ['Ceiling sinks to 8 above floor', { W1: 44, WR: 72 }],
    ['Ceiling rises to highest', { W1: 40 }],
    ['Crusher starts', { S1: 49, W1: 25, WR: 73 }],
    ['Fast crusher starts', { W1: 6, WR: 77 }],
    ['Silent crusher starts', { W1: 141 }],
    ['Crusher stops', { W1: 57, WR: 74 }],
  ],
  Teleporters: [
    ['Teleports', { W1: 39, WR: 97 }],
    ['Teleports monsters only', { W1: 125, WR: 126 }],
  ],
};

export interface Special {
  type: number;
  trigger: Trigger;
  does: string;
  group: string;
}

export const specials: Special[] = Object.entries(effects).flatMap(([group, members]) =>
  members.flatMap(([does, types]) =>
    Object.entries(types).map(([trigger, type]) => ({ type, trigger: trigger as Trigger, does, group })),
  ),
);

export const specialNumbered = (type: number): Special | undefined => specials.find((each) => each.type === type);

/** A door that is pressed by hand is the sector behind the line. */
export const needsSector = (type: number): boolean => {
  const special = specialNumbered(type);
  return special !== undefined && !special.trigger.startsWith('D');
};
