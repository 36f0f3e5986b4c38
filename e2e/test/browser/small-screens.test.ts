import { newIdentity, visit } from '@tidewake/tools/testing';
import type { Page } from 'playwright-core';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { chatRequest } from '../../../game/features/chat/shared.ts';
import { openBrowser, startServer } from '../../src/index.ts';
import { button, command, resize, resumePage, BARE_WORLD } from '../../src/interface.ts';
import { playerIn } from '../../src/player.ts';

/** The hero and what lies ahead, in shares of the screen. In chase, its top is just above the horizon. */
const MIDDLE = { left: 0.25, right: 0.75, top: 0.2, bottom: 0.75 };
const SCREEN = { left: 0, right: 1, top: 0, bottom: 1 };
const CHAT = [
  'Anyone for the cave?',
  'Meet me at the wreck, and bring a lantern',
  'Crabs!',
  'On my way',
  'Wait for the ebb',
];

const world = { ...BARE_WORLD, tide: { lowSeconds: 3000, warningSeconds: 3000 } };
const [server, browser] = await Promise.all([startServer({ args: ['--dev'], world }), openBrowser()]);
afterAll(() => Promise.all([browser.close(), server.stop()]));

/** The share of an area that lies under the HUD. A stick counts as its whole square. */
const coveredShare = (page: Page, area: typeof SCREEN) =>
  page.evaluate(({ left, right, top, bottom }) => {
    const boxes = [...document.querySelectorAll('.corner .plaque, .touch-stick')].map((piece) =>
      piece.getBoundingClientRect(),
    );
    let [points, covered] = [0, 0];
    for (let y = top * innerHeight + 1; y < bottom * innerHeight; y += 2) {
      for (let x = left * innerWidth + 1; x < right * innerWidth; x += 2) {
        points++;
        if (boxes.some((box) => x > box.left && x < box.right && y > box.top && y < box.bottom)) covered++;
      }
    }
    return covered / points;
  }, area);

/** Buttons that a finger could miss: too small, off the screen, or under something else. */
const poorTargets = (page: Page) =>
  page.locator('.corner button').evaluateAll((buttons) =>
    buttons
      .filter((target) => {
        const { x, y, width, height } = target.getBoundingClientRect();
        const isOnTop = target.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        return width < 40 || height < 40 || !isOnTop;
      })
      .map((target) => target.textContent),
  );

const UPRIGHT = { width: 390, height: 664 };
const SIDEWAYS = { width: 740, height: 340 };

it.for([
  { device: 'Phone', touch: true, sizes: [UPRIGHT, SIDEWAYS], mostOfScreen: 0.32 },
  { device: 'Window', touch: false, sizes: [{ width: 800, height: 500 }], mostOfScreen: 0.18 },
])('leaves the middle of a small $device clear, and gives advice in turns', async (screen) => {
  const { device, touch, sizes } = screen;
  const { page, errors, close } = await resumePage(browser, server.url, device, {
    viewport: sizes[0],
    hasTouch: touch,
    isMobile: touch,
    reducedMotion: 'reduce',
  });
  const friend = await visit(server.url, { ...newIdentity(), name: `Marlin ${device[0]}` });
  onTestFinished(close);
  const player = await playerIn(page);
  const advice = () => page.locator('.code-advice, .controls-hint, .lesson, .warning').allInnerTexts();
  const expectAdvice = (...texts: string[]) =>
    expect.poll(advice).toEqual(texts.map((text) => expect.stringContaining(text)));

  async function expectClearView(): Promise<void> {
    for (const { width, height } of sizes) {
      await resize(page, width, height);
      for (const mode of ['chase', 'follow'] as const) {
        await player.handle.evaluate(({ camera }, chosen) => camera.choose(chosen), mode);
        await player.nextFrame();
        expect(await coveredShare(page, MIDDLE)).toBeLessThan(0.05);
        expect(await coveredShare(page, SCREEN)).toBeLessThan(screen.mostOfScreen);
        expect(await poorTargets(page)).toEqual([]);
      }
    }
  }

  await player.read(({ stage }) => {
    // Only the HUD is measured, and toasts and chat lines stay for as long as that takes.
    stage.render = () => {};
    const later = setTimeout;
    window.setTimeout = (run, ms) => (ms >= 3000 ? 0 : later(run, ms));
  });
  for (const text of CHAT) await friend.request(chatRequest, { text });
  await page.getByRole('log').getByText(CHAT.at(-1)).waitFor();
  await expectAdvice(touch ? 'Stay on high ground' : 'WASD');
  await expectClearView();

  await command(page, 'give pearl-ring');
  await expectAdvice('Keep your hero code');
  await expectClearView();

  for (const line of ['/give x', '/map y']) {
    await button(page, 'Chat').dispatchEvent('click');
    await page.getByRole('textbox').fill(line);
    await button(page, 'Send').dispatchEvent('click');
  }
  await expect.poll(() => page.locator('.toasts > p').count()).toBe(2);
  await expectAdvice();
  await player.read(({ controls, connection }) => {
    controls.update = () =>
      connection.setIntent({ move: { x: 0, z: Number(connection.hero.position.y > 0.9) } });
  });
  await expectAdvice('The flood is coming');
  await expectClearView();
  expect(await button(page, 'Keep hero code').isVisible()).toBe(true);

  if (!touch) {
    await resize(page, 1280, 720);
    await expect.poll(async () => (await advice()).length).toBe(2);
    expect(await button(page, 'Keep hero code').innerText()).toContain('Keep hero code');
  }
  expect(errors).toEqual([]);
});
