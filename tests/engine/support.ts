/** What the tests and benchmarks of the engine wrapper share. */
import { readdirSync, readFileSync } from 'node:fs';
import { Core } from '../../web/src/engine/core.ts';
import { hostOn } from '../../web/src/engine/host.ts';
import { sweepSteps } from '../../web/src/engine/sweep-jobs.ts';

export const FREEDOOM = '/usr/share/games/doom/freedoom2.wad';

export const newCore = (name, limits?) =>
  new Core(new WebAssembly.Module(readFileSync(`web/src/engine/generated/${name}.wasm`)), limits);

export const sceneFiles = (...folders) =>
  folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((path) => path.endsWith('.scene'))
      .map((path) => `${folder}/${path}`),
  );

export function mustRun(engine, text, options?) {
  const { run, error } = engine.run(text, options);
  if (error) throw new Error(`line ${error.line}: ${error.message}`);
  return run;
}

const sweeper = hostOn(newCore('full'));

/** A whole sweep, on this thread. */
export const swept = (job) => [...sweepSteps(sweeper, { options: {}, ...job })].at(-1);

/** The RANGE of the claims: a shooter `distance` north of a wall, and a room beyond it. */
export const range = `scene 1
let kind mancubus
let heading 270
let distance 100
let thickness 20
let door 0
sector room floor 0 ceiling 128 rect -1024 -300 1024 300
if !door void rect -1000 -thickness 1000 0
if door sector door floor 0 ceiling 0 rect -1000 -thickness 1000 0
thing player player 900 250
thing gun mancubus 0 distance
at 0 launch $kind gun heading as shot
end 10
`;

/** FIELD: linedef 0 runs north along x = 0. */
export const field = `scene 1
let length 2048
let x 7000
let y 0
let heading 0
sector field floor 0 ceiling 128 rect 0 -3200 10000 3200
line long 0 -length/2 0 length-length/2
vertex 4000 -3200
vertex 7000 -3200
vertex 4000 3200
vertex 7000 3200
vertex 10000 0
thing player player x y
at 0 hitscan player heading
end 1
`;

/** LEDGE, with a mover nearby that the thing does not touch. */
export const ledge = `scene 1
let kind candle
let x 290
let ceiling 192
sector room floor 0 ceiling ceiling rect 0 0 640 320
sector mover floor 0 ceiling 128 rect 128 96 240 224
sector ledge floor 64 ceiling ceiling rect 300 64 448 256
thing player player 48 160
thing it $kind x 160
at 0 plane mover floor down 1 -100
end 60
`;
