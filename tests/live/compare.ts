/** Plays scenes live with random keys, then plays each saved demo in dsda-doom and compares what is where. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { openWad } from '../../web/src/engine/wad.ts';
import { zipRecording } from '../../web/src/live/recording-files.ts';
import { THING_WORDS, thingsStart, X, Y, Z } from '../../web/src/view/game-moment.ts';
import { FREEDOOM } from '../engine/support.ts';
import { ARENA, CORPSE, COVER, engine, flickerScene, open, randomPlayer } from './support.ts';

const TICS = 3500;
const FOLDER = 'build/live';
const TYPE = 1;
const seed = Number(process.argv.at(-1)) || 1;

function placesInView(words: Int32Array): string[] {
  const places = [];
  for (let at = thingsStart(words); at < words.length; at += THING_WORDS)
    places.push([TYPE, X, Y, Z].map((field) => words[at + field]).join(' '));
  return places;
}

/** As the saved text says to play it. */
function dumpInEngine(files, tic: number, iwad?: string): string[][] {
  const [, named, level] = /-iwad (\S+).* -complevel (\d+)/.exec(Buffer.from(files['buglive.txt']).toString());
  const game = iwad ?? FREEDOOM.replace('freedoom2.wad', named);
  const options = ['--iwad', game, '--file', `${FOLDER}/buglive.wad`, ...(level < 9 ? ['--complevel', level] : [])];
  const dump = execFileSync('tests/oracle/demo', [...options, '--dump', `${tic}`, `${FOLDER}/buglive.lmp`]);
  return `${dump}`.split('\n').map((row) => row.split(' '));
}

async function compare(name: string, text: string, options, iwad?: string): Promise<void> {
  const [game, keys] = [await open(text, options), randomPlayer(seed)];
  let deaths = 0;
  if (game.switches) for (const uses of [false, true]) game.tic({ uses });
  for (let tic = 0; tic < TICS; tic++) {
    const wasDead = game.status.isDead;
    game.tic(keys());
    deaths += +(game.status.isDead && !wasDead);
  }
  const files = unzipSync(zipRecording(engine.run(text, options).run, game));
  for (const [file, bytes] of Object.entries(files)) writeFileSync(`${FOLDER}/${file}`, bytes);
  const { tics, health, weapon, fired, through } = game.status;
  const rows = dumpInEngine(files, tics - 1, iwad);
  // The engine lists unseen things too, such as teleport exits.
  const things = rows.filter((row) => row[0] === 'thing' && !(row[12] & 8)).map((row) => row.slice(1, 5).join(' '));
  const player = rows.find(([kind]) => kind === 'player');
  const isSame =
    `${things.sort()}` === `${placesInView(game.part.view(tics)).sort()}` &&
    `${player[2]} ${player[4]}` === `${health} ${weapon}`;
  console.log(
    `${name}: ${tics} tics, ${deaths} deaths, ${through} of ${fired} shots through: ${isSame ? 'in sync' : 'DIFFERS'}`,
  );
  if (!isSame) throw new Error(`its files are in ${FOLDER}`);
}

mkdirSync(FOLDER, { recursive: true });
for (const rules of ['vanilla', 'boom', 'mbf', 'mbf21'])
  for (const [name, text] of Object.entries({ cover: COVER, arena: ARENA }))
    await compare(`${name}, ${rules}`, text, { rules });
await compare('arena, fast', `${ARENA}fast\n`, {});
await compare('corpse', CORPSE, {});
for (const rules of ['vanilla', 'boom']) await compare(`added switch, ${rules}`, flickerScene('lift-edge'), { rules });
for (const [file, map] of [
  [FREEDOOM, 'MAP02'],
  [FREEDOOM.replace('freedoom2', 'freedoom1'), 'E4M2'],
]) {
  const wad = await openWad(readFileSync(file));
  await compare(map, `scene 1\nmap ${map} ${wad.hash}\n`, { wad }, file);
}
