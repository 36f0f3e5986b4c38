import { connect, type Connection } from '@tidewake/netcode';
import type { Browser } from 'playwright-core';
import type { Mesh } from 'three';
import { afterAll, beforeAll, expect, it } from 'vitest';
import type {} from '../../../packages/client-core/src/game/game.ts';
import {
  BARE_WORLD,
  joinPage,
  openBrowser,
  startServer,
  type TestPage,
  type TestServer,
} from '../../src/index.ts';

const NAME = '<b>Al</b>';

let server: TestServer;
let browser: Browser;
let watcher: TestPage;
let al: Connection;

beforeAll(async () => {
  const world = { ...BARE_WORLD, vitals: { campHealPerSecond: 0, downedSeconds: 60, reviveRadius: 0.001 } };
  [server, browser] = await Promise.all([startServer({ args: ['--dev'], world }), openBrowser()]);
  watcher = await joinPage(browser, server.url, 'Watcher');
  al = await connect({ url: server.url, name: NAME, key: 'a-key-for-the-crowd-test' });
});

afterAll(async () => {
  await browser.close();
  await server.stop();
});

const tag = () => watcher.page.locator('.name-tag', { hasText: NAME });

/** The id of each geometry that draws a hero. three numbers geometries as they are made. */
function geometriesOf(heroId: string): Promise<number[] | undefined> {
  return watcher.page.evaluate(
    (id) =>
      window
        .tidewake!.stage.scene.getObjectByName(id)
        ?.getObjectsByProperty('isMesh', true)
        .map((mesh) => (mesh as Mesh).geometry.id),
    heroId,
  );
}

it('shows a name as typed, centred over its hero', async () => {
  await tag().waitFor();
  expect(await tag().textContent()).toBe(NAME);
  const offset = async () => {
    const box = (await tag().boundingBox())!;
    const head = await watcher.page.evaluate((id) => {
      const { connection, camera } = window.tidewake!;
      const { x, y, z } = connection.heroes.get(id)!.position;
      return camera.rig.worldToScreen({ x, y: y + 1.75, z });
    }, al.hero.id);
    return { centred: Math.abs(box.x + box.width / 2 - head.x) <= 2, above: box.y + box.height < head.y };
  };
  await expect.poll(offset).toEqual({ centred: true, above: true });
});

it('re-dresses the hero who changed, and nobody else', async () => {
  const ownId = await watcher.page.evaluate(() => window.tidewake!.connection.hero.id);
  const [own, before] = [await geometriesOf(ownId), await geometriesOf(al.hero.id)];
  await al.equip(al.bag[0]!.uid);
  await expect.poll(() => geometriesOf(al.hero.id)).not.toEqual(before);
  expect(await geometriesOf(al.hero.id)).toHaveLength(1);
  expect(await geometriesOf(ownId)).toEqual(own);
});

it('adds a health bar when a hero is hurt, and a call for help when they go down', async () => {
  const bar = tag().locator('.name-tag-bar');
  expect(await bar.isVisible()).toBe(false);
  await al.command('hurt 30');
  await bar.waitFor();
  expect(await bar.getAttribute('style')).toContain('70%');
  await al.command('hurt 70');
  await expect.poll(() => tag().textContent()).toMatch(/^Help! \d+/);
});

it('takes away the figure and the name of a hero who leaves', async () => {
  await al.leave();
  await tag().waitFor({ state: 'detached' });
  expect(await geometriesOf(al.hero.id)).toBeUndefined();
  expect(watcher.errors).toEqual([]);
});
