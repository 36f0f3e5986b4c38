import { PNG } from 'pngjs';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import {
  createHero,
  loseAndRestoreContext,
  openBrowser,
  openPage,
  startServer,
  type TestServer,
} from '../../src/index.ts';
import { redSquare } from '../../src/island/own-map.ts';

/** A red square 2 u across, lying just above the level ground west of home. */
const RULER = { file: 'ruler.glb', x: -7, z: -24, lift: 0.35 };

let server: TestServer;
let browser: Browser;

beforeAll(async () => {
  const setup = {
    args: ['--dev'],
    // Pictures taken seconds apart are compared, and the turn of the tide would take the gold arrow away.
    world: { island: { props: [RULER] }, tide: { lowSeconds: 900 } },
    files: { [RULER.file]: await redSquare() },
  };
  [server, browser] = await Promise.all([startServer(setup), openBrowser()]);
});

afterAll(async () => {
  await browser.close();
  await server.stop();
});

let heroes = 0;

/** Joins in a small window, which draws faster, and then grows it. */
async function open(viewport: { width: number; height: number }, options: BrowserContextOptions = {}) {
  const { page, errors, close } = await openPage(browser, { ...options, reducedMotion: 'reduce' });
  onTestFinished(close);
  await page.goto(server.url);
  await createHero(page, `Pixel ${++heroes}`);
  await page.waitForFunction(() =>
    window.tidewake?.stage.scene.getObjectByName('props')?.getObjectByProperty('isMesh', true),
  );
  await page.setViewportSize(viewport);
  await page.waitForFunction(
    (width) => Math.abs(window.tidewake!.stage.viewport.width / devicePixelRatio - width) < 1,
    viewport.width,
  );
  await page.evaluate(async () => {
    // The aim, and so the camera's lead, goes by the window's size.
    const view = () =>
      JSON.stringify(window.tidewake!.camera.rig.view, (_, value: unknown) =>
        typeof value === 'number' ? value.toFixed(3) : value,
      );
    for (let last = ''; last !== view(); await new Promise(requestAnimationFrame)) last = view();
  });
  return { page, errors };
}

/** What reaches the screen, with the HUD hidden. */
async function screenshot(page: Page): Promise<PNG> {
  return PNG.sync.read(
    await page.screenshot({
      style: 'body * { visibility: hidden !important } #stage { visibility: visible !important }',
    }),
  );
}

const colourAt = (image: PNG, x: number, y: number) => image.data.readUInt32BE((y * image.width + x) * 4);

function isRed(colour: number): boolean {
  const [red, green, blue] = [colour >>> 24, (colour >>> 16) & 0xff, (colour >>> 8) & 0xff];
  return red > 90 && Math.max(green, blue) < red / 4;
}

function boundsWhere({ width, height }: PNG, holds: (x: number, y: number) => boolean) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (holds(x, y))
        [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
    }
  }
  return { left, top, width: right - left, height: bottom - top };
}

/** The ruler is the only broad patch of pure red. */
function findRuler(image: PNG) {
  const redAt = (x: number, y: number) =>
    x >= 0 && y >= 0 && x < image.width && y < image.height && isRed(colourAt(image, x, y));
  const isInRun = (x: number, y: number, dx: number, dy: number) =>
    [-1, 1].some((way) => [8, 16, 24, 30].every((far) => redAt(x + way * dx * far, y + way * dy * far)));
  return boundsWhere(image, (x, y) => redAt(x, y) && isInRun(x, y, 1, 0) && isInRun(x, y, 0, 1));
}

/** How many blocks of this size, on a grid through `corner`, hold more than one colour. */
function mixedBlocks(image: PNG, size: number, corner: { left: number; top: number }): number {
  let mixed = 0;
  for (let top = corner.top % size; top + size <= image.height; top += size) {
    for (let left = corner.left % size; left + size <= image.width; left += size) {
      let differs = false;
      for (let at = 1; at < size * size; at++) {
        differs ||=
          colourAt(image, left + (at % size), top + Math.floor(at / size)) !== colourAt(image, left, top);
      }
      if (differs) mixed++;
    }
  }
  return mixed;
}

describe('the follow view', () => {
  it.each([
    { name: '1920 by 1080', viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 1 },
    { name: 'an odd size', viewport: { width: 1651, height: 937 }, deviceScaleFactor: 1 },
    { name: '125% display scaling', viewport: { width: 1404, height: 748 }, deviceScaleFactor: 1.25 },
  ])(
    'at $name draws a unit as 64 px, in clean 2 by 2 blocks, where worldToScreen says',
    async ({ viewport, deviceScaleFactor }) => {
      const { page, errors } = await open(viewport, { deviceScaleFactor });
      const image = await screenshot(page);
      const ruler = findRuler(image);
      const corner = await page.evaluate(({ x, z, lift }) => {
        const { camera, connection } = window.tidewake!;
        return camera.rig.worldToScreen({ x: x - 1, y: connection.island.heightAt(x, z) + lift, z: z - 1 });
      }, RULER);

      expect(ruler).toEqual({ left: corner.x, top: corner.y, width: 2 * 64, height: 2 * 64 });
      expect(mixedBlocks(image, 2, ruler)).toBe(0);
      // The art is no coarser than that either.
      expect(mixedBlocks(image, 2, { left: ruler.left + 1, top: ruler.top + 1 })).toBeGreaterThan(20_000);
      expect(errors).toEqual([]);
    },
  );

  it('shows a hero 64 to 96 px tall at 1920 by 1080', async () => {
    const { page } = await open({ width: 1920, height: 1080 });
    const urls = await page.evaluate(() => {
      const { stage, camera, connection } = window.tidewake!;
      // Heroes of earlier tests may still stand in the way.
      for (const id of connection.heroes.keys())
        stage.scene
          .getObjectByName(id)
          ?.traverse((node) => node.layers.set(id === connection.hero.id ? 0 : 1));
      const hero = stage.scene.getObjectByName(connection.hero.id)!;
      return [false, true].map((visible) => {
        hero.visible = visible;
        stage.render(camera.rig);
        return stage.renderer.domElement.toDataURL();
      });
    });
    const [without, shown] = urls.map((url) => PNG.sync.read(Buffer.from(url.split(',')[1]!, 'base64')));
    const { height } = boundsWhere(shown!, (x, y) => colourAt(shown!, x, y) !== colourAt(without!, x, y));
    expect(height).toBeGreaterThanOrEqual(64);
    expect(height).toBeLessThanOrEqual(96);
  });
});

it('draws the same world after the WebGL context is lost and restored', async () => {
  const { page, errors } = await open({ width: 800, height: 450 });
  const before = await screenshot(page);
  await loseAndRestoreContext(page);
  const after = await screenshot(page);

  let changed = 0;
  for (let at = 0; at < before.data.length; at += 4)
    if (before.data.readUInt32BE(at) !== after.data.readUInt32BE(at)) changed++;
  // Only heroes move: with reduced motion, the wind and the fire stand still.
  expect(changed / (800 * 450)).toBeLessThan(0.02);
  expect(findRuler(after).width).toBe(2 * 32);
  expect(errors).toEqual([]);
});
