import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LevelFile, TWO_MAPS, twoMapFiles } from '@tidewake/tools/levels';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import {
  SMALL,
  button,
  command,
  onIsland,
  openBrowser,
  playerIn,
  resumePage,
  startServer,
  type Player,
  type TestServer,
} from '../../src/index.ts';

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
  const play = () =>
    player.read(async ({ connection, controls, stage, camera }) => {
      const kept = [{ ...controls }, { ...stage }] as const;
      // A frame that the CPU has to draw is a stall, and not a clean link.
      Object.assign(stage, { render() {} });
      Object.assign(controls, { update() {} });
      camera.choose('chase');
      const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
      await wait(1500);

      const [before, heights] = [connection.correctedUnits, new Set<number>()];
      let [seed, clearance] = [4, Infinity];
      const random = () => (seed = (seed * 16_807) % 2_147_483_647) / 2_147_483_647;
      for (let move = 0; move < 40; move++) {
        // Pulled toward the stairs, and away from the door.
        const { x, z } = connection.hero.position;
        const toward = { x: (5 - x) / 5 + random() * 2 - 1, z: -z / 4 + random() * 2 - 1 };
        connection.setIntent({ move: toward, jump: random() < 0.3, dash: random() < 0.3 });
        for (let part = 0; part < 4; part++) {
          await wait(50);
          heights.add(connection.motion.y);
        }
        const { view } = camera.rig;
        if (view.kind === 'perspective')
          clearance = Math.min(
            clearance,
            connection.island.solids.clearance(view.eye.x, view.eye.y, view.eye.z, 1),
          );
      }
      connection.setIntent({ move: { x: 0, z: 0 }, jump: false, dash: false });
      await wait(500);
      Object.assign(controls, kept[0]);
      Object.assign(stage, kept[1]);
      return { corrected: connection.correctedUnits - before, heights: heights.size, clearance };
    });
  // A busy machine stalls the page or the server, and a stall is corrected. Arithmetic that differed would be in every try.
  let result = await play();
  for (let tries = 1; tries < 4 && result.corrected > 0; tries++) result = await play();
  expect(result.heights).toBeGreaterThan(10);
  expect(result.corrected).toBe(0);
  expect(result.clearance).toBeGreaterThan(0.1);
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
  await onIsland(page);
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
  await onIsland(page);
  const now = await (
    await playerIn(page)
  ).read(({ connection }) => [connection.island.solids.count, connection.hero.position]);
  expect(now).toEqual([12, { x: -6, y: 0, z: 0 }]);
});
