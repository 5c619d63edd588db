/** A visitor who presses, drags and types at random, with real pointer and key events. */
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from './fixtures.ts';
import { wadOf } from './map-files.ts';
import { markupScene } from './visitor.ts';

const KEYS = `Space Enter Escape Tab Shift+Tab Delete Backspace Home End PageUp PageDown + - 0 Control+z Control+y
  ArrowLeft ArrowRight ArrowUp ArrowDown Shift+ArrowLeft Shift+ArrowUp Control+a`.split(/\s+/);
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz123456789.?'];
const TEXTS = ['0', '1', '-1', '64', '127', '32767', '-40000', '1e99', '0.5', ' ', 'imp', '<b>&"', '#', '\nend 9\n'];
export const DESK = { width: 1440, height: 830 };
const WINDOWS = [DESK, DESK, { width: 900, height: 700 }, { width: 360, height: 640 }];

const CONTROLS = 'button:enabled, a[href^="#"], summary, input:enabled, label, [tabindex], [role=button]';
const SURFACES = 'canvas, .handle, input[type=range], figure svg';
const FIELDS = 'textarea, input:enabled:not([type=checkbox], [type=radio], [type=range])';

/** Numbers from 0 up to 1, by Lehmer's generator. */
function randomFrom(seed: number) {
  let state = 1 + ((seed * 7919) % 2147483646);
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** In the page: scrolls to one of the elements on show, and returns a point in it. The header seldom gets a turn. */
function aim({ selector, which, across, down, mayLeave }) {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const shown = [...root.querySelectorAll(selector)].filter(
    (each) => each.checkVisibility() && (mayLeave || root !== document || !each.closest('header.header')),
  );
  const element = shown[Math.floor(which * shown.length)];
  if (!element) return null;
  element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  const box = element.getBoundingClientRect();
  const [x, y] = [box.x + box.width * across, box.y + box.height * down];
  // Another document would start with fresh memory.
  if (document.elementFromPoint(x, y)?.closest('a:not([href^="#"])')) return null;
  const name = element.ariaLabel ?? element.textContent.trim().slice(0, 30);
  return { x, y, name: `${element.localName} “${name}”` };
}

/** In the page: the browser's Back or Forward, unless that would leave the lab. */
function goOnce(way) {
  if (!(way === 'back' ? navigation.canGoBack : navigation.canGoForward)) return null;
  history[way]();
  return way;
}

function someFiles() {
  const file = (name, buffer) => {
    const path = test.info().outputPath(name);
    writeFileSync(path, buffer);
    return path;
  };
  const wad = wadOf('candle');
  return [
    file('candle.wad', wad),
    file('cut.wad', wad.subarray(0, 200)),
    file('everything.scene', readFileSync('tests/scenes/everything.scene')),
    file(markupScene.name, markupScene.buffer),
  ];
}

/** Playwright's own way keeps a handle on each field, and so on all that the page has dropped with it. */
async function answerFileChoosers(page, choose) {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.enable');
  await session.send('Page.setInterceptFileChooserDialog', { enabled: true });
  // The page may have dropped the field by the time that the file is chosen.
  session.on('Page.fileChooserOpened', ({ backendNodeId }) =>
    session.send('DOM.setFileInputFiles', { files: [choose()], backendNodeId }).catch(() => {}),
  );
}

/** Returns a function that does one action, and says what it was. */
export async function randomVisitor(page, seed: number): Promise<() => Promise<string>> {
  const random = randomFrom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const inside = () => 0.1 + 0.8 * random();
  const { mouse, keyboard } = page;
  const files = someFiles();
  await answerFileChoosers(page, () => pick(files));
  page.on('dialog', (dialog) => dialog.accept());

  const on = (selector, act) => async () => {
    const choice = { selector, which: random(), across: inside(), down: inside(), mayLeave: random() < 0.2 };
    const target = await page.evaluate(aim, choice);
    return target && `${(await act(target)) ?? ''} ${target.name} at ${target.x | 0},${target.y | 0}`;
  };

  async function drag({ x, y }) {
    const reach = pick([8, 60, 300, 1500]);
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x + reach * (random() - 0.5), y + reach * (random() - 0.5), { steps: 2 });
    if (random() < 0.1) await keyboard.press(pick(KEYS));
    await mouse.up();
  }

  async function wheel({ x, y }) {
    await mouse.move(x, y);
    await keyboard.down('Control');
    await mouse.wheel(0, pick([-2000, -120, 120, 2000]));
    await keyboard.up('Control');
  }

  async function fill({ x, y }) {
    const text = pick(TEXTS);
    await mouse.click(x, y, { clickCount: pick([1, 3]) });
    await keyboard.insertText(text);
    await keyboard.press(pick(['Tab', 'Enter']));
    return JSON.stringify(text);
  }

  async function choose({ x, y }) {
    await mouse.click(x, y);
    for (let left = pick([1, 2, 5]), key = pick(['ArrowUp', 'ArrowDown']); left--; ) await keyboard.press(key);
    await keyboard.press('Enter');
  }

  async function press() {
    const key = pick(random() < 0.7 ? KEYS : LETTERS);
    const isOnLink = await page.evaluate(() => document.activeElement?.matches('a:not([href^="#"])'));
    if (!isOnLink) await keyboard.press(key);
    return !isOnLink && key;
  }

  const travel = () => page.evaluate(goOnce, pick(['back', 'forward']));

  async function resize() {
    const size = pick(WINDOWS);
    // A window that fills the screen cannot be resized.
    await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
    await page.setViewportSize(size);
    return `to ${size.width}`;
  }

  const kinds = [
    [36, 'click', on(CONTROLS, ({ x, y }) => mouse.click(x, y))],
    [10, 'click', on(SURFACES, ({ x, y }) => mouse.click(x, y, { clickCount: pick([1, 1, 2]) }))],
    [16, 'drag', on(SURFACES, drag)],
    [3, 'zoom', on(SURFACES, wheel)],
    [6, 'type', on(FIELDS, fill)],
    [5, 'choose in', on('select:enabled', choose)],
    [22, 'press', press],
    [1, 'go', travel],
    [1, 'resize', resize],
  ].flatMap(([share, ...kind]) => Array(share).fill(kind));

  return async () => {
    for (;;) {
      const [name, act] = pick(kinds);
      const done = await act();
      if (done) return `${name} ${done}`;
    }
  };
}
