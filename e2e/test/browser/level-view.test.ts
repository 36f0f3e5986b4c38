import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LevelFile } from '@tidewake/tools/internal/levels';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import {
  STILL_WORLD,
  button,
  command,
  inGame,
  openBrowser,
  playerIn,
  resumePage,
  startServer,
  type TestServer,
} from '../../src/index.ts';

const MARKERS = [{ type: 'lamp', name: 'old', at: [0, 9, 0] }];
const WORLD = {
  ...STILL_WORLD,
  island: { markers: MARKERS },
  creatures: { spitter: { sightRadius: 0 } },
  maps: { cave: { level: { file: 'cave.glb' } } },
};

let server: TestServer;
let browser: Browser;
let page: Page;
let errors: string[];

const file = () => join(server.dataDir, 'world.json');
const editable = () => page.locator('[aria-label=Selected] > option:not([value=""])').allTextContents();
const layout = async () =>
  (await playerIn(page)).read(({ connection: { island } }) => ({
    home: island.home,
    cave: island.markers.find(({ type }) => type === 'door'),
  }));

/** The CPU would take seconds over each frame of the world. */
async function openView() {
  await inGame(page);
  await page.evaluate(() => void (window.tidewake!.stage.render = () => {}));
  await page.keyboard.press('KeyL');
  await button(page, 'Undo').waitFor();
}

beforeAll(async () => {
  const cave = new LevelFile();
  cave.boxes('floor', [{ foot: [0, -1, 0], size: [12, 1, 12] }]);
  cave.marker('guard', [4, 0, 4], { type: 'creature', creature: 'spitter' });
  const files = { 'cave.glb': await cave.toGlb() };
  [server, browser] = await Promise.all([
    startServer({ args: ['--dev'], world: WORLD, files }),
    openBrowser(),
  ]);
  ({ page, errors } = await resumePage(browser, server.url, 'Al', { viewport: { width: 800, height: 500 } }));
  await openView();
});
afterAll(() => Promise.all([browser.close(), server.stop()]));

it('holds the camera still while the pointer crosses the screen', async () => {
  const leadAt = async (x: number) => {
    await page.mouse.move(x, 250);
    const player = await playerIn(page);
    await player.nextFrame();
    return player.read(({ camera, connection: { hero } }) => {
      camera.rig.update(hero, 60);
      return camera.rig.view.kind === 'orthographic' ? camera.rig.view.focus.x - hero.position.x : NaN;
    });
  };
  expect(await leadAt(790)).toBeCloseTo(0, 2);
  await page.keyboard.press('KeyL');
  expect(await leadAt(780)).toBeGreaterThan(0.5);
  await openView();
});

it('gives a typed number to its own marker when another is clicked', async () => {
  const selected = page.getByLabel('Selected');
  const x = page.getByLabel('X', { exact: true });
  await page.getByLabel('Add a marker').selectOption('spawn');
  const [spawn, spawnX] = [await selected.inputValue(), await x.inputValue()];
  await selected.selectOption('lamp old');
  await x.fill('37');
  const player = await playerIn(page);
  const atHero = await player.read(({ camera, connection, stage }) => {
    // Drawing would have done this.
    stage.scene.updateMatrixWorld();
    return camera.rig.worldToScreen(connection.hero.position);
  });
  await page.mouse.click(atHero.x, atHero.y);
  await expect.poll(() => selected.inputValue()).toBe(spawn);
  expect(await x.inputValue()).toBe(spawnX);
  await selected.selectOption('lamp old');
  expect(await x.inputValue()).toBe('37');
  await button(page, 'Discard').click();
});

it('undoes a delete and a discard, and keeps changes while it is closed', async () => {
  await page.getByLabel('Add a marker').selectOption('spawn');
  await page.getByLabel('Add a marker').selectOption('creature');
  await page.getByLabel('count').fill('2');
  await page.getByLabel('count').blur();
  await page.getByLabel('Selected').selectOption('lamp old');
  await button(page, 'Delete').dblclick();
  await button(page, 'Discard').dblclick();
  await expect.poll(editable).toEqual(['lamp old']);
  await page.keyboard.press('Control+z');
  await expect.poll(editable).toEqual(['spawn spawn-1', 'creature creature-1']);

  await page.keyboard.press('KeyL');
  await page.getByText('still has your unsaved changes').waitFor();
  await openView();
  expect(await editable()).toEqual(['spawn spawn-1', 'creature creature-1']);
  expect(errors).toEqual([]);
});

it('keeps them when an editor saves world.json, and saves a spawn that moves nothing', async () => {
  const before = await layout();
  const typed = { type: 'lamp', name: 'typed', at: [4, 9, 0] };
  const edited = { ...JSON.parse(await readFile(file(), 'utf8')), island: { markers: [typed, ...MARKERS] } };
  await Promise.all([page.waitForEvent('load'), writeFile(file(), JSON.stringify(edited))]);
  await openView();
  await Promise.all([page.waitForEvent('load'), button(page, 'Save to world.json').dblclick()]);
  await inGame(page);
  expect(JSON.parse(await readFile(file(), 'utf8')).island.markers).toMatchObject([
    typed,
    { type: 'spawn' },
    { type: 'creature', creature: 'spitter', count: 2 },
  ]);
  expect(await layout()).toEqual(before);
});

it("says why a level's own marker cannot be moved", async () => {
  await command(page, 'map cave');
  await (await playerIn(page)).until(({ connection }) => connection.mapId === 'cave');
  await openView();
  await page.getByLabel('Selected').selectOption({ index: 1 });
  expect(await page.getByRole('note').textContent()).toContain('Move it in cave.glb');
});
