import { connect } from '@tidewake/netcode';
import { expect, it, onTestFinished } from 'vitest';
import { openFirefox } from '../../src/firefox.ts';
import { STILL_WORLD, startServer } from '../../src/index.ts';

it('joins, sees a friend, moves, switches camera, captures the mouse and opens the bag in Firefox', async () => {
  const server = await startServer({
    args: ['--dev'],
    world: { ...STILL_WORLD, island: { scenery: false } },
  });
  onTestFinished(async () => void (await server.stop()));
  const { page, errors, close } = await openFirefox();
  onTestFinished(close);

  await page.goto(server.url);
  await page.locator('input[aria-label="Name"]').fill('Fox');
  await page.locator('.picker .primary').click();
  await page.waitForSelector('[role="meter"]');

  // Firefox has no multi-draw, so a batch takes another shader there. One that fails is among the errors.
  const friend = await connect({ url: server.url, name: 'Friend', key: 'a-key-for-the-firefox-test' });
  onTestFinished(() => friend.leave());
  await page.waitForFunction(
    () => window.tidewake!.stage.scene.getObjectByProperty('isBatchedMesh', true)?.visible,
  );

  const startZ = await page.evaluate(() => window.tidewake!.connection.own.motion.z);
  await page.keyboard.down('s');
  await page.waitForFunction((z) => window.tidewake!.connection.own.motion.z > z + 2, {}, startZ);
  await page.keyboard.up('s');

  for (const mode of ['chase', 'rigid']) {
    await page.keyboard.press('c');
    await page.waitForFunction((wanted) => window.tidewake!.camera.mode.value === wanted, {}, mode);
  }
  await page.mouse.click(320, 200);
  await page.waitForFunction(() => document.pointerLockElement?.id === 'stage');

  await page.keyboard.press('i');
  await page.waitForSelector('dialog[open] .doll');
  await page.waitForFunction(() => !document.pointerLockElement);
  expect(errors).toEqual([]);
});
