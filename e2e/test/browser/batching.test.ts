import { connect, type Connection } from '@tidewake/netcode';
import { DEFAULT_BODY } from '@tidewake/schema/internal';
import type { Browser, Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import {
  CALM_WORLD,
  joinPage,
  loseAndRestoreContext,
  openBrowser,
  startServer,
  until,
  type TestServer,
} from '../../src/index.ts';
import { exampleFiles } from '../own-art-files.ts';

/** Built in, skinned from a file, and of rigid parts from a file. Each holds a glTF sword. */
const BASES = [DEFAULT_BODY.base, 'finfolk-broad', 'fox', 'robot'];
const EACH = 3;

let server: TestServer;
let browser: Browser;
let page: Page;
let errors: string[];
let others: Connection[];
let ticker: NodeJS.Timeout;
let callsAlone: number;

beforeAll(async () => {
  const files = exampleFiles();
  const world = files['world.json']!.toString().replace(
    '"island"',
    `${JSON.stringify(CALM_WORLD).slice(1, -1)}, "island"`,
  );
  [server, browser] = await Promise.all([
    startServer({ args: ['--dev'], files: { ...files, 'world.json': world } }),
    openBrowser(),
  ]);
  ({ page, errors } = await joinPage(browser, server.url, 'Watcher', { reducedMotion: 'reduce' }));
  await page.waitForLoadState('networkidle');
  callsAlone = (await drawTwice()).batched.calls;

  others = await Promise.all(
    Array.from({ length: EACH * BASES.length }, (_, index) => {
      const body = { ...DEFAULT_BODY, base: BASES[index % BASES.length]! };
      return connect({ url: server.url, name: `Extra ${index}`, key: `extra-${index}-`.repeat(4), body });
    }),
  );
  ticker = setInterval(() => others.forEach((other) => other.update()), 30);
  await page.waitForFunction((count) => {
    const { scene } = window.tidewake!.stage;
    return ['fox', 'robot'].every(
      (name) => scene.getObjectsByProperty('name', `models/${name}.glb`).length === count,
    );
  }, EACH);
});

afterAll(async () => {
  clearInterval(ticker);
  await browser.close();
  await server.stop();
});

/** The game's next frame, and then the same moment again with nothing listed for a batch, and with nobody in it. */
async function drawTwice() {
  const shots = await page.evaluate(async () => {
    const { stage, camera } = window.tidewake!;
    const take = () => ({
      url: stage.renderer.domElement.toDataURL(),
      calls: stage.renderer.info.render.calls,
    });
    // They are listed for one frame too.
    stage.shadows.mesh.layers.disableAll();
    await new Promise(requestAnimationFrame);
    const batched = take();
    stage.render(camera.rig);
    const singly = take();
    const crowd = stage.scene.getObjectByName('crowd')!;
    crowd.visible = false;
    stage.render(camera.rig);
    crowd.visible = true;
    return [batched, singly, take()];
  });
  const [batched, singly, empty] = shots.map(({ url, calls }) => ({
    calls,
    pixels: PNG.sync.read(Buffer.from(url.split(',')[1]!, 'base64')).data,
  }));
  return { batched: batched!, singly: singly!, empty: empty! };
}

function differing(a: Buffer, b: Buffer): number {
  let count = 0;
  for (let at = 0; at < a.length; at += 4)
    if ([0, 1, 2].some((channel) => Math.abs(a[at + channel]! - b[at + channel]!) > 2)) count++;
  return count;
}

/** The two multiply their matrices in another order, so an edge may round the other way. */
async function expectTheSamePicture() {
  const { batched, singly, empty } = await drawTwice();
  const ofHeroes = differing(singly.pixels, empty.pixels);
  expect(ofHeroes).toBeGreaterThan(3000);
  expect(differing(batched.pixels, singly.pixels) / ofHeroes).toBeLessThan(0.002);
  expect(batched.calls).toBeLessThan(singly.calls);
  expect(errors).toEqual([]);
}

it.each(['chase', 'follow'] as const)('draws a crowd as it draws each hero, in the %s view', async (mode) => {
  await page.evaluate((chosen) => window.tidewake!.camera.choose(chosen), mode);
  await page.waitForFunction(
    (kind) => window.tidewake!.camera.rig.view.kind === kind,
    mode === 'follow' ? 'orthographic' : 'perspective',
  );
  await expectTheSamePicture();
});

it('takes a third of the draw calls for three heroes of each kind', async () => {
  const { batched, singly } = await drawTwice();
  expect(batched.calls - callsAlone).toBeLessThanOrEqual((singly.calls - callsAlone) / EACH);
});

it('tints every kind of body, in a batch as singly, with no more draw calls', async () => {
  const plain = await drawTwice();
  await page.evaluate(() => {
    const { connection } = window.tidewake!;
    [...connection.heroes.values()].forEach((hero, index) => {
      hero.tint = index % 3 ? '#d33f3f' : '#3f6fd3';
      connection.crowd.dressed.emit(hero.id);
    });
  });
  const { batched } = await drawTwice();
  expect(differing(batched.pixels, plain.batched.pixels)).toBeGreaterThan(2000);
  expect(batched.calls).toBeLessThanOrEqual(plain.batched.calls);
  await expectTheSamePicture();
});

it('follows a change of clothes and a fall', async () => {
  await Promise.all(others.map((other) => other.equip(other.bag.at(-1)!.uid)));
  await Promise.all(others.slice(0, BASES.length).map((other) => other.command('hurt 500')));
  await until(() => others[0]!.hero.life !== 'alive');
  await expectTheSamePicture();
});

it('draws the same after the WebGL context is lost and restored', async () => {
  await loseAndRestoreContext(page);
  await expectTheSamePicture();
});

it('lets go of the outfits of those who leave', async () => {
  const batches = () =>
    page.evaluate(() => window.tidewake!.stage.scene.getObjectsByProperty('isBatchedMesh', true).length);
  expect(await batches()).toBe(1);
  await Promise.all(others.map((other) => other.leave()));
  await expect.poll(batches).toBe(0);
});
