/** From the files that a player gives to those that the demo is played with. */
import { crc32 } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readClues } from '../../web/src/demo/clues.ts';
import { readFiles } from '../../web/src/demo/files.ts';
import { planOf, recipeOf } from '../../web/src/demo/plan.ts';
import { demoOf, mapOf, wadWith, withFooter, zipOf } from '../browser/demo-files.ts';
import { wadFrom } from '../browser/map-files.ts';

const demo = demoOf('DEMO2');
const map = mapOf(demo);
const wad = wadWith(map);
const otherVersion = wadWith(map, { extra: [['NOTES', Buffer.from('second edition')]] });
const music = wadFrom([['D_RUNNIN', Buffer.from('MUS')]]);
const iwad = Buffer.concat([Buffer.from('IWAD'), wad.subarray(4)]);
const patch = 'Patch File for DeHackEd v3.0\n';

const read = (files) => readFiles(Object.entries(files).map(([name, content]) => new File([content], name)));

async function plan(given, { choices = () => ({}), link = undefined } = {}) {
  const { files } = await read(given);
  const named = (name) => files.find((each) => each.name === name);
  const first = files.find(({ kind }) => kind === 'demo');
  const made = planOf({ files, stale: [], usedBefore: [], demo: first, link, choices: choices(named) });
  const names = (list) => list.map(({ name }) => name);
  const { game, used, unused, missing } = made;
  return {
    ...made,
    game: game?.name ?? game,
    used: names(used),
    unused: names(unused),
    missing: names(missing),
    recipe: recipeOf(made),
  };
}

describe('a text file', () => {
  test.each([
    [
      'Iwad:\t\tdoom2.wad\nPwad:\t\tScythe.wad\nExe: dsda-doom 0.25 cl2\n',
      { iwad: 'doom2.wad', files: ['Scythe.wad'], complevel: 2 },
    ],
    ['PWAD: a.wad\nPWAD Name: Hell Revealed II\n\n-complevel 4', { files: ['a.wad'], complevel: 4 }],
    ['DooM2 -file mm.wad -playdemo with version 1.9', { files: ['mm.wad'] }],
    ['Iwad: Doom II\nPwad: none', { iwad: 'doom2.wad', files: [] }],
    ['IWAD = The Plutonia Experiment\nWad : scythe2', { iwad: 'plutonia.wad', files: ['scythe2.wad'] }],
    ['Wad: doom.wad (v1.9)\nComplevel: 3', { iwad: 'doom.wad', files: [], complevel: 3 }],
    ['Pwads: b.wad, a.wad + a.deh', { files: ['b.wad', 'a.wad', 'a.deh'] }],
    ['Pwad: Alien Vendetta (av.wad)\nDeh: av', { files: ['av.wad', 'av.deh'] }],
    [
      'Pwad: b.wad\nprboom -iwad TNT.WAD -file "C:\\my wads\\a 1.wad" ../b.wad -deh x.bex -cl9',
      { iwad: 'tnt.wad', files: ['a 1.wad', 'b.wad', 'x.bex'], complevel: 9 },
    ],
    ['I also like other.wad. A cycle 2 skip saves time.\nPwad:\nMap: 07', { files: [] }],
  ])('%j', (text, clues) => expect(readClues(text)).toEqual(clues));

  test('is read in UTF-16 with Windows’ line ends', async () => {
    const text = Buffer.from('\ufeffPwad: a.wad\r\nComplevel: 4\r\n', 'utf16le');
    expect(await plan({ 'run.lmp': demo, 'RUN.TXT': text })).toMatchObject({ missing: ['a.wad'], complevel: 4 });
  });

  test('that begins as a WAD does is still text', async () =>
    expect(await plan({ 'run.lmp': demo, 'run.txt': 'PWAD:\t\ta.wad\nSkill: 2' })).toMatchObject({
      missing: ['a.wad'],
    }));

  test('that belongs to a WAD is not taken for the demo’s', async () => {
    const archive = zipOf({ 'a.wad': wad, 'a.txt': 'doom2 -file wrong.wad', 'help.txt': '-file worse.wad' });
    expect(await plan({ 'run.lmp': demo, 'a.zip': archive })).toMatchObject({ used: ['a.wad'], missing: [] });
  });

  test('cannot give a Doom 1.9 demo Boom’s level, and the plan says so', async () => {
    const made = await plan({ 'run.lmp': demo, 'a.wad': wad, 'run.txt': '-complevel 9' });
    expect(made).toMatchObject({ complevel: undefined, warnings: [expect.stringContaining('complevel 9')] });
  });
});

describe('reading files', () => {
  test('opens archives in archives, and gives each file its CRC-32', async () => {
    const { files } = await read({
      'all.zip': zipOf({ 'in/run.zip': zipOf({ 'RUN.LMP': demo }), 'a.wad': wad, '__MACOSX/._a.wad': 'x' }),
    });
    expect(files.map(({ name, kind, archive }) => [name, kind, archive])).toEqual([
      ['RUN.LMP', 'demo', 'run.zip'],
      ['a.wad', 'wad', 'all.zip'],
    ]);
    expect(Number.parseInt(files[1].hash, 16)).toBe(crc32(wad));
  });

  test.each([
    ['photo.png', 'x', /not a demo, a WAD/],
    ['empty.lmp', '', /it is empty/],
    ['picture.lmp', Buffer.alloc(64, 250), /version|not a demo/],
    ['cut.wad', wad.subarray(0, 100), /directory|cut/],
    ['cut.zip', zipOf({ 'a.wad': wad }).subarray(0, 100), /damaged/],
    ['a.7z', 'x', /Unpack it first/],
  ])('says why %s is left out, and keeps the rest', async (name, content, why) => {
    const { files, skipped } = await read({ [name]: content, 'run.lmp': demo });
    expect(files.map((each) => each.name)).toEqual(['run.lmp']);
    expect(skipped).toEqual([expect.stringMatching(why)]);
    expect(skipped[0]).toContain(name);
  });
});

describe('the plan', () => {
  test('lets Freedoom stand in only under a WAD that has the first map', async () => {
    expect(await plan({ 'run.lmp': demo, 'a.wad': wad })).toMatchObject({ game: 'doom2', firstMap: map });
    expect(await plan({ 'run.lmp': demo, 'a.wad': music })).toMatchObject({ recipe: undefined, gameName: 'doom2.wad' });
    expect(await plan({ 'run.lmp': demo, 'doom2.wad': iwad })).toMatchObject({ game: 'doom2.wad', used: [] });
  });

  test('tells Doom from Doom II by the WAD’s maps', async () => {
    const episode = wadWith(map, { as: `E1M${demo[3]}` });
    const early = Buffer.from(demo).fill(1, 3, 4);
    expect(
      await plan({ 'run.lmp': early, 'a.wad': wadWith(map, { as: 'E1M1' }), 'b.zip': zipOf({ 'b.wad': episode }) }),
    ).toMatchObject({ game: 'doom', firstMap: 'E1M1' });
  });

  test('does not play a Plutonia demo on Doom II’s maps', async () => {
    const made = await plan({ 'run.lmp': demo, 'run.txt': 'Iwad: Plutonia', 'doom2.wad': iwad });
    expect(made).toMatchObject({ game: undefined, gameName: 'plutonia.wad', complevel: 4 });
  });

  test('follows the footer before the text, in its order, and uses nothing else', async () => {
    const run = withFooter(demo, '-iwad "doom2.wad" -file "b.wad" "A.WAD" -deh "a.deh" -complevel 2');
    const made = await plan({
      'run.lmp': run,
      'run.txt': 'Pwad: c.wad',
      'a.wad': wad,
      'b (1).wad': music,
      'c.wad': otherVersion,
    });
    expect(made).toMatchObject({
      used: ['b (1).wad', 'a.wad'],
      unused: ['c.wad'],
      missing: ['a.deh'],
      recipe: undefined,
    });
  });

  test('takes the largest set of maps in an archive, with its music and its own patch', async () => {
    const archive = zipOf({
      'small.wad': wad,
      'big.wad': otherVersion,
      'music.wad': music,
      'big.deh': patch,
      'small.deh': patch,
    });
    expect(await plan({ 'run.lmp': demo, 'a.zip': archive })).toMatchObject({
      used: ['big.wad', 'music.wad', 'big.deh'],
      unused: ['small.wad', 'small.deh'],
    });
  });

  test('obeys the visitor’s corrections, and warns of a named file that is left out', async () => {
    const choices = (named) => ({
      waived: ['gone.wad'],
      isUsed: new Map([[named('b.wad'), true]]),
      order: [named('b.wad')],
      complevel: 3,
    });
    const made = await plan(
      { 'run.lmp': demo, 'run.txt': '-file a.wad gone.wad -complevel 2', 'a.wad': wad, 'b.wad': music },
      { choices },
    );
    expect(made).toMatchObject({
      used: ['b.wad', 'a.wad'],
      missing: [],
      warnings: ['run.txt names gone.wad, which is left out.'],
    });
    expect(made.recipe.complevel).toBe(3);
  });

  test('finds a link’s files under any names, and notices another version', async () => {
    const { recipe: link } = await plan({ 'run.lmp': demo, 'a.wad': wad });
    expect(await plan({ 'x.lmp': demo, 'y.wad': wad, 'a.wad': otherVersion }, { link })).toMatchObject({
      used: ['y.wad'],
      warnings: [],
    });
    expect(await plan({ 'run.lmp': demo, 'a.wad': otherVersion }, { link })).toMatchObject({
      hasOtherVersion: true,
      warnings: [expect.stringMatching(/^a.wad is not the version/)],
    });
  });
});
