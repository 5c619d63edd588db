import { expect, phone } from './fixtures.ts';
import { test } from './static-host.ts';
import { devices, expectAccessible, textOf, visitor } from './visitor.ts';
import { linkOf } from './written-links.ts';

const STORIES = ['fireballs', 'barriers', 'blocking', 'snapping', 'flicker'];
const linkTo = (story, step = 'bug') => linkOf(`${story}-r1`, step);
const verdict = (page) => page.locator('.step-verdict [role=status]').first();
const stepMenu = (page) => page.getByRole('combobox', { name: 'Step' });

test.use({ reducedMotion: 'reduce' });

/** Calls `check` at each step of each story. */
async function atEveryStep(page, check) {
  for (const story of STORIES) {
    await page.goto(linkTo(story));
    await expect(page.locator('.stories [aria-current=page]')).toContainText(String(STORIES.indexOf(story) + 1));
    const count = await stepMenu(page).locator('option').count();
    for (let step = 0; step < count; step++) {
      if (step) await page.getByRole('button', { name: 'Next', exact: true }).click();
      await expect(stepMenu(page)).toHaveValue(String(step));
      if (story === 'fireballs' && step === count - 1) await page.getByRole('button', { name: /^Wake/ }).waitFor();
      await check(`${story}, step ${step + 1}`);
    }
  }
}

/** The parts of a step that leave the screen, or whose own content does not fit them. */
function misfits() {
  const parts = document.querySelectorAll(
    '.step, .step-words, .step-verdict, .step-bar, .step-bar button, .counter, .drawing, .live-views, .live-controls',
  );
  return [...parts]
    .filter((part) => {
      const { right, bottom, height } = part.getBoundingClientRect();
      const spills = part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
      return right > innerWidth || bottom > innerHeight || (part.matches('.drawing') ? height < 120 : spills);
    })
    .map((part) => `${part.className}: ${part.textContent}`);
}

test.describe('at 360 × 640', () => {
  test.use(phone);

  for (const theme of ['dark', 'projector'])
    test(`every step’s words, picture and verdict fit one screen, in the ${theme} theme`, async ({ page }) => {
      await page.addInitScript((name) => localStorage.setItem('buglab-theme', name), theme);
      await atEveryStep(page, async (name) => expect(await page.evaluate(misfits), name).toEqual([]));
    });
});

test('at 1280 × 800 every step has at most 20 controls, and its picture has half of the screen', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await atEveryStep(page, async (name) => {
    const { controls, share } = await page.evaluate(() => {
      const boxes = (selector) => [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
      const pictures = boxes('.drawing, .step-game, .counter, .checklist, .live-views');
      return {
        controls: boxes('button, a, select, input').filter(({ top, width }) => width && top < innerHeight).length,
        share: pictures.reduce((sum, { width, height }) => sum + width * height, 0) / (innerWidth * innerHeight),
      };
    });
    expect(controls, name).toBeLessThanOrEqual(20);
    expect(share, name).toBeGreaterThanOrEqual(0.5);
    expect(await page.evaluate(misfits), name).toEqual([]);
  });
});

for (const [device, options] of Object.entries(devices))
  test.describe(device, () => {
    test.use(options);

    test('the first screens fire the mancubus, drag the grid and move the lift, and nothing shifts', async ({
      page,
    }) => {
      const user = visitor(page, device);
      const handle = page.locator('.handle');
      await page.goto('./');
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('A fireball comes through a wall');
      await expect(page.getByRole('img', { name: /as it looks in the game/ })).toBeVisible();
      await expect(verdict(page)).toContainText('Bug: ');
      const place = await page.locator('.drawing').boundingBox();
      const scale = Number(await page.locator('.drawing').getAttribute('data-scale'));
      await user.drag(handle, 10 * scale, 0);
      await expect(verdict(page)).toContainText('No bug: ');
      expect(await page.locator('.drawing').boundingBox()).toEqual(place);
      await user.pressButton('Fire');
      await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();

      await page.goto(linkTo('blocking'));
      await expect(verdict(page)).toContainText('the platform stays up');
      await user.drag(handle, -60 * Number(await page.locator('.drawing').getAttribute('data-scale')), 0);
      await expect(verdict(page)).toContainText('goes all the way down');

      await page.goto(linkTo('snapping'));
      await expect(handle).toHaveAccessibleName('move the lift');
      const before = await handle.boundingBox();
      await user.drag(handle, 0, -30);
      await expect.poll(async () => (await handle.boundingBox()).y).toBeLessThan(before.y - 20);
      await expect(verdict(page)).toContainText('the candle jumped');
    });
  });

test('keys alone skip to a story, page through it and reach the workbench; Back and a reload keep the step', async ({
  page,
}) => {
  await page.goto(linkTo('barriers'));
  await expect(page.locator('.handle')).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to the content' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await expectAccessible(page, 'body');

  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.counter')).toContainText('+4,800,000');
  await page.locator('.handle').press('ArrowRight');
  await expect(page.locator('.counter')).toContainText('4,000 × 1,250 = 5,000,000');
  await expectAccessible(page, 'main');

  await page.getByRole('button', { name: 'Next', exact: true }).press('Enter');
  await expect(page.locator('.counter')).toContainText('Doom reads − as “in front”');
  await expect(page).toHaveURL(/#v1-barriers-r1-wraps-/);
  await page.goBack();
  await expect(page.locator('.counter')).toContainText('5,000,000');
  await page.reload();
  await expect(page.locator('.counter')).toContainText('5,000,000');

  await page.getByRole('button', { name: 'Next', exact: true }).focus();
  for (let step = 2; step < 7; step++) {
    await page.keyboard.press('Enter');
    await expect(stepMenu(page)).toHaveValue(String(step));
  }
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#v1-ghost-wall-r1-/);
});

test('an address that arrives just as a step is being written is the one that opens', async ({ page }) => {
  // This listener comes before the page's own, and holds back the browser's news of an address.
  await page.addInitScript(() =>
    addEventListener('hashchange', (event) => event.isTrusted && event.stopImmediatePropagation()),
  );
  const next = page.getByRole('button', { name: 'Next', exact: true });
  await page.goto(linkTo('snapping'));
  await next.click();
  await expect(page).toHaveURL(/-box-/);
  await page.goto(linkTo('flicker'));
  await next.click();
  await expect(stepMenu(page)).toHaveValue('2');
  await page.evaluate(() => dispatchEvent(new HashChangeEvent('hashchange')));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('A corpse blinks up and down');
});

test('a presentation has no header, follows a clicker, and ends with Escape', async ({ page }) => {
  await page.goto(linkTo('flicker', 'ports'));
  await page.getByRole('button', { name: 'Present' }).click();
  await expect(page.getByRole('banner')).toHaveCount(0);
  await page.getByRole('combobox', { name: 'Port' }).selectOption('mbf');
  await expect(page.locator('.step-verdict').last()).toContainText('slides off');
  await page.keyboard.press('PageDown');
  await expect(stepMenu(page)).toHaveValue('6');
  await page.getByRole('button', { name: 'Next story' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('A fireball comes through a wall');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('banner')).toBeVisible();
});

test('a story can be embedded, also through embed.html, and paged in its frame', async ({ page, host }) => {
  await page.goto(host.lab + linkTo('snapping', 'box'));
  const dialog = await visitor(page).openDialog('Embed');
  const code = await textOf(dialog.getByRole('textbox', { name: 'HTML' }));
  expect(code).toContain('story.html#v1-snapping-r1-box-');
  await page.goto(host.page(`<!doctype html><title>Article</title>${code.replace('story.html', 'embed.html')}`));
  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('heading')).toHaveText('To Doom, the candle is a wide box');
  await frame.getByRole('button', { name: 'Next' }).click();
  await expect(frame.getByRole('heading')).toHaveText('At first, only its centre counts');
  await expect(frame.getByRole('link', { name: /Open in the lab/ })).toHaveAttribute('href', /snapping-r1-start-/);
});
