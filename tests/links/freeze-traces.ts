/** Pins each link that has no row yet: the exhibits', their presets', one edit of each exhibit, and the arguments. */
import { appendFileSync } from 'node:fs';
import { setEnd } from '../../web/src/model/scene-text.ts';
import { readFragment, writeFragment } from '../../web/src/share/link/fragment.ts';
import { writeLink } from '../../web/src/share/link/write.ts';
import { FROZEN_FILE, frozenRows, linkOf, rowFor, untouchedStates } from './frozen.ts';

const pinned = new Set(frozenRows().map(linkOf));
const links = new Set(process.argv.slice(2).map((link) => writeFragment(readFragment(link))));

for (const { exhibit, state } of await untouchedStates()) {
  const link = await writeLink(state);
  if (pinned.has(link)) continue;
  if (Object.keys(readFragment(link).fields).length) {
    const name = `${exhibit.id} ${state.exhibit.preset ?? ''}`.trim();
    throw new Error(`${name} has changed since it was frozen: give the exhibit a new revision (docs/links.md)`);
  }
  links.add(link);
  if (!state.exhibit.preset)
    links.add(await writeLink({ ...state, scene: setEnd(state.scene, 20), moment: { tic: 3, check: 1 } }, true));
}

const added = [...links].filter((link) => !pinned.has(link));
for (const link of added) appendFileSync(FROZEN_FILE, `${await rowFor(link)}\n`);
console.log(`${FROZEN_FILE}: ${added.length} links added, ${pinned.size} kept`);
