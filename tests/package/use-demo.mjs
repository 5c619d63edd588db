// use-demo.mjs IWAD DEMO: prints the demo's trace, through the installed package.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { openDemo, openReview } from 'doom-bug-lab';

const [iwad, bytes] = process.argv.slice(2).map((path) => readFileSync(path));
const demo = await openDemo(bytes, { iwad });
process.stdout.write(demo.trace(35));
assert.match(demo.dump(), /^34 .*\nthing /);
assert.deepEqual([demo.summary.played, demo.summary.ended], [35, false]);
process.stdout.write(demo.trace());
assert.deepEqual([demo.summary.played, demo.summary.ended], [demo.summary.tics, true]);

const review = await openReview(bytes, { iwad });
assert.equal(review.clip(100, 35).dump(35).split(' ')[0], '134');
assert.match(review.doubt.sign, /MAP01/);

const cut = await openDemo({ name: 'half.lmp', bytes: bytes.subarray(0, 415) }, { iwad, complevel: 4 });
cut.play();
assert.deepEqual([cut.summary.played, cut.summary.complevel], [100, 4]);
assert.match(cut.summary.warnings[0], /^half\.lmp is cut off/);

const loop = Buffer.from('Frame 13\nDuration = 0\nNext frame = 13\n\nWeapon 1\nBobbing frame = 13\n');
const looping = await openDemo(bytes, { iwad, files: [loop] });
assert.throws(() => looping.play(), /loops for ever/);
await assert.rejects(openDemo(iwad, { iwad }), /a WAD, not a demo/);
await assert.rejects(openDemo(bytes, {}), /needs an IWAD/);
await assert.rejects(openDemo('run.lmp', { iwad }), /expected a file's bytes/);
