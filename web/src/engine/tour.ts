/** The sample demo: a walk past all five bugs, on a map made for it. Links name its tics, so it must never change. */

export const tourScene = `scene 1
title A tour of five bugs
blockmap shift 0 48
# Line 0 is long and far behind the player, so bullets meet its ghost.
sector far floor 0 ceiling 128 rect 0 -2000 64 2000
line long 0 -2000 0 2000
sector hall floor 0 ceiling 192 sky light 208 rect 4032 -192 6080 256
thing player player 4130 0

sector lift floor 56 ceiling 192 sky light 208 rect 4672 96 4736 160
sector shelf floor 56 ceiling 192 sky light 208 rect 4800 64 4864 160
line lifting 4416 -192 4416 256 special 10 tag lift
thing prize soulsphere 4786 96

sector platform floor 48 ceiling 192 sky light 208 rect 5024 -128 5088 -64
sector alcove floor 0 ceiling 48 light 208 rect 5104 -176 5200 -64
line lowering 4768 -192 4768 32 special 38 tag platform
thing stuck demon 5140 -120 facing 135

sector ledge floor 48 ceiling 192 sky light 208 rect 5376 40 5440 104
sector crusher floor 0 ceiling 128 light 208 rect 5376 120 5440 184
line crushing 5232 -192 5232 256 special 6 tag crusher
thing corpse dead-imp 5364 28

void rect 5888 -128 5892 -24
sector door floor 0 ceiling 0 light 208 rect 6080 -112 6096 16
sector cell floor 0 ceiling 192 light 208 rect 6096 -112 6224 16
line bars 6096 -112 6096 16 blocks-monsters
line opening 5664 -192 5664 256 special 109 tag door
thing gunner mancubus 6160 -48 facing 180
line way_out 5600 -192 5600 -100 special 52
`;

/** How many tics; then what is held through them, as a demo records it. */
type Move = [tics: number, forward: number, rightwards: number, turn: number, buttons: number];

const wait = (tics: number): Move => [tics, 0, 0, 0, 0];
const shoot = (tics: number): Move => [tics, 0, 0, 0, 1];
const walk = (tics: number, forward = 25): Move => [tics, forward, 0, 0, 0];
const sidestep = (tics: number): Move => [tics, 0, 24, 0, 0];

const tourMoves = [
  [wait(35), shoot(30), wait(25)],
  [walk(36), wait(50)], // the soulsphere jumps
  [walk(42), wait(60)], // the demon jams the platform
  [walk(56), wait(35), walk(14), wait(25), walk(8, -25), wait(25), walk(8), wait(25)], // in and out of the corpse
  [walk(54), wait(138), sidestep(10), wait(80)], // behind the wall, once the mancubus has begun to fire
  [sidestep(8), wait(10), walk(45, -25), wait(1)],
].flat();

const DOOM_1_9_HEADER = [109, 3, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0];
const END_MARKER = 128;

/** For MAP01 on Ultra-Violence. */
export const tourDemo = Uint8Array.from([
  ...DOOM_1_9_HEADER,
  ...tourMoves.flatMap(([tics, ...held]) => Array(tics).fill(held).flat()),
  END_MARKER,
]);
