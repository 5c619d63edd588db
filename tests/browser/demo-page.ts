/** The parts of the page that plays a visitor's demo. */
import { expect } from './fixtures.ts';

export const heading = (page) => page.getByRole('heading', { level: 1 });
export const rows = (page) => page.getByRole('navigation', { name: 'Bugs' }).locator('.finding');
export const moment = (page) => page.getByRole('region', { name: 'Moment', exact: true });
export const momentHeading = (page) => moment(page).locator('.demo-heading');
export const clock = (page) => page.locator('.transport .clock');
export const files = (page) => page.locator('.demo-list');
export const asking = (page) => page.locator('.drop-zone');

export async function expectRun(page, name) {
  await expect(page.locator('.demo-summary')).toContainText(name);
}

/** Waits until the player's view has been drawn, and gives it. */
export async function picture(page, pane = 'Stage') {
  const screen = page.getByRole('region', { name: pane, exact: true }).locator('.eye-screen[aria-busy=false]');
  return screen.screenshot();
}

/** As the page writes a time within a level. */
export const timeOf = (tics) => `${Math.floor(tics / 2100)}:${((tics % 2100) / 35).toFixed(2).padStart(5, '0')}`;
