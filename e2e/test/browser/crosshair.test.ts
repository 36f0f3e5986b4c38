import { LevelFile } from '@tidewake/tools/levels';
import { afterAll, expect, it } from 'vitest';
import { openBrowser, startServer } from '../../src/index.ts';
import { resumePage } from '../../src/interface.ts';
import { SMALL, playerIn } from '../../src/player.ts';

// The hero faces north, 10 u from a wall, with another wall close behind that the camera must avoid.
const level = new LevelFile();
level.boxes('yard', [
  { foot: [0, -1, 0], size: [30, 1, 30] },
  { foot: [0, 0, -10.5], size: [12, 30, 1] },
  { foot: [0, 0, 1.5], size: [12, 3, 1] },
]);
const glb = await level.toGlb();
const [server, browser] = await Promise.all([
  startServer({
    args: ['--dev'],
    world: {
      island: { level: { file: 'level.glb' }, markers: [{ type: 'spawn', at: [0, 0, 0], yawDegrees: 90 }] },
      combat: { weapon: 'blaster', weapons: { blaster: { projectile: { speed: 1000, range: 40 } } } },
    },
    camera: { mode: 'chase' },
    files: { 'level.glb': glb, 'items.json': Buffer.from(JSON.stringify({ items: [] })) },
  }),
  openBrowser(),
]);
afterAll(() => Promise.all([browser.close(), server.stop()]));
const { page, errors } = await resumePage(browser, server.url, 'Al', { ...SMALL, hasTouch: true });
const player = await playerIn(page);
const crosshair = page.locator('.crosshair');

/** How many pixels the crosshair is from the point of the wall, or of the floor, that the aim meets. */
function pixelsOff(): Promise<number> {
  return player.read(({ connection, camera }) => {
    const slope = Math.tan(connection.hero.aimPitch);
    const ahead = slope < -0.09 ? -0.9 / slope : 10;
    const wanted = camera.rig.worldToScreen({
      x: connection.hero.position.x,
      y: 0.9 + ahead * slope,
      z: -ahead,
    });
    const { x, y, width, height } = document.querySelector('.crosshair')!.getBoundingClientRect();
    return Math.hypot(x + width / 2 - wanted.x, y + height / 2 - wanted.y);
  });
}

it('is drawn where a shot would land, at each pitch, with a wall behind the hero', async () => {
  await crosshair.waitFor();
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  const pitches = [];
  await touch('touchStart', { x: 260, y: 160 });
  for (const y of [160, 40, 230]) {
    await touch('touchMove', { x: 260, y });
    await player.nextFrame();
    await player.nextFrame();
    expect(await pixelsOff()).toBeLessThan(2);
    pitches.push(
      await player.read(({ connection }) => Math.sign(Math.trunc(100 * connection.hero.aimPitch))),
    );
  }
  await touch('touchEnd');
  expect(pitches).toEqual([0, 1, -1]);
});

it('is still there in a view whose boom has risen at that wall, far from the middle of the screen', async () => {
  const eyeHeight = () => player.read(({ camera }) => camera.rig.view.eye.y);
  const aimingHeight = await eyeHeight();
  // The view of a player who does not aim, which the camera blends from as aiming begins.
  await player.read(({ camera: { rig } }) => {
    rig.setAimPitch(undefined);
    rig.setAimPitch = () => {};
  });
  await expect.poll(eyeHeight, { timeout: 30_000 }).toBeGreaterThan(aimingHeight + 0.5);
  expect(await pixelsOff()).toBeLessThan(2);
  const { y, height } = await crosshair.boundingBox();
  expect(Math.abs(y + height / 2 - page.viewportSize().height / 2)).toBeGreaterThan(20);
});

it('takes its size from a theme, and is hidden in follow', async () => {
  await page.addStyleTag({ content: ':root { --crosshair-size: 40px }' });
  expect((await crosshair.boundingBox())!.width).toBe(40);
  await player.read(({ camera }) => camera.choose('follow'));
  await crosshair.waitFor({ state: 'hidden' });
  expect(errors).toEqual([]);
});
