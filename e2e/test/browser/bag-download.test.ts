import type { Browser, Page, Route } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { openBrowser, startLink, startServer, type TestServer } from '../../src/index.ts';
import { BARE_WORLD, button, command, resumePage } from '../../src/interface.ts';

let server: TestServer;
let browser: Browser;

beforeAll(async () => {
  [server, browser] = await Promise.all([startServer({ args: ['--dev'], world: BARE_WORLD }), openBrowser()]);
});
afterAll(() => Promise.all([browser.close(), server.stop()]));

/** Joins, and keeps each request for the bag's code waiting in `asked`. */
async function join(name: string, url = server.url) {
  const { page, close } = await resumePage(browser, url, name);
  onTestFinished(close);
  await page.evaluate(() => void (window.tidewake!.stage.render = () => {}));
  const asked: Route[] = [];
  await page.route(/\/assets\/bag-.*\.js$/, (route) => void asked.push(route));
  return { page, asked };
}

const isHeld = (page: Page) => () => page.evaluate(() => window.tidewake!.controls.held.value);

it('opens at the first press, however slow the download, and Escape backs out of the wait', async () => {
  const { page, asked } = await join('Slow');
  await page.keyboard.press('KeyI');
  await expect.poll(() => asked.length).toBe(1);
  await expect.poll(isHeld(page)).toBe(true);
  await page.keyboard.press('Escape');
  await expect.poll(isHeld(page)).toBe(false);

  await page.keyboard.press('KeyI');
  await asked[0].continue();
  await button(page, 'Slots').waitFor();
  await page.keyboard.press('KeyI');
  await expect.poll(isHeld(page)).toBe(false);
});

it('downloads at a hover, and says at the click that it has failed', async () => {
  const { page, asked } = await join('Cut');
  await button(page, 'Bag').hover();
  await expect.poll(() => asked.length).toBe(1);
  await button(page, 'Bag').click();
  await asked[0].abort();
  await page.getByText('The bag did not download.').waitFor();
  await expect.poll(isHeld(page)).toBe(false);
});

it('downloads when the hero gets an item', async () => {
  const { page, asked } = await join('Finder');
  await command(page, 'give bandana');
  await expect.poll(() => asked.length).toBe(1);
});

it('says so at a press while the link is down, and downloads when it is back', async () => {
  const link = await startLink({ url: server.url });
  onTestFinished(link.stop);
  const { page, asked } = await join('Away', link.url);
  const plugIn = link.unplug();
  await page.waitForFunction(() => window.tidewake!.connection.status !== 'online');
  await page.keyboard.press('KeyI');
  await page.getByText('The bag did not download.').waitFor();
  expect(asked).toEqual([]);
  plugIn();
  await expect.poll(() => asked.length).toBe(1);
});
