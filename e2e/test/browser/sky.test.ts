import { LevelFile } from '@tidewake/tools/internal/levels';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import {
  SMALL,
  command,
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

/** Red above the horizon and green below, in rows of plain RGBE pixels. */
const PANORAMA = Buffer.concat([
  Buffer.from('#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 32 +X 64\n'),
  Buffer.alloc(4 * 64 * 16, Buffer.of(255, 0, 0, 128)),
  Buffer.alloc(4 * 64 * 16, Buffer.of(0, 255, 0, 128)),
]);

beforeAll(async () => {
  const level = new LevelFile();
  level.boxes('floor', [{ foot: [0, -1, 0], size: [8, 1, 8], colour: '#e0e0e0' }]);
  level.document.getRoot().listMaterials()[0]!.setMetallicFactor(1).setRoughnessFactor(0.1);
  const map = { level: { file: 'metal.glb' }, home: { x: 0, z: 0 } };
  const world = {
    heroOutline: false,
    island: map,
    maps: { dusk: { ...map, light: { panorama: { file: 'dusk.hdr' } } } },
  };
  const files = { 'metal.glb': await level.toGlb(), 'dusk.hdr': PANORAMA };
  [server, browser] = await Promise.all([startServer({ args: ['--dev'], world, files }), openBrowser()]);
  ({ page, errors } = await resumePage(browser, server.url, 'Al', SMALL));
  player = await playerIn(page);
  await player.read(({ camera }) => camera.choose('rigid'));
});
afterAll(() => Promise.all([browser.close(), server.stop()]));

/** The colours of the sky and of the floor beside the hero, and how many pixels are the pale line of a faded hero. */
async function look() {
  await player.nextFrame();
  return player.read(({ stage, camera }) => {
    stage.render(camera.rig);
    const gl = stage.renderer.getContext();
    const { width, height } = stage.viewport;
    const bytes = new Uint8Array(4 * width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    const at = (x: number, y: number) => {
      const start = 4 * (Math.round(y * height) * width + Math.round(x * width));
      return { red: bytes[start]!, green: bytes[start + 1]!, blue: bytes[start + 2]! };
    };
    const linePixels = new Uint32Array(bytes.buffer).filter((pixel) => pixel === 0xfff0faff).length;
    return { sky: at(0.3, 0.95), floor: at(0.3, 0.2), linePixels };
  });
}

async function enter(map: string): Promise<void> {
  await command(page, `map ${map}`);
  await page.waitForFunction((id) => window.tidewake!.connection.mapId === id, map);
}

it('gives a dry map a plain sky, and metal that is not black, and loads nothing for panoramas', async () => {
  const { sky, floor } = await look();
  expect(sky.blue).toBeGreaterThan(sky.red);
  expect(Math.min(floor.red, floor.green, floor.blue)).toBeGreaterThan(100);
  expect(await player.read(({ stage }) => !!stage.scene.getObjectByName('seascape'))).toBe(false);
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(loaded.join()).not.toMatch(/panorama|HDRLoader|dusk/);
});

it('shows a panorama the right way up, mirrors it in metal, and frees it with the map', async () => {
  const textures: number[] = [];
  for (let visit = 0; visit < 2; visit++) {
    await enter('dusk');
    await player.until(({ stage }) => stage.scene.environment !== null);
    const { sky, floor } = await look();
    for (const { red, green } of [sky, floor]) expect(red).toBeGreaterThan(green + 100);
    await enter('island');
    expect((await look()).floor.green).toBeGreaterThan(100);
    textures.push(await player.read(({ stage }) => stage.renderer.info.memory.textures));
  }
  expect(textures[1]).toBe(textures[0]);
});

it('outlines your hero only while they fade, with the ink off and the eye inside their head', async () => {
  expect((await look()).linePixels).toBe(0);
  await player.read(({ connection: { island } }) => {
    island.sweep = (from, to) => Math.min(1, 0.2 / Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z));
  });
  await player.until(({ camera: { rig } }) => rig.view.kind === 'perspective' && rig.view.heroOpacity === 0);
  const { linePixels } = await look();
  // A line round the hero, and not their whole shape.
  expect(linePixels).toBeGreaterThan(SMALL.viewport.height);
  expect(linePixels).toBeLessThan(20 * SMALL.viewport.height);
  expect(errors).toEqual([]);
});
