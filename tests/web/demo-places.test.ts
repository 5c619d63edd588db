/** Times as players write them, and the links to a demo's moments. */
import { describe, expect, test } from 'vitest';
import { exactTime, findTime, levelTicOf, ticOf } from '../../web/src/demo/clock.ts';
import { packPlace, readPlace } from '../../web/src/demo/place.ts';
import { emptyState } from '../../web/src/model/state.ts';
import { readLink } from '../../web/src/share/link/read.ts';
import { writeLink } from '../../web/src/share/link/write.ts';

const MINUTE = 60 * 35;
const levels = [
  { map: 'MAP06', firstTic: 0, tics: 2 * MINUTE, pauses: [] },
  { map: 'MAP07', firstTic: 5000, tics: 3 * MINUTE + 100, pauses: [{ tic: 5035, tics: 100 }] },
  { map: 'E1M3', firstTic: 20_000, tics: 70 * MINUTE, pauses: [] },
];

describe('a typed time', () => {
  test.each([
    ['1:23', 83 * 35],
    [' 01:23.46 ', 83 * 35 + 16],
    ['1:23,46', 83 * 35 + 16],
    ['83', 83 * 35],
    [':52', 52 * 35],
    ['MAP07 0:00.5', 5018],
    ['map 7 at 1:23', 5100 + 83 * 35],
    ['1:23 on Map07', 5100 + 83 * 35],
    ['MAP07: 1:23', 5100 + 83 * 35],
    ['MAP07 - 1:23', 5100 + 83 * 35],
    ['map07', 5000],
    ['e1m3 1:02:03', 20_000 + 3723 * 35],
  ])('%j', (text, tic) => expect(findTime(text, levels, levels[0])).toEqual({ tic }));

  test('that is too late for the level counts from the start of the run, and says so', () =>
    expect(findTime('2:10', levels, levels[0])).toEqual({
      tic: 5100 + 350,
      note: expect.stringContaining('2:10 into the whole run'),
    }));

  test.each([
    ['', /such as 1:23/],
    ['soon', /such as 1:23/],
    ['1:75', /such as 1:23/],
    ['-5', /such as 1:23/],
    ['MAP09 1:00', /does not visit MAP09/],
    ['MAP07 4:00', /MAP07 lasts only 3:00.00/],
    ['9:00:00', /the whole run 1:15:00/],
  ])('%j is refused', (text, why) => expect(() => findTime(text, levels, levels[0])).toThrow(why));

  test('comes back to the tic that it was written for, pauses aside', () => {
    const [, visit] = levels;
    for (let levelTic = 0; levelTic < 200; levelTic++) {
      expect(levelTicOf(visit, ticOf(visit, levelTic))).toBe(levelTic);
      expect(findTime(exactTime(levelTic), levels, visit).tic).toBe(ticOf(visit, levelTic));
    }
  });
});

describe('a link to a moment', () => {
  const run = { demo: ['забег.lmp', '0badf00d'], game: 'doom2', files: [['a b.wad', '12345678']], complevel: 2 };
  const place = { run, tic: 1234, bug: ['fireball', -96, 1024], rules: 'boom' };

  test('of form 1 opens for ever', async () => {
    const { state } = await readLink(
      'v1-Mdemo-DCvnEXRhIsHZxGI7E5zwXN0fF6RSC8APbGzeE7Egy5m0q4BPjBDKkLIUp02nRCMM1Nv8zl66DcJvAbBZCgCsBHbGQ6V67wKAa3NFpBfAYT9I9mBKi3iwpEhf6I3d95J6hVJpqWGfm58GiHThTvmL3t0KoPSFkV6ExU0herdpsCHqPBsD2sAzo8P5QoHG3rFmfFuSK877ehkD00-KCGZB',
    );
    expect([state.mode, readPlace(state.extra.demo)]).toEqual(['demo', place]);
  });

  test.each([
    place,
    { run: { sample: 'wall' }, tic: 0 },
    { run: { ...run, game: ['doom2.wad', 'ec8725db'], files: [] } },
  ])('holds %j', async (each) => {
    const link = await writeLink({ ...emptyState, mode: 'demo', extra: { demo: packPlace(each) } });
    expect(readPlace((await readLink(link)).state.extra.demo)).toEqual(each);
  });

  test.each([
    null,
    'run',
    { run },
    { form: 2, run },
    { form: 1, run: {} },
    { form: 1, run: { ...run, files: 'a.wad' } },
    { form: 1, run: { ...run, demo: ['run.lmp'] } },
    { form: 1, run: { ...run, complevel: 9 } },
    { form: 1, run, tic: -1 },
    { form: 1, run, bug: ['constructor', 0, 0] },
    { form: 1, run, rules: 'zdoom' },
  ])('%j is not read', (packed) => expect(readPlace(packed)).toBeNull());
});
