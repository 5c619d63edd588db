/** Each chapter's proof, made as the page makes it and played in Chocolate Doom. */
import { describe, expect, test } from 'vitest';
import { openDemo } from '../../web/src/engine/demo.ts';
import { loadEngine } from '../../web/src/engine/index.ts';
import { proofJob } from '../../web/src/engine/proof.ts';
import { makeProof } from '../../web/src/engine/proof-module.ts';
import { proofWikitext } from '../../web/src/export/wikitext.ts';
import { loadExhibit } from '../../web/src/model/catalogue.ts';
import { look, play } from '../links/chocolate-doom.ts';

const CHAPTERS = {
  'shoot-the-wall': 'fireball',
  'ghost-wall': 'barrier',
  'stuck-imp': 'blocked',
  'jumping-candle': 'snap',
  'blinking-corpse': 'flicker',
};
const [HEADER_SIZE, INPUT_SIZE, UNIT] = [13, 4, 65536];

const engine = await loadEngine();

const ticsOf = (demo: Uint8Array) =>
  Array.from({ length: (demo.length - HEADER_SIZE - 1) / INPUT_SIZE }, (_, tic) => [
    ...demo.subarray(HEADER_SIZE + tic * INPUT_SIZE).subarray(0, INPUT_SIZE),
  ]);

function thingsIn(dump: string) {
  const rows = dump.split('\n').filter((line) => line.startsWith('thing '));
  return rows.map((row) => {
    const [type, x, y, z, , , , , health] = row.split(' ').slice(1).map(Number);
    return { type, x: x / UNIT, y: y / UNIT, z: z / UNIT, health };
  });
}

describe.concurrent('Chocolate Doom keeps in step with the proof of', () => {
  test.each(Object.entries(CHAPTERS))('%s', { timeout: 120_000 }, async (id, kind) => {
    const job = await proofJob(engine.run((await loadExhibit(id)).scene).run, id);
    const proof = makeProof(job);
    expect(proof.kind).toBe(kind);
    expect(proof.commands[1]).toBe(`chocolate-doom -iwad freedoom2.wad -file ${id}.wad -playdemo ${id}.lmp`);
    const tics = ticsOf(proof.demo);
    // A saved game takes the place of a tic's input, so there is one playing for each moment that is compared.
    for (const length of [proof.tic + 1, tics.length]) {
      const [theirs] = await play(proof.wad, [...tics.slice(0, length), ...look]);
      const idle = [0, 0, 0, 0, 0x80];
      const cut = Uint8Array.from([...proof.demo.subarray(0, HEADER_SIZE + length * INPUT_SIZE), ...idle]);
      const ours = await openDemo(cut, { iwad: job.iwad, files: [proof.wad] });
      ours.play();
      expect(theirs.things.length).toBeGreaterThan(1);
      expect(theirs.things).toEqual(thingsIn(ours.dump()));
    }
  });
});

test('the wikitext of a proof keeps a caption as text', () => {
  const text = proofWikitext({
    file: 'a.zip',
    caption: '{{delete}} <b>',
    link: null,
    sight: 'At 2 seconds.',
    commands: ['a|b'],
  });
  expect(text).toBe(
    '[[Media:a.zip|A map and a demo]] show it in the game: &#123;&#123;delete&#125;&#125; &#60;b&#62; At 2 seconds. Made by Doom Bug Lab.\n* <code>a&#124;b</code>',
  );
});
