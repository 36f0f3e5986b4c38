import type { Game } from '@tidewake/client-core';
import type { Body } from '@tidewake/schema/internal';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { openPage } from './browser.ts';
import { CALM_WORLD } from './calm-world.ts';

/** A calm world whose tide stays out, so that a slow run meets nothing that a fast one does not. */
export const STILL_WORLD = { ...CALM_WORLD, tide: { lowSeconds: 3000 } };

/** A still world that loads quickly, with nothing in the way of a walk. */
export const BARE_WORLD = { ...STILL_WORLD, island: { size: 96, scenery: false } };

/** Grey all over, so that any strong colour on the doll is gear. */
export const GREY_BODY: Body = { base: 'islander-slim', skin: '#909090', hair: '#505050', eyes: '#303030' };

/** Opens the game as a tab that already has a hero, which is how a reload finds it. Needs a `--dev` server. */
export async function resumePage(
  browser: Browser,
  url: string,
  name: string,
  options?: BrowserContextOptions,
) {
  const opened = await openPage(browser, options);
  const hero = JSON.stringify({ name, key: name.padEnd(16, '-'), body: GREY_BODY });
  await opened.page.addInitScript((text) => sessionStorage.setItem('tidewake.tab-hero', text), hero);
  await opened.page.goto(url);
  await inGame(opened.page);
  return opened;
}

export const inGame = (page: Page) => page.getByRole('meter', { name: 'Health' }).waitFor();

export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });

export const command = (page: Page, line: string) =>
  page.evaluate((text) => window.tidewake!.connection.command(text), line);

export const worn = (page: Page): Promise<Game['connection']['hero']['worn']> =>
  page.evaluate(() => window.tidewake!.connection.hero.worn);

export async function openInventory(page: Page): Promise<void> {
  await page.keyboard.press('KeyI');
  await button(page, 'Slots').waitFor();
}

export async function closePanel(page: Page): Promise<void> {
  await button(page, 'Close').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

export async function centreOf(target: Locator): Promise<{ x: number; y: number }> {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Resolves once the page itself has the new size. */
export async function resize(page: Page, width: number, height: number): Promise<void> {
  await page.setViewportSize({ width, height });
  await page.waitForFunction((size) => `${innerWidth}x${innerHeight}` === size, `${width}x${height}`);
}

/** How far the open panel could be scrolled, across and down. */
export const panelOverflow = (page: Page) =>
  page
    .locator('.panel-body')
    .evaluate((body) => [body.scrollWidth - body.clientWidth, body.scrollHeight - body.clientHeight]);

export const PAD = { a: 0, b: 1, x: 2, y: 3, start: 9, down: 13, right: 15 };

/** Holds a button of a simulated pad for one frame, and lets it go for one. */
export function pressPad(page: Page, index: number) {
  return page.evaluate(async (pressedIndex) => {
    for (const down of [-1, pressedIndex, -1]) {
      const buttons = Array.from({ length: 17 }, (_, at) => ({
        pressed: at === down,
        value: +(at === down),
      }));
      const pad = { id: 'Test', index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
      navigator.getGamepads = () => [pad as unknown as Gamepad];
      await new Promise(requestAnimationFrame);
    }
  }, index);
}

/** What a 2D canvas shows. Edges are shares of its size, and `colours` names the pure ones in it. */
export function readPicture(canvas: Locator) {
  return canvas.evaluate((element: HTMLCanvasElement) => {
    const { width, height } = element;
    // Reading the canvas itself often would make Chromium change how it is drawn.
    const copy = new OffscreenCanvas(width, height).getContext('2d')!;
    copy.drawImage(element, 0, 0);
    const { data } = copy.getImageData(0, 0, width, height);
    const names = ['', 'blue', 'green', 'cyan', 'red', 'magenta', 'yellow', 'grey'];
    const hues: Record<string, number> = {};
    const edges = { left: 1, right: 0, top: 1, bottom: 0 };
    let [solid, clear, checksum] = [0, 0, 0];

    for (let index = 0; index < width * height; index++) {
      const [r = 0, g = 0, b = 0, alpha] = data.subarray(index * 4, index * 4 + 4);
      checksum = (checksum * 31 + r + g + b) % 1_000_000_007;
      if (alpha === 0) clear++;
      if (alpha !== 255) continue;
      solid++;
      const [x, y] = [index % width, Math.floor(index / width)];
      edges.left = Math.min(edges.left, x / width);
      edges.right = Math.max(edges.right, (x + 1) / width);
      edges.top = Math.min(edges.top, y / height);
      edges.bottom = Math.max(edges.bottom, (y + 1) / height);

      const most = Math.max(r, g, b);
      if (most < 80 || [r, g, b].some((level) => level > 8 && level < most - 8)) continue;
      const hue = names[(r > 8 ? 4 : 0) + (g > 8 ? 2 : 0) + (b > 8 ? 1 : 0)]!;
      hues[hue] = (hues[hue] ?? 0) + 1;
    }
    // Where blue meets green, the smoothed edge is a thread of cyan.
    const colours = Object.keys(hues).filter((hue) => hue !== 'grey' && hues[hue]! > solid / 200);
    return {
      width,
      height,
      solid,
      clear,
      checksum,
      edges,
      grey: hues.grey ?? 0,
      colours: colours.toSorted(),
    };
  });
}
