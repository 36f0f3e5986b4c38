import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { mapPath } from '@tidewake/schema/internal';
import { LevelFile, TWO_MAPS, twoMapFiles } from '@tidewake/tools/internal/levels';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import {
  SMALL,
  button,
  command,
  inGame,
  openBrowser,
  openModule,
  playerIn,
  resumePage,
  startServer,
  type Player,
  type TestServer,
} from '../../src/index.ts';
import * as RandomPlay from '../../src/random-play.ts';

let server: TestServer;
let browser: Browser;
let page: Page;
let errors: string[];
let player: Player;

beforeAll(async () => {
  const files = await twoMapFiles();
  [server, browser] = await Promise.all([
    startServer({ args: ['--dev'], world: TWO_MAPS, files }),
    openBrowser(),
  ]);
  ({ page, errors } = await resumePage(browser, server.url, 'Al', SMALL));
  player = await playerIn(page);
});
afterAll(() => Promise.all([browser.close(), server.stop()]));

const downloads = () =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .join(),
  );

it('draws a level in one piece, and downloads no other map until the hero enters it', async () => {
  expect(await player.read(({ stage }) => stage.scene.getObjectByName('level')!.children.length)).toBe(1);
  expect(await downloads()).not.toContain('cellar.glb');
  expect((await downloads()).match(/data\/maps\//g)).toHaveLength(1);
});

it('predicts random play on a level exactly as Node decides it, with the chase eye in no wall', async () => {
  // Both sides are stepped by hand. Over a live link, a busy machine stalls, and a stall is corrected too.
  const { world, maps } = await player.read(({ connection }) => connection.data);
  const response = await fetch(new URL(mapPath(maps[0]!), server.url));
  const map = [...new Uint8Array(await response.arrayBuffer())];
  const { exports } = await openModule<typeof RandomPlay>(
    browser,
    new URL('../../src/random-play.ts', import.meta.url),
  );
  const steps = await exports.evaluate((play, given) => play.playAtRandom(given.world, given.map), {
    world,
    map,
  });
  expect(steps).toEqual(RandomPlay.playAtRandom(world, map));
  expect(steps.filter(({ y, grounded }) => grounded && y > 0.2).length).toBeGreaterThan(100);

  const clearance = await player.handle.evaluate(({ connection: { hero, island }, camera }, poses) => {
    camera.choose('chase');
    camera.rig.snap(hero);
    const clearances = poses.map(({ x, y, z, yaw, grounded }) => {
      Object.assign(hero.position, { x, y, z });
      Object.assign(hero, { yaw, grounded });
      camera.update({ dtSeconds: 1 / 30 });
      const { view } = camera.rig;
      return view.kind === 'perspective' ? island.solids.clearance(view.eye.x, view.eye.y, view.eye.z, 1) : 0;
    });
    return Math.min(...clearances);
  }, steps);
  expect(clearance).toBeGreaterThan(0.1);
  expect(clearance).toBeLessThan(1);
});

it('has the camera and the level in place in the first frame of each map, and leaks nothing in fifty crossings', async () => {
  const { frames, held } = await player.read(async ({ connection, stage, camera }) => {
    const { memory, programs } = stage.renderer.info;
    const seen = { frames: [] as boolean[], held: [] as string[] };
    const { render } = { ...stage };
    let drawn: (() => void) | undefined;
    let mapId = connection.mapId;
    stage.render = (rig) => {
      if (connection.mapId === mapId) return;
      ({ mapId } = connection);
      render(rig);
      const { view } = camera.rig;
      const hasLevel = stage.scene.getObjectByName('level')!.children.length === 1;
      seen.frames.push(
        hasLevel && view.kind === 'perspective' && Math.abs(view.eye.y - connection.island.home.y - 2) < 1.5,
      );
      drawn?.();
    };
    for (let crossing = 0; crossing < 50; crossing++) {
      const shown = new Promise<void>((resolve) => (drawn = resolve));
      await Promise.all([connection.command(crossing % 2 ? 'map island' : 'map cellar'), shown]);
      let objects = 0;
      stage.scene.traverse(() => objects++);
      if (crossing === 3 || crossing === 49)
        seen.held.push([memory.geometries, memory.textures, programs!.length, objects].join());
    }
    stage.render = render;
    return seen;
  });
  expect(frames).toEqual(Array.from({ length: 50 }, () => true));
  expect(held[1]).toBe(held[0]);
  expect(errors).toEqual([]);
});

it('moves a marker and adds one in the level view, and saves both', async () => {
  await page.keyboard.press('KeyL');
  await page.getByLabel('Selected').selectOption('trigger altar');
  await page.getByRole('spinbutton', { name: 'Z' }).fill('4');
  await page.getByRole('spinbutton', { name: 'Z' }).blur();
  await page.getByLabel('Add a marker').selectOption('lamp');
  await Promise.all([page.waitForEvent('load'), button(page, 'Save to world.json').click()]);
  await inGame(page);
  const { island } = JSON.parse(
    await readFile(join(server.dataDir, 'world.json'), 'utf8'),
  ) as typeof TWO_MAPS;
  expect(island.markers.slice(3)).toMatchObject([
    { name: 'altar', at: [10, 0, 4] },
    { type: 'lamp', at: [0, 2, 0] },
  ]);
});

it('reloads a level whose file is saved, and leaves the hero where they were', async () => {
  await command(page, 'map island back');
  await (await playerIn(page)).until(({ connection }) => connection.hero.position.x === -6);
  const level = new LevelFile();
  level.boxes('floor', [{ foot: [0, -1, 0], size: [32, 1, 32] }]);
  const bytes = await level.toGlb();
  await Promise.all([page.waitForEvent('load'), writeFile(join(server.dataDir, 'yard.glb'), bytes)]);
  await inGame(page);
  const now = await (
    await playerIn(page)
  ).read(({ connection }) => [connection.island.solids.count, connection.hero.position]);
  expect(now).toEqual([12, { x: -6, y: 0, z: 0 }]);
});
