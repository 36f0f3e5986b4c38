import { BAG_SIZE, type Slot } from '@tidewake/schema';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, assert, beforeAll, describe, expect, it } from 'vitest';
import { openBrowser, startServer, until, type TestPage, type TestServer } from '../../src/index.ts';
import {
  button,
  centreOf,
  command,
  openInventory,
  PAD,
  panelOverflow,
  pressPad,
  resize,
  resumePage,
  STILL_WORLD,
  worn,
} from './interface.ts';

let server: TestServer;
let browser: Browser;
let opened: TestPage;
let page: Page;

const wornOn = (slot: Slot) => async () => (await worn(page))[slot];
const focused = () =>
  page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent);

async function start(name: string, options?: Parameters<typeof resumePage>[3]) {
  opened = await resumePage(browser, server.url, name, options);
  ({ page } = opened);
}

async function drag(from: Locator, to: Locator) {
  const [source, target] = [await centreOf(from), await centreOf(to)];
  await page.mouse.move(source.x, source.y);
  await page.mouse.down();
  await page.mouse.move(target.x, target.y, { steps: 2 });
  await page.mouse.up();
}

beforeAll(async () => {
  [server, browser] = await Promise.all([
    startServer({ args: ['--dev'], world: STILL_WORLD }),
    openBrowser(),
  ]);
});
afterEach(() => assert.isEmpty(opened.errors, opened.errors.join('\n')));
afterAll(() => Promise.all([browser.close(), server.stop()]));

describe('the inventory, at a desk', () => {
  beforeAll(async () => {
    await start('Desk');
    await openInventory(page);
  });
  afterAll(() => opened.close());

  it('equips and takes off by keyboard alone', async () => {
    await page.keyboard.press('ArrowDown');
    expect(await focused()).toBe('Straw hat');
    await page.keyboard.press('Enter');
    await expect.poll(wornOn('head')).toBe('straw-hat');

    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('ArrowLeft');
    expect(await focused()).toBe('Turn your hero');
    await button(page, 'Shirt: Linen shirt').press('Enter');
    await expect.poll(wornOn('shirt')).toBeUndefined();
  });

  it('equips and takes off by click', async () => {
    await button(page, 'Sailcloth cloak').click();
    await expect.poll(wornOn('cloak')).toBe('sailcloth-cloak');
    await button(page, 'Cloak: Sailcloth cloak').click();
    await expect.poll(wornOn('cloak')).toBeUndefined();
  });

  it('compares a bag item with the one it would replace', async () => {
    await command(page, 'give iron-helm');
    await button(page, 'Iron helm').hover();
    const tooltip = page.getByRole('tooltip');
    await expect.poll(() => tooltip.textContent()).toContain('Armour 3 (+2)');
    expect(await tooltip.textContent()).toContain('Replaces Straw hat');
  });

  it('equips by a drag to the doll, and takes off by a drag to the bag', async () => {
    await drag(button(page, 'Iron breastplate'), page.locator('.doll'));
    await expect.poll(wornOn('chest')).toBe('breastplate');
    await drag(button(page, 'Weapon: Driftwood stick'), button(page, 'Empty').last());
    await expect.poll(wornOn('weapon')).toBeUndefined();
  });

  it('puts a ring on the hand it is dragged to, and says why it does not go round the neck', async () => {
    const ring = await page.evaluate(() =>
      window.tidewake!.connection.data.items.items.find(({ slots }) => slots.includes('rightRing'))!,
    );
    await command(page, `give ${ring.id}`);
    await drag(button(page, ring.name), button(page, 'Neck: empty'));
    await page.getByRole('alert').getByText(`${ring.name} does not go there.`).waitFor();
    await drag(button(page, ring.name), button(page, 'Right ring: empty'));
    await expect.poll(wornOn('rightRing')).toBe(ring.id);
  });

  it("opens an item's actions with X, and Escape backs out of them first", async () => {
    await button(page, 'Linen shirt').press('x');
    await expect.poll(focused).toBe('Equip');
    await page.keyboard.press('Escape');
    await expect.poll(focused).toBe('Linen shirt');
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });

  it('opens, equips and closes by pad', async () => {
    await pressPad(page, PAD.y);
    await expect.poll(focused).toBe('Slots');
    await pressPad(page, PAD.down);
    const name = await until(async () => (await focused()) !== 'Slots' && focused());
    await pressPad(page, PAD.x);
    await expect.poll(focused).toBe('Equip');
    await pressPad(page, PAD.a);
    await button(page, name).waitFor({ state: 'detached' });
    const wornNames = await page.evaluate(() => {
      const { hero, items } = window.tidewake!.connection;
      return Object.values(hero.worn).map((id) => items.get(id)!.name);
    });
    expect(wornNames).toContain(name);
    await pressPad(page, PAD.b);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });

  it('shows the refusal when a full bag has no room for what comes off', async () => {
    const held = await page.evaluate(() => window.tidewake!.connection.bag.length);
    for (let count = held; count < BAG_SIZE; count++) await command(page, 'give bandana');
    await openInventory(page);
    await button(page, 'Pants: Canvas pants').click();
    await page.getByRole('alert').getByText('Your bag is full.').waitFor();
    await expect.poll(wornOn('pants')).toBe('canvas-pants');
  });

  it('fits whole beside the hero, who stands in the middle, in any window from 800 by 560', async () => {
    // Only the layout is looked at, and the CPU would take seconds over each frame of the world.
    await page.addStyleTag({ content: '#stage { width: 64px; height: 64px }' });
    for (const [width, height] of [
      [800, 560],
      [900, 880],
      [1366, 640],
      [1500, 700],
      [1600, 1200],
      [1920, 1080],
    ] as const) {
      await resize(page, width, height);
      const { x } = (await page.getByRole('dialog').boundingBox())!;
      expect(x - width / 2, `room at ${width} px`).toBeGreaterThan(32);
      expect(await panelOverflow(page), `overflow at ${width} px`).toEqual([0, 0]);
    }
  });
});

describe('the inventory, on a phone', () => {
  beforeAll(async () => {
    await start('Phone', { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
    await button(page, 'Bag').tap();
  });

  it('fits on the screen whole', async () => {
    await button(page, 'Slots').waitFor();
    expect(await panelOverflow(page)).toEqual([0, 0]);
  });

  it('tries on at a tap, equips at a second, and takes off from the card', async () => {
    await button(page, 'Sailcloth cloak').tap();
    await button(page, 'Equip').waitFor();
    expect((await worn(page)).cloak).toBeUndefined();
    await button(page, 'Sailcloth cloak').tap();
    await expect.poll(wornOn('cloak')).toBe('sailcloth-cloak');

    await button(page, 'Cloak: Sailcloth cloak').tap();
    await button(page, 'Take off').tap();
    await expect.poll(wornOn('cloak')).toBeUndefined();
  });

  it('equips by a drag of the finger', async () => {
    const touch = await page.context().newCDPSession(page);
    const [from, to] = [await centreOf(button(page, 'Straw hat')), await centreOf(page.locator('.doll'))];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(wornOn('head')).toBe('straw-hat');
  });
});
