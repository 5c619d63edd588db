import { heading, openChecker, rows } from './check-page.ts';
import { drop } from './dropping.ts';
import { expect } from './fixtures.ts';
import { wadOf } from './map-files.ts';
import { test } from './static-host.ts';

test.use({ reducedMotion: 'reduce' });

const scene = `scene 1
sector room floor 0 ceiling 256 rect 0 0 512 256
sector lift floor 128 ceiling 256 rect 128 64 256 192
sector ledge floor 128 ceiling 256 rect 256 64 272 192
line switch 0 64 0 128 special 62 tag lift
thing player player 48 96
thing walker imp 192 128
thing squeezed imp 506 128
`;

test('stuck monsters are listed, and a walk is replayed', async ({ page, host }) => {
  await openChecker(page, host.lab);
  await drop(
    page,
    'ledge.wad',
    wadOf('candle', () => scene),
  );
  await page.getByText('2 notes', { exact: true }).click();
  await rows(page).filter({ hasText: 'on a ledge' }).click();
  await expect(page.locator('.verdict').first()).toContainText('left the imp (thing 1) 128 units in the air');
  await page.getByRole('combobox', { name: 'Show' }).selectOption('Monsters that start stuck');
  await rows(page).click();
  await expect(heading(page)).toHaveText('Imp is stuck from the start');
  await expect(page.locator('.verdict').first()).toBeHidden();
});
