import { expect, test } from 'vitest';
import { readLink } from '../../web/src/share/link/read.ts';
import { writeLink } from '../../web/src/share/link/write.ts';
import { frozenRows, linkOf, rowFor, untouchedStates } from '../links/frozen.ts';

test('every frozen link opens the same state and replays the same trace', async () => {
  const rows = frozenRows();
  expect(rows.length).toBeGreaterThan(0);
  expect(await Promise.all(rows.map((row) => rowFor(linkOf(row))))).toEqual(rows);
});

test('every exhibit and preset has a frozen, readable link of under 40 characters', async () => {
  const pinned = new Set(frozenRows().map(linkOf));
  for (const { state } of await untouchedStates()) {
    const link = await writeLink(state);
    const { id, revision, preset } = state.exhibit;
    const name = [id, `r${revision}`, preset?.toLowerCase()].filter(Boolean).join('-');
    expect(pinned.has(link), `${name} is new or has changed: run \`make freeze-links\``).toBe(true);
    expect(link.slice(0, -4)).toBe(`v1-${name}-K`);
    expect(link.length, link).toBeLessThan(40);
    expect(await readLink(link)).toEqual({ state, paused: false });
  }
});
