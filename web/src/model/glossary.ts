/** Definitions for `[words](?term)`. */
const glossary: Record<string, string> = {
  actor: 'A thing that can be shot: a player, a living monster or a barrel.',
  autoaim: 'Before the player fires, Doom sends out invisible traces to find a target and the slope to it.',
  block: 'One 128 × 128 square of the blockmap, with lists of the lines and things in it.',
  blockbox:
    'The rectangle of blocks that covers a sector and 32 units round it. When the sector moves, vanilla checks every thing whose centre is in there.',
  blockmap: 'A grid of 128 × 128 squares laid over the map, so that a collision test need only look at what is near.',
  boom: 'A 1998 source port by TeamTNT. It fixed many bugs, and most later ports descend from it.',
  box: 'To the engine every thing is a square that never turns. Its “radius” is half the width.',
  crusher: 'A moving ceiling or floor that hurts whatever it squeezes, instead of stopping for it.',
  'fixed-point': 'Doom keeps lengths as 32-bit whole numbers that count 65,536ths of a unit.',
  hitscan:
    'An attack that arrives at once, such as a bullet or a punch. The engine follows a straight line and takes the first thing or wall on it.',
  intercept: 'The point where a trace meets a line or a thing, as a fraction of the trace’s length.',
  linedef: 'A straight line of the map: a wall, a step or a trigger. Linedefs are numbered from 0.',
  mbf: 'Marine’s Best Friend, Lee Killough’s 1998 continuation of Boom.',
  mbf21: 'A 2021 standard that extends MBF. Among other things it works out intercepts in 64 bits.',
  modelled:
    'The reference engine cannot replay these rules or actions, so this run follows a reading of the source code and has not been checked against a real engine.',
  momentum: 'How far a thing moves in one tic, kept as an east part and a north part. South and west are negative.',
  'node-builder':
    'The tool that prepares a map for play. It also makes the blockmap, and so decides its origin and the order of its lists.',
  'one-sided': 'A linedef with a sector on one side and nothing on the other: an ordinary solid wall.',
  origin:
    'The south-west corner of the blockmap. It follows the map’s south-west corner, so an edit there moves every block.',
  overflow: 'A result too large for its 32 bits loses its top digits and wraps round, like a mileage counter.',
  plane: 'A sector’s floor or ceiling.',
  projectile: 'A shot that takes time to fly, such as a fireball. It is a thing, and moves once a tic.',
  puff: 'The wisp of smoke that shows where a bullet stopped.',
  sector: 'An area of the map with one floor height and one ceiling height. Lifts and doors are sectors that move.',
  solid:
    'A solid thing stops others from walking through it. Monsters, players and lamps are solid; items and corpses are not.',
  thing: 'Any object in a map: a player, monster, item, decoration or projectile.',
  tic: 'One step of the game’s clock, 1/35 of a second. Between two tics nothing exists.',
  'touch-list': 'Boom’s record of which things really overlap each sector. It replaces the blockbox.',
  'two-sided': 'A linedef with a sector on each side, such as a step, a window or the edge of a lift.',
  unit: 'Doom’s measure of length. The player is 32 wide and 56 tall.',
  vanilla: 'The original Doom, version 1.9, with all its bugs.',
  void: 'The space outside every sector. It looks like solid rock, but only the lines round it stop anything.',
};

export default glossary;
