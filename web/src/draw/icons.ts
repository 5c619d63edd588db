/** Our own pictures of things. Each fits a square from -12 to 12, with y down. */
import type { ThingState } from '../engine/types.ts';
import { mix, type Theme } from '../model/theme.ts';
import type { Painter } from './painter.ts';

/** Paths in the thing's colour, then in a dark shade of it, then in flame yellow. `foot` is where it meets the floor. */
export interface Icon {
  body: string[];
  dark?: string;
  glow?: string;
  foot?: number;
}

const points = (text: string) => text.split(' ');
const flip = (point: string) => (point[0] === '-' ? point.slice(1) : `-${point}`);
/** An outline from its right half. */
const whole = (half: string) => `M${[...points(half), ...points(half).reverse().map(flip)].join(' ')}z`;
/** A shape and its mirror image. */
const pair = (right: string) => `M${right}zM${points(right).map(flip).join(' ')}z`;
const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
const flame = (y: number) => `M0 ${y}q4.5 5 2.2 7.4q-2.2 1.7-4.4 0q-2.3-2.4 2.2-7.4`;
const star = (spikes: number, outer: number, inner: number) =>
  `M${Array.from({ length: 2 * spikes }, (_, i) => {
    const [radius, angle] = [i % 2 ? inner : outer, (i * Math.PI) / spikes];
    return `${(radius * Math.sin(angle)).toFixed(1)},${(radius * Math.cos(angle)).toFixed(1)}`;
  }).join(' ')}z`;

const soldier = [oval(0, -8.5, 3.4), whole('5,-4.6 7.2,-2.6 7.2,3.4 5,3.4 4.6,-1 3.8,-1 4,12 1,12 .6,4')];

export const icons = {
  player: { body: soldier, dark: `M-2.4-9.6h4.8v2.2h-4.8zM-3.8 2h7.6v1.3h-7.6z` },
  soldier: { body: [...soldier, 'M-8 0h19v1.8h-19z'], dark: pair('.7,-9.4 2.2,-9.4 2.2,-8 .7,-8') },
  imp: {
    body: [
      whole(
        '1.5,-10.5 4,-12 3.2,-7.5 2,-5 4.5,-5 7,-8 7,-3.5 10,0 9.5,5 8,1.5 4.5,-1 3,3 5.5,7 4.5,10.5 6.5,12 2,12 2.5,7.5 0,4.5',
      ),
    ],
    dark: pair('.5,-7.6 2.4,-9 2.2,-7.2') + whole('1.2,-6 0,-4.8'),
  },
  baron: {
    body: [
      whole(
        '2,-9.5 4.5,-9.5 5.5,-12 6.5,-9 5,-7.5 3,-7.5 2.2,-5 7,-4.5 10,0 9.5,4 7,4 7.2,.5 5,-1 3.2,3 6,6.5 4.5,9.5 5.5,12 2,12 2.2,7.5 0,5',
      ),
    ],
    dark: pair('.5,-7.4 2.2,-8.4 2,-6.8'),
  },
  mancubus: {
    body: [
      pair('2,8 6.2,7 7,11 8,12 2,12'),
      'M-4-7.5q4-1.5 8 0q4.5 1 6.8 5l-3.8 2.5h-14l-3.8-2.5q2.3-4 6.8-5',
      oval(0, 3.4, 8.4, 6.6),
      'M-6.6-3.5q-.6 4.5 3.2 4q2.2-.2 3.4-1.3q1.2 1.1 3.4 1.3q3.8.5 3.2-4q-6.6-4-13.2 0',
      'M-3-8.5a3 3 0 0 1 6 0l.8 3q-3.8 2.8-7.6 0z',
      pair('7.6,-3.2 11.4,-3.2 11.4,1 7.6,1'),
      oval(9.5, 3, 2.9) + oval(-9.5, 3, 2.9),
    ],
    dark: `${pair('.5,-7.7 2.2,-8.7 2,-7.3')}M-2-5.4q2-1.8 4 0z${oval(0, 6, 0.6, 0.4)}${oval(9.5, 3, 2)}${oval(-9.5, 3, 2)}`,
    glow: oval(9.5, 3, 1.1) + oval(-9.5, 3, 1.1),
  },
  beast: {
    body: [oval(0, 2, 10), pair('3,-7 8,-12 8.5,-3')],
    dark: whole('6.5,3.5 4,8.5 2.7,6.5 1.3,9.5 0,7'),
    glow: oval(0, -1.5, 2.6),
  },
  corpse: {
    body: [
      'M1 .5l4.5-4 2 .3 2.5 5.2 1.5-2.5.8.3v4.7h-3.8l-2.2-4.7-2.3 2.5 2 2.2h-5z',
      'M-5.8-1q4-1 7.8 1v4.5h-7.8z',
      oval(-8.6, 1.4, 3.1),
    ],
    dark: 'M-10.2.4l2.6 2.6.7-.7-2.6-2.6zM-7.6-.3l-2.6 2.6.7.7 2.6-2.6z',
    foot: 4.5,
  },
  pool: { body: [oval(-1, 1, 9, 2.6), oval(-2, -1, 3.5, 2.4), oval(3, -0.5, 2), oval(10.5, 2, 1.4, 1)], foot: 3.5 },
  hanging: {
    body: [oval(0, 8, 2.6), whole('.4,-12 .4,-8 2,-7.5 3,4 4.8,5 5,12 3.8,12 3,5.5')],
  },
  candle: { body: ['M-2.6-1h5.2v10.5h4v2.5h-13.2v-2.5h4z'], glow: flame(-11) },
  lamp: { body: [whole('4,-12 4,-10.5 3,-10.5 3,-3 4,-3 1.4,-1 1.4,8.5 5,10 5,12')], glow: 'M-2-10h4v6.5h-4z' },
  pillar: { body: [whole('6,-12 6,-9.5 4,-8 4,8 6,9.5 6,12')], dark: pair('1,-7 2,-7 2,7 1,7') },
  barrel: {
    body: ['M-7-10h14q2 11 0 22h-14q-2-11 0-22'],
    dark: 'M-8-4h16v1.4h-16zM-8 5h16v1.4h-16z',
    glow: oval(0, -10, 6, 1.6),
  },
  health: { body: ['M-9-6h18v13h-18z'], dark: whole('1.5,-4 1.5,-1 4.5,-1 4.5,2 1.5,2 1.5,5'), foot: 7 },
  key: { body: ['M-6-8h9l3 3v13h-12z'], dark: 'M-4-5h5v3h-5zM-4 3h8v2h-8z', foot: 8 },
  item: { body: [whole('4,-7 9,-2 0,8')], dark: 'M-8-2.4h16v.9h-16z', foot: 8 },
  marker: { body: [oval(0, 0, 8) + oval(0, 0, 6), oval(0, 0, 2.5)], foot: 8 },
  fireball: { body: [oval(0, 0, 9)], glow: oval(0, 0, 5.4), foot: 9 },
  burst: { body: [star(9, 13, 6.5)], glow: star(9, 7.5, 3.8) },
} satisfies Record<string, Icon>;

const byName: [RegExp, Icon][] = [
  [/^dead|mess/, icons.corpse],
  [/pool|^guts|stem/, icons.pool],
  [/^player/, icons.player],
  [/^imp$|revenant|vile/, icons.imp],
  [/^mancubus/, icons.mancubus],
  [/baron|knight|cyber/, icons.baron],
  [/zombie|guy|gunner|trooper/, icons.soldier],
  [/barrel/, icons.barrel],
  [/^candle/, icons.candle],
  [/lamp|torch|candelabra/, icons.lamp],
  [/stim|medi|health|berserk/, icons.health],
  [/key/, icons.key],
];

export function iconOf({ type, status }: ThingState): Icon {
  if (type.missile) return status === 'flying' ? icons.fireball : icons.burst;
  if (status === 'corpse') return icons.corpse;
  if (status === 'gibs') return icons.pool;
  if (type.hangs) return icons.hanging;
  const known = byName.find(([pattern]) => pattern.test(type.name))?.[1];
  return known ?? (type.shootable ? icons.beast : type.solid ? icons.pillar : type.pickup ? icons.item : icons.marker);
}

const FLAME = '#ffd75e';
/** Spikes and outlines stand out of the square by this much. */
const REACH = 1.125;

/** `radius` is in pixels. */
export function drawIcon(painter: Painter, theme: Theme, icon: Icon, at: number[], radius: number, colour: string) {
  const key = [Object.values(icons).indexOf(icon as never), colour, theme.void].join();
  painter.stamp(key, at[0], at[1], radius * REACH, (target, x, y) => {
    const paint = (path: string | undefined, fill: string, stroke?: string) =>
      path && target.glyph(path, x, y, radius / 12, 0, { fill, stroke, width: 0.35 });
    const shade = mix(colour, theme.void, 0.75);
    // Outlines tell the parts of a large figure apart, but would only thin a small one.
    for (const path of icon.body) paint(path, colour, radius > 30 && icon.body.length > 1 ? shade : colour);
    paint(icon.dark, shade);
    paint(icon.glow, FLAME, mix(FLAME, colour, 0.6));
  });
}
