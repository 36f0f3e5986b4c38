import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, assert, beforeAll, expect, it } from 'vitest';
import {
  BARE_WORLD,
  joinPage,
  openBrowser,
  startServer,
  type TestPage,
  type TestServer,
} from '../../src/index.ts';
import { playerIn, SMALL, type Player } from '../../src/player.ts';

let server: TestServer;
let browser: Browser;
let tab: TestPage;
let player: Player;

beforeAll(async () => {
  server = await startServer({ args: ['--dev'], world: BARE_WORLD, camera: { mode: 'rigid' } });
  browser = await openBrowser();
  tab = await joinPage(browser, server.url, 'Ada', SMALL);
  player = await playerIn(tab.page);
  await tab.page.keyboard.press('Backquote');
});

afterEach(() => assert.deepEqual(tab.errors, []));
afterAll(() => Promise.all([browser?.close(), server?.stop()]));

const file = () => join(server.dataDir, 'camera.json');
const setting = (path: string) => tab.page.locator(`[data-setting="${path}"]`);
const button = (name: string) => tab.page.getByRole('button', { name, exact: true });
/** In one step, so that the server never reads a file that is half written. */
async function save(text: string): Promise<void> {
  await writeFile(`${file()}.new`, text);
  await rename(`${file()}.new`, file());
}
const pivotHeight = () =>
  player.read(({ camera: { rig }, connection }) =>
    rig.view.kind === 'perspective' ? rig.view.pivot.y - connection.hero.position.y : NaN,
  );

it('moves the camera with a slider, marks an unsafe value, and resets', async () => {
  const slider = setting('chase.pivotHeight').locator('.lil-slider');
  const { width } = (await slider.boundingBox())!;
  await slider.click({ position: { x: width * 0.75, y: 5 } });
  await expect.poll(pivotHeight).toBeCloseTo(3, 0);
  expect(await setting('chase.pivotHeight').getAttribute('class')).toContain('unsafe');

  await button('reset to camera.json').click();
  await expect.poll(pivotHeight).toBeCloseTo(1.5, 6);
  expect(await setting('chase.pivotHeight').getAttribute('class')).not.toContain('unsafe');
});

it('keeps tuning through a save of another key, a reload and a stray reset', async () => {
  await setting('chase.pivotHeight').locator('input').fill('2.25');
  await save('{ "mode": "rigid", "aimBiasFrac": 0.05 }');
  await player.until(({ camera }) => camera.config.value.aimBiasFrac === 0.05);
  await expect.poll(pivotHeight).toBeCloseTo(2.25, 6);

  await save('{ "mode": "rigid" }');
  await tab.page.reload();
  player = await playerIn(tab.page);
  await expect.poll(pivotHeight).toBeCloseTo(2.25, 6);
  await tab.page.keyboard.press('Backquote');
  await button('reset to defaults').dblclick();
  await player.until(({ camera }) => camera.config.value.chase.pivotHeight === 1.5);
  await button('undo').click();
  await expect.poll(pivotHeight).toBeCloseTo(2.25, 6);
  await button('reset to camera.json').click();
});

it('saves what was changed to camera.json', async () => {
  await setting('followSmoothTime').locator('input').fill('0.2');
  await button('save to camera.json').click();
  await expect
    .poll(async (): Promise<unknown> => JSON.parse(await readFile(file(), 'utf8')))
    .toEqual({ mode: 'rigid', followSmoothTime: 0.2 });
});

it('adds latency to this connection', async () => {
  const field = tab.page.getByLabel('added round trip (ms)');
  await field.fill('600');
  await field.press('Enter');
  expect(await player.read(({ connection }) => connection.addedLatencyMs)).toBe(600);
  await player.until(({ connection }) => connection.pingMs > 400);
});

it('applies an edited camera.json with no reload, and keeps the last good values through a bad one', async () => {
  await save('{ "mode": "rigid", "chase": { "pivotHeight": 2 } }');
  await expect.poll(pivotHeight).toBeCloseTo(2, 6);
  expect(await setting('chase.pivotHeight').locator('input').inputValue()).toBe('2');

  await save('{ "mode": "rigid", "chase": { "pivotHeight": -1 } }');
  const problem = tab.page.getByRole('alert').filter({ hasText: 'chase.pivotHeight' });
  expect(await problem.textContent()).toContain('camera.json');
  expect(await pivotHeight()).toBeCloseTo(2, 6);
  const status = tab.page.locator('.tuning-status');
  expect(await status.textContent()).toContain('has a mistake');

  await tab.page.setViewportSize({ width: 800, height: 500 });
  const panel = (await tab.page.locator('.lil-root.tuning').boundingBox())!;
  const [menu, error] = [
    (await tab.page.getByRole('button', { name: /^Menu/ }).boundingBox())!,
    (await problem.boundingBox())!,
  ];
  expect(panel.y).toBeGreaterThanOrEqual(menu.y + menu.height);
  expect(panel.x).toBeGreaterThanOrEqual(error.x + error.width);
  expect(panel.y + panel.height).toBeLessThanOrEqual(500);
  await tab.page.locator('.lil-root > .lil-children').evaluate((list) => list.scrollTo(0, 0));
  const slider = (await setting('aimBiasFrac').boundingBox())!;
  expect(slider.y + slider.height).toBeLessThanOrEqual(panel.y + panel.height);
  await tab.page.setViewportSize(SMALL.viewport);

  await save('{ "modes": ["chase"] }');
  await problem.waitFor({ state: 'detached' });
  await expect.poll(() => status.textContent()).toBe('Saved.');
  await expect.poll(pivotHeight).toBeCloseTo(1.5, 6);
});

it('with one mode listed, reaches no other by key, button or stored choice', async () => {
  await save('{ "modes": ["chase"] }');
  await player.until(({ camera }) => camera.config.value.modes.length === 1);
  await tab.page.keyboard.press('KeyC');
  await player.read(({ camera }) => camera.choose('follow'));
  await player.nextFrame();
  expect(await player.read(({ camera }) => camera.rig.mode)).toBe('chase');
  expect(await tab.page.getByRole('button', { name: /^Camera:/ }).count()).toBe(0);
});
