import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { openBrowser, startServer, type TestPage, type TestServer } from '../../src/index.ts';
import { BARE_WORLD, button, centreOf, resumePage } from '../../src/interface.ts';
import { playerIn, SMALL, type Player } from '../../src/player.ts';

let server: TestServer;
let browser: Browser;
let tab: TestPage;
let player: Player;

beforeAll(async () => {
  server = await startServer({ args: ['--dev'], world: BARE_WORLD });
  browser = await openBrowser();
  tab = await resumePage(browser, server.url, 'Ada', { ...SMALL, hasTouch: true });
  player = await playerIn(tab.page);
  await player.read(({ camera, controls }) => {
    camera.choose('chase');
    controls.aimWhile(() => window.phase === 'fight');
    controls.offerAction('attack', () => window.phase === 'fight');
    controls.freePointerWhile(() => window.phase === 'lobby');
  });
});
afterAll(() => Promise.all([browser?.close(), server?.stop()]));

async function enter(phase: string): Promise<void> {
  await tab.page.evaluate((next) => (window.phase = next), phase);
  await player.nextFrame();
}
const pitchOnServer = () => player.read(({ connection }) => connection.own.motion.aimPitch);
const isCaptured = () => tab.page.evaluate(() => document.pointerLockElement !== null);

it('frees the mouse for a lobby, and captures it again for the round', async () => {
  const { page } = tab;
  await page.mouse.click(240, 160);
  await expect.poll(isCaptured).toBe(true);
  await enter('lobby');
  await expect.poll(isCaptured).toBe(false);
  await page.mouse.click(240, 160);
  await player.nextFrame();
  expect([await isCaptured(), await page.getByText('Click to look around').count()]).toEqual([false, 0]);
  await enter('fight');
  await expect.poll(isCaptured).toBe(true);
  await enter('lobby');
});

it('aims and fires with one thumb in a fight, and levels the aim and hides Attack after it', async () => {
  const { page } = tab;
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  await page.touchscreen.tap(100, 160);
  await enter('fight');
  const { x, y } = await centreOf(button(page, 'Attack'));
  const { swings } = await player.hero();
  await touch('touchStart', { x, y });
  await touch('touchMove', { x, y: y - 100 });
  // 100 px, at 2 × 0.6 × 0.003 rad each.
  await expect.poll(pitchOnServer).toBeCloseTo(0.36, 2);
  expect((await player.hero()).swings).toBeGreaterThan(swings);
  await touch('touchEnd');

  await enter('race');
  await expect.poll(pitchOnServer).toBe(0);
  expect([await button(page, 'Attack').count(), await button(page, 'Jump').count()]).toEqual([0, 1]);
  expect(tab.errors).toEqual([]);
});
