import type { CameraMode } from '@tidewake/camera-core';
import { connect } from '@tidewake/netcode';
import { DEFAULT_BODY } from '@tidewake/schema/internal';
import type { Point } from '@tidewake/sim';
import { LevelFile } from '@tidewake/tools/internal/levels';
import type { Browser, Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import type { Figures } from '../../../packages/client-core/src/stage/batching/figures.ts';
import {
  SMALL,
  button,
  closePanel,
  command,
  loseAndRestoreContext,
  openBrowser,
  resumePage,
  startServer,
  type TestServer,
} from '../../src/index.ts';

/** The sun is in the west, half way up, so a shadow lies as far east of a point as the point is high. */
const WORLD = {
  island: {
    level: { file: 'yard.glb' },
    light: { sunDirection: [1, -1, 0] },
    props: [{ file: 'post.glb', x: 0, z: 3 }],
    markers: [{ type: 'spawn', at: [0, 0, 20] }],
  },
  maps: {
    night: { level: { file: 'yard.glb' }, light: { sun: 0 }, markers: [{ type: 'spawn', at: [0, 0, 0] }] },
  },
};

/** One face, which looks down. */
const ceiling = (west: number, east: number, y: number, halfDepth: number) => ({
  face: [
    [west, y, -halfDepth],
    [east, y, -halfDepth],
    [east, y, halfDepth],
    [west, y, halfDepth],
  ] as Point[],
});

let server: TestServer;
let browser: Browser;
let page: Page;
let errors: string[];

beforeAll(async () => {
  const [yard, post] = [new LevelFile(), new LevelFile()];
  yard.boxes('floor', [{ foot: [0, -1, 0], size: [160, 1, 60] }]);
  yard.boxes('block', [{ foot: [0, 0, -2], size: [2, 3, 2] }]);
  yard
    .boxes('askew', [{ foot: [0, 0, 0], size: [1, 2, 3] }])
    .setTranslation([-5, 0, 0])
    .setRotation([0, 0.28, 0, 0.96]);
  yard.mesh('roofs', [ceiling(20, 40, 3, 8), ceiling(-370, -340, 300, 20)]);
  post.boxes('post', [{ foot: [0, 0, 0], size: [1, 2, 1] }]);
  const files = { 'yard.glb': await yard.toGlb(), 'post.glb': await post.toGlb() };
  [server, browser] = await Promise.all([
    startServer({ args: ['--dev'], world: WORLD, files }),
    openBrowser(),
  ]);
  ({ page, errors } = await resumePage(browser, server.url, 'Al', SMALL));
  await page.waitForFunction(() =>
    window.tidewake!.stage.scene.getObjectByName('props')?.getObjectByProperty('isMesh', true),
  );
  // Only the frames that a test asks for are drawn, since the CPU draws them.
  await page.evaluate(() => {
    const { stage } = window.tidewake!;
    const figures = stage.figures as Figures;
    const { render } = { ...stage };
    stage.render = (rig) => {
      if (!dispatchEvent(new Event('frame', { cancelable: true }))) return render(rig);
      stage.shadows.flush();
      figures.close();
    };
  });
});
afterAll(() => Promise.all([browser.close(), server.stop()]));

/** Puts the hero somewhere, on this page only, and draws a frame. `light` is how bright each point is in it. */
async function look(mode: CameraMode, from: Point, points: Point[] = [], yaw = 0) {
  const { url, pixels, ...counts } = await page.evaluate(
    async (given) => {
      const { stage, camera, connection } = window.tidewake!;
      const { update } = connection;
      const [x, y, z] = given.from;
      connection.update = () => {};
      Object.assign(connection.hero.position, { x, y, z });
      connection.hero.yaw = given.yaw;
      camera.choose(given.mode);
      camera.rig.snap(connection.hero);
      await new Promise((drawn) =>
        addEventListener('frame', (event) => drawn(event.preventDefault()), { once: true }),
      );
      connection.update = update;
      return {
        url: stage.renderer.domElement.toDataURL(),
        pixels: given.points.map((at) => camera.rig.worldToScreen({ x: at[0], y: at[1], z: at[2] })),
        calls: stage.renderer.info.render.calls,
        textures: stage.renderer.info.memory.textures,
        blobs: stage.shadows.mesh.count,
      };
    },
    { mode, from, points, yaw },
  );
  const { data, width, height } = PNG.sync.read(Buffer.from(url.split(',')[1]!, 'base64'));
  const greenAt = (x: number, y: number) => {
    if (!(x >= 0 && x < width && y >= 0 && y < height)) throw new Error(`${x}, ${y} is off the screen.`);
    return data[4 * (Math.floor(y) * width + Math.floor(x)) + 1]!;
  };
  expect(errors).toEqual([]);
  return { ...counts, pixels, greenAt, light: pixels.map(({ x, y }) => greenAt(x, y)) };
}

/** Which of these points of the floor are clearly darker than the first, which is in the sun. */
async function shaded(...given: Parameters<typeof look>): Promise<boolean[]> {
  const [sunlit, ...rest] = (await look(...given)).light;
  return rest.map((light) => light < 0.88 * sunlit!);
}

async function choose(quality: string): Promise<void> {
  await button(page, 'Menu').click();
  const choice = button(page.getByRole('group', { name: 'Shadows' }), quality);
  await choice.click();
  expect(await choice.getAttribute('aria-pressed')).toBe('true');
  await closePanel(page);
}

/** In the sun, and then each side of where the shadows of the block and the prop end. */
const ROUND_THE_BLOCK: Point[] = [
  [5, 0, 0.5],
  [3.8, 0, -2],
  [4.2, 0, -2],
  [2.3, 0, 3],
  [2.7, 0, 3],
];
const AS_WORKED_OUT = [true, false, true, false];

it('starts with shadows off in software, and takes up each choice in the menu at once', async () => {
  onTestFinished(() => choose('Low'));
  const off = await look('follow', [0, 0, 0], ROUND_THE_BLOCK);
  expect(Math.max(...off.light) - Math.min(...off.light)).toBeLessThan(4);
  await choose('High');
  expect(await shaded('follow', [0, 0, 0], ROUND_THE_BLOCK)).toEqual(AS_WORKED_OUT);
  await choose('Off');
  const { light, calls, textures } = off;
  expect(await look('follow', [0, 0, 0], ROUND_THE_BLOCK)).toMatchObject({ light, calls, textures });
});

it.each(['follow', 'chase', 'rigid'] as const)(
  'casts the shadows of a level and a prop as far as they are high, in the %s view',
  async (mode) => {
    const from: Point = mode === 'follow' ? [0, 0, 0] : [7.5, 0, 1.6];
    expect(await shaded(mode, from, ROUND_THE_BLOCK, Math.PI)).toEqual(AS_WORKED_OUT);
  },
);

it('keeps every pixel of a shadow as the follow view moves', async () => {
  const patches = [];
  for (const step of [0, 0.13, 0.41, 1.07]) {
    const { pixels, greenAt } = await look('follow', [-4 + step, 0, 3.5 - step / 3], [[-4.2, 0, -1]]);
    const { x, y } = pixels[0]!;
    patches.push(Array.from({ length: 64 * 64 }, (_, at) => greenAt(x + (at % 64), y + Math.floor(at / 64))));
  }
  const [first, ...rest] = patches;
  const inShade = first!.filter((light) => light < 0.88 * Math.max(...first!)).length / first!.length;
  expect(inShade).toBeGreaterThan(0.3);
  expect(inShade).toBeLessThan(0.9);
  for (const patch of rest)
    expect(patch.filter((light, at) => Math.abs(light - first![at]!) > 2)).toEqual([]);
});

it('keeps the sun out under a single-sided roof that is cut away', async () => {
  // The roof starts at 20, and its shadow at 23. With the roof drawn, all three points would be alike.
  const points: Point[] = [
    [21, 0, 0],
    [22.8, 0, 0],
    [23.2, 0, 0],
  ];
  expect(await shaded('follow', [26, 0, 0], points)).toEqual([false, true]);
});

it('shows the shadow of a roof 300 u up, from near and far, and after the context is lost', async () => {
  const points: Point[] = [
    [-38, 0, 2],
    [-42, 0, 2],
  ];
  expect(await shaded('follow', [-40, 0, 0], points)).toEqual([true]);
  const fromAfar = () =>
    shaded(
      'rigid',
      [-10, 9, 0],
      [
        [-34, 0, 12],
        [-55, 0, 12],
      ],
      Math.PI,
    );
  expect(await fromAfar()).toEqual([true]);
  await loseAndRestoreContext(page);
  expect(await fromAfar()).toEqual([true]);
});

it('casts the shadow of your own hero, with a blob only under a jump', async () => {
  const points: Point[] = [
    [3, 0, 12],
    [0.9, 0, 12],
    [2.3, 0, 12],
  ];
  expect(await shaded('follow', [0, 0, 12], points)).toEqual([true, false]);
  expect((await look('follow', [0, 0, 12])).blobs).toBe(0);
  expect(
    await shaded(
      'follow',
      [0, 1, 12],
      [
        [4, 0, 12],
        [0, 0, 12.1],
        [0.6, 0, 12],
        [1.9, 0, 12],
      ],
    ),
  ).toEqual([true, false, true]);
});

it('casts the shadow of a batched hero', async () => {
  const other = await connect({ url: server.url, name: 'Bo', key: 'Bo'.repeat(8), body: DEFAULT_BODY });
  onTestFinished(() => other.leave());
  await page.waitForFunction(
    (id) => window.tidewake!.connection.heroes.get(id)?.opacity === 1,
    other.hero.id,
  );
  const { x, z } = other.hero.position;
  const points: Point[] = [
    [x + 3, 0, z],
    [x + 0.9, 0, z],
    [x + 2.3, 0, z],
  ];
  expect(await shaded('follow', [x - 3, 0, z], points)).toEqual([true, false]);
});

it('draws and keeps no shadow map where there is no sun', async () => {
  await command(page, 'map night');
  await page.waitForFunction(() => window.tidewake!.connection.mapId === 'night');
  const { calls, textures } = await look('follow', [0, 0, 0]);
  await choose('Off');
  expect(await look('follow', [0, 0, 0])).toMatchObject({ calls, textures });
});
