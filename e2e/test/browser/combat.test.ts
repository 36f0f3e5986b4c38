import { LevelFile } from '@tidewake/tools/internal/levels';
import { afterAll, expect, it } from 'vitest';
import { button, centreOf, openBrowser, playerIn, resumePage, startServer } from '../../src/index.ts';

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const BOW = {
  id: 'bow',
  name: 'Bow',
  slots: ['weapon'],
  parts: ['bow'],
  colours: { main: '#ffffff' },
  starter: 'worn',
  attack: { projectile: { speed: 24, range: 18 } },
};

// A harmless spitter stands 12 u to the east, which is the hero's right, and a wall 4 u to the north.
const level = new LevelFile();
level.boxes('level', [
  { foot: [0, -1, 0], size: [40, 1, 40] },
  { foot: [0, 0, -4.05], size: [12, 3, 0.1] },
]);
const glb = await level.toGlb();
const [server, browser] = await Promise.all([
  startServer({
    args: ['--dev'],
    world: {
      island: {
        level: { file: 'level.glb' },
        markers: [
          { type: 'spawn', at: [0, 0, 0], yawDegrees: 90 },
          { type: 'creature', creature: 'spitter', at: [12, 0, 0] },
        ],
      },
      creatures: {
        spitter: { runSpeed: 0, sightRadius: 16, attack: { damage: 0, projectile: { range: 18 } } },
      },
    },
    files: { 'level.glb': glb, 'items.json': Buffer.from(JSON.stringify({ items: [BOW] })) },
  }),
  openBrowser(),
]);
afterAll(() => Promise.all([browser.close(), server.stop()]));
const { page, errors } = await resumePage(browser, server.url, 'Al', PHONE);
const player = await playerIn(page);

it.each(['rigid', 'chase', 'follow'])(
  'in %s, points to a creature that shoots from off the screen',
  async (mode) => {
    await player.handle.evaluate(({ camera }, wanted) => camera.choose(wanted), mode);
    await player.nextFrame();
    const shown = await page.waitForFunction(() => {
      const sign = document.querySelector('.threat-signs > div');
      return sign && Number(getComputedStyle(sign).opacity) === 1 && sign.getBoundingClientRect().toJSON();
    });
    const { left, right } = await shown.jsonValue();
    expect(left).toBeGreaterThan(PHONE.viewport.width / 2 + 40);
    expect(right).toBeLessThan(PHONE.viewport.width);
  },
);

it('draws the flight up to the wall while a thumb drags from Attack, and not after', async () => {
  const endOfLine = () =>
    player.read(({ stage }) => {
      const { count, instanceMatrix } = stage.scene.getObjectByName('aim line');
      return count > 0 ? instanceMatrix.array[14] : undefined;
    });
  const cdp = await page.context().newCDPSession(page);
  const { x, y } = await centreOf(button(page, 'Attack'));
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y: y - 60 }] });
  await expect.poll(endOfLine).toBeCloseTo(-4, 1);
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(endOfLine).toBeUndefined();
  expect(errors).toEqual([]);
});
