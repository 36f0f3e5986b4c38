import { LevelFile, moversLevel } from '@tidewake/tools/internal/levels';
import type { Browser, Page } from 'playwright-core';
import type { Mesh } from 'three';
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

const CRATE = {
  file: 'crate.glb',
  x: 2,
  z: -4,
  yawDegrees: 30,
  scale: 1.5,
  collider: { shape: 'mesh' },
  move: [{ seconds: 2, by: [0, 3, 0], yawDegrees: 90 }],
};
const MARKERS = [{ type: 'spawn', name: 'turntable', at: [-7.5, 0.2, 0], home: false }];
const WORLD = { island: { level: { file: 'level.glb' }, props: [CRATE], markers: MARKERS } };

let server: TestServer;
let browser: Browser;
let page: Page;
let errors: string[];
let player: Player;

/** The usual movers, and a crane with a moving hook, under a parent that is scaled and mirrored. */
function levelWithCrane(): LevelFile {
  const level = moversLevel();
  const box = (name: string) => level.boxes(name, [{ foot: [1, 0, 0], size: [2, 0.5, 1] }]);
  const hook = level.animate(box('Hook'), { at: { 0: [1, -1, 0], 1: [1, -2, 0], 2: [1, -1, 0] } });
  const crane = level.animate(box('Crane'), { degrees: { 0: [0, 20, 0], 1: [0, 90, 0], 2: [0, 20, 0] } });
  box('Base').setTranslation([22, 6, 8]).setScale([-1.5, 1.5, 1.5]).addChild(crane);
  crane.addChild(hook).addChild(box('Cab').setTranslation([0, 1, 0]));
  return level;
}

beforeAll(async () => {
  const crate = new LevelFile();
  crate.boxes('Crate', [{ foot: [0.5, 0, 0], size: [1, 1, 2] }]);
  const files = { 'level.glb': await levelWithCrane().toGlb(), 'crate.glb': await crate.toGlb() };
  [server, browser] = await Promise.all([
    startServer({ args: ['--dev'], world: WORLD, camera: { mode: 'rigid' }, files }),
    openBrowser(),
  ]);
  ({ page, errors } = await resumePage(browser, server.url, 'Al', SMALL));
  player = await playerIn(page);
});
afterAll(() => Promise.all([browser.close(), server.stop()]));

it('draws every corner of a level and a prop on what is solid, as they move', async () => {
  await player.until(
    ({ stage }) => !!stage.scene.getObjectByName('props')!.getObjectByProperty('isMesh', true),
  );
  const look = () =>
    player.read(({ stage: { scene }, connection: { island } }) => {
      const meshes = ['level', 'props'].flatMap(
        (name) => scene.getObjectByName(name)!.getObjectsByProperty('isMesh', true) as Mesh[],
      );
      const gaps = meshes.flatMap((mesh) =>
        Array.from({ length: mesh.geometry.getAttribute('position').count }, (_, index) => {
          const corner = mesh.getVertexPosition(index, mesh.position.clone()).applyMatrix4(mesh.matrixWorld);
          return island.solids.clearance(corner.x, corner.y, corner.z, 1);
        }),
      );
      const crateY = meshes.at(-1)!.matrixWorld.elements[13];
      return { meshes: meshes.length, widestGap: Math.max(...gaps), crateY };
    });

  for (const isThere of [(y: number) => y > 2, (y: number) => y < 1]) {
    let seen = await look();
    while (!isThere(seen.crateY)) seen = await player.nextFrame().then(look);
    // What stands still, seven movers, and the prop.
    expect(seen.meshes).toBe(9);
    expect(seen.widestGap).toBeLessThan(0.01);
  }
});

it('turns the rigid view with a turntable, on which the hero stands idle', async () => {
  await command(page, 'map island turntable');
  await player.until(({ connection: { hero } }) => hero.mover === 2 && hero.grounded);
  await player.nextFrame();
  const look = () =>
    player.read(({ camera: { rig }, connection: { hero } }) => {
      const { x, z } = rig.view.kind === 'perspective' ? rig.view.forward : { x: NaN, z: NaN };
      const [outX, outZ] = [hero.position.x + 6, hero.position.z];
      const fromOutward = Math.atan2(x * outZ - z * outX, x * outX + z * outZ);
      return {
        outX,
        outZ,
        fromOutward,
        speed: Math.hypot(hero.velocity.x, hero.velocity.y, hero.velocity.z),
      };
    });

  const first = await look();
  let last = first;
  while (last.outX * first.outX + last.outZ * first.outZ > 0) last = await player.nextFrame().then(look);
  expect(Math.cos(last.fromOutward - first.fromOutward)).toBeGreaterThan(Math.cos(0.05));
  expect(last.speed).toBeLessThan(0.01);
});

it("names movers and switches in the level view, and gives a new lever the gate's switch", async () => {
  await page.evaluate(() => void (window.tidewake!.stage.render = () => {}));
  await page.keyboard.press('KeyL');
  const switches = page.getByRole('list', { name: 'Switches' });
  expect(await switches.textContent()).toBe('gate is off. It moves Gate. No marker on this map sets it.');
  await page.getByText('Turntable: 8 s loop').waitFor({ state: 'attached' });
  await page.getByLabel('Add a marker').selectOption('lever');
  await page.getByLabel('Selected').selectOption('');
  expect(await switches.textContent()).toContain('Set by lever lever-1');
});

it('moves a moving prop, with its whole way, in the level view', async () => {
  const drawnX = () =>
    player.read(({ stage: { scene } }) => {
      scene.updateMatrixWorld();
      return scene.getObjectByName('props')!.getObjectByProperty('isMesh', true)!.matrixWorld.elements[12];
    });
  await page.getByLabel('Selected').selectOption('Prop 1: crate.glb');
  expect(await drawnX()).toBeCloseTo(2);
  await page.getByLabel('X', { exact: true }).fill('5');
  await page.getByLabel('X', { exact: true }).blur();
  expect(await drawnX()).toBeCloseTo(5);
  expect(errors).toEqual([]);
});
