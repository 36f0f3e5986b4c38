import { BAG_SIZE, type Slot } from '@tidewake/schema';
import type { Browser, CDPSession, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, assert, beforeAll, describe, expect, it } from 'vitest';
import { openBrowser, startServer, until, type TestPage, type TestServer } from '../../src/index.ts';
import {
  button,
  centreOf,
  command,
  inGame,
  openInventory,
  PAD,
  panelOverflow,
  pressPad,
  resize,
  resumePage,
  BARE_WORLD,
  worn,
} from '../../src/interface.ts';

let server: TestServer;
let browser: Browser;
let opened: TestPage;
let page: Page;

const wornOn = (slot: Slot) => async () => (await worn(page))[slot];
const focused = () =>
  page.evaluate(() => document.activeElement?.ariaLabel ?? (document.activeElement as HTMLElement).innerText);
const cell = (index: number) => page.locator(`[data-place="${index}"]`);
const card = () => page.locator('dialog.item-card');
const bagNames = () => page.locator('.bag .cell').evaluateAll((cells) => cells.map((each) => each.ariaLabel));
const D_PAD_UP = 12;

/** Asked after a round trip to the server, so that any request sent before has had its effect. */
async function belongings() {
  await command(page, 'tide low');
  return page.evaluate(() => {
    const { bag, hero } = window.tidewake!.connection;
    return { bag: bag.map(({ item }) => item), worn: hero.worn };
  });
}

async function fillBag(id: string) {
  const held = await page.evaluate(() => window.tidewake!.connection.bag.length);
  for (let count = held; count < BAG_SIZE; count++) await command(page, `give ${id}`);
}

/** For tests that look only at the panel: the CPU would take seconds over each frame of the world. */
const hideWorld = () => page.evaluate(() => void (window.tidewake!.stage.render = () => {}));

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
  [server, browser] = await Promise.all([startServer({ args: ['--dev'], world: BARE_WORLD }), openBrowser()]);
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
    await page.getByText('Press Slots to take off a hat').waitFor();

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

  it('swaps the hands of two worn rings, by a drag and from the card', async () => {
    const rings = async () => [await wornOn('leftRing')(), await wornOn('rightRing')()];
    await command(page, 'give pearl-ring');
    await button(page, 'Pearl ring').click();
    await expect.poll(rings).toEqual(['pearl-ring', 'ruby-ring']);
    await drag(page.locator('[data-place=leftRing]'), page.locator('[data-place=rightRing]'));
    await expect.poll(rings).toEqual(['ruby-ring', 'pearl-ring']);
    await page.locator('[data-place=leftRing]').press('x');
    await button(page, 'To right ring').press('Enter');
    await expect.poll(rings).toEqual(['pearl-ring', 'ruby-ring']);
  });

  it('only puts a card away at a click on another item, worn or not', async () => {
    const before = await belongings();
    const pair = ['Pants: Canvas pants', 'Driftwood stick'];
    for (const [shown, other] of [pair, pair.toReversed()]) {
      await button(page, shown).click({ button: 'right' });
      await card().waitFor();
      await button(page, other).click();
      await card().waitFor({ state: 'detached' });
    }
    expect(await belongings()).toEqual(before);
  });

  it('takes a held Enter for one press', async () => {
    await button(page, 'Iron helm').focus();
    await page.keyboard.down('Enter');
    await expect.poll(wornOn('head')).toBe('iron-helm');
    await button(page, 'Straw hat').waitFor();
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    expect((await belongings()).worn.head).toBe('iron-helm');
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
    await fillBag('bandana');
    await openInventory(page);
    await button(page, 'Pants: Canvas pants').click();
    await page.getByRole('alert').getByText('Your bag is full.').waitFor();
    await expect.poll(wornOn('pants')).toBe('canvas-pants');
  });

  it('reaches Scrap from cell 14 by keyboard, where Enter alone never destroys', async () => {
    const before = await belongings();
    await cell(14).press('x');
    await expect.poll(focused).toBe('Equip');
    await page.keyboard.press('ArrowRight');
    for (const label of ['Scrap for 2', 'Keep it', 'Scrap for 2']) {
      await expect.poll(focused).toBe(label);
      await page.keyboard.press('Enter');
    }
    expect(await belongings()).toEqual(before);

    await page.getByRole('button', { name: 'Scrap it', disabled: false }).waitFor();
    for (const key of ['ArrowUp', 'Enter', 'Enter']) await page.keyboard.press(key);
    expect(await belongings()).toMatchObject({ bag: { length: 23 }, worn: before.worn });
    expect(await page.getByRole('dialog').getByRole('alert').last().textContent()).toBe('');
  });

  it('keeps the d-pad on the card, backs out with B, and scraps only on an answer', async () => {
    await cell(15).focus();
    for (const index of [PAD.x, PAD.right, PAD.right, PAD.a]) await pressPad(page, index);
    await expect.poll(focused).toBe('Keep it');
    await pressPad(page, PAD.b);
    await expect.poll(focused).toBe('Spotted bandana');
    expect((await belongings()).bag).toHaveLength(23);

    for (const index of [PAD.x, PAD.right, PAD.a, D_PAD_UP]) await pressPad(page, index);
    await page.getByRole('button', { name: 'Scrap it', disabled: false }).waitFor();
    await pressPad(page, PAD.a);
    expect((await belongings()).bag).toHaveLength(22);
  });

  it('destroys nothing at a triple click on Scrap', async () => {
    const before = await belongings();
    await cell(16).click({ button: 'right' });
    await button(page, 'Scrap for 2').click({ clickCount: 3 });
    expect(await belongings()).toEqual(before);
    await page.keyboard.press('Escape');
  });

  it('rearranges the bag by keyboard', async () => {
    await cell(13).press('x');
    await button(page, 'Move').press('Enter');
    await expect.poll(focused).toBe('Spotted bandana');
    for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
    await expect.poll(async () => (await bagNames()).slice(13, 15)).toEqual(['Empty', 'Spotted bandana']);
  });

  it('fits whole beside the hero and the tide clock, in any window from 800 by 560', async () => {
    // Only the layout is looked at, and the CPU would take seconds over each frame of the world.
    await page.addStyleTag({ content: '#stage { width: 64px; height: 64px }' });
    for (const [width, height] of [
      [800, 560],
      [900, 600],
      [900, 880],
      [1366, 640],
      [1500, 700],
      [1600, 1200],
      [1920, 1080],
    ] as const) {
      await resize(page, width, height);
      const { x } = (await page.getByRole('dialog').boundingBox())!;
      expect(x - width / 2, `room at ${width} px`).toBeGreaterThan(32);
      const clock = (await page.locator('.corner .tide-clock [role=timer]').boundingBox())!;
      expect(clock.x + clock.width, `clock at ${width} px`).toBeLessThan(x);
      expect(await panelOverflow(page), `overflow at ${width} px`).toEqual([0, 0]);
    }
  });
});

describe('the inventory, on a phone', () => {
  type Point = { x: number; y: number };
  let screen: CDPSession;
  let touchedAtMs = 0;

  /** Touches carry their own times, so that a double tap is one however slow the machine. */
  function touch(type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: (Point & { id?: number })[]) {
    touchedAtMs += 50;
    return screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: touchedAtMs / 1000 });
  }
  const pause = () => (touchedAtMs = Math.max(touchedAtMs + 1000, Date.now()));

  async function tap(target: Locator | Point, times = 1) {
    const point = 'x' in target ? target : await centreOf(target);
    pause();
    const taps = Array.from({ length: times }, () => [touch('touchStart', point), touch('touchEnd')]);
    await Promise.all(taps.flat());
  }

  async function swipe(from: Point, to: Point) {
    pause();
    await touch('touchStart', from);
    await touch('touchMove', to);
    pause();
    await touch('touchMove', { ...to, x: to.x + 1 });
    await touch('touchEnd');
  }

  beforeAll(async () => {
    await start('Phone', { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
    screen = await page.context().newCDPSession(page);
    await hideWorld();
    await button(page, 'Bag').tap();
  });

  it('tries on at a tap, equips at a second, and takes off from the card', async () => {
    await tap(button(page, 'Sailcloth cloak'));
    await button(page, 'Equip').waitFor();
    expect((await worn(page)).cloak).toBeUndefined();
    await tap(button(page, 'Sailcloth cloak'));
    await expect.poll(wornOn('cloak')).toBe('sailcloth-cloak');

    await tap(button(page, 'Cloak: Sailcloth cloak'));
    await tap(button(page, 'Take off'));
    await expect.poll(wornOn('cloak')).toBeUndefined();
  });

  it('keeps a try-on while the doll is turned', async () => {
    await tap(button(page, 'Sailcloth cloak'));
    await card().waitFor();
    const { x, y } = await centreOf(page.locator('.doll'));
    await swipe({ x, y: y - 80 }, { x: x + 60, y: y - 80 });
    await belongings();
    expect(await card().getByRole('heading').allTextContents()).toEqual(['Sailcloth cloak']);
    await page.keyboard.press('Escape');
  });

  it('equips by a drag of one finger while a thumb rests on the screen', async () => {
    const thumb = { ...(await centreOf(page.locator('.inventory footer'))), id: 0 };
    const [from, to] = [await centreOf(button(page, 'Straw hat')), await centreOf(page.locator('.doll'))];
    pause();
    await touch('touchStart', thumb);
    await touch('touchStart', thumb, { ...from, id: 1 });
    await touch('touchMove', thumb, { ...to, id: 1 });
    await touch('touchEnd');
    await expect.poll(wornOn('head')).toBe('straw-hat');
  });

  it('rearranges by a drag, and looks the same after a reload', async () => {
    await swipe(await centreOf(button(page, 'Sailcloth cloak')), await centreOf(cell(20)));
    await expect.poll(async () => (await bagNames())[20]).toBe('Sailcloth cloak');
    const arranged = await bagNames();
    await page.reload();
    await inGame(page);
    await hideWorld();
    await openInventory(page);
    expect(await bagNames()).toEqual(arranged);
  });

  it('fits whole at each size, with names of 10 px, and no card on its cell or on the header', async () => {
    await fillBag('ruby-ring');
    await expect.poll(bagNames).not.toContain('Empty');
    for (const [width, height] of [
      [360, 640],
      [390, 664],
      [568, 280],
      [802, 293],
      [750, 342],
    ] as const) {
      await resize(page, width, height);
      expect(await panelOverflow(page), `overflow at ${width} px`).toEqual([0, 0]);
      expect(await page.getByText('Bag 24 / 24').filter({ visible: true }).count()).toBe(1);
      const faults = await page.getByRole('dialog').evaluate(async (panel) => {
        const found = [];
        for (const each of panel.querySelectorAll('.cell[data-rarity]')) {
          each.dispatchEvent(new MouseEvent('contextmenu'));
          await new Promise((resolve) => setTimeout(resolve));
          const a = panel.querySelector('.item-card')!.getBoundingClientRect();
          const covered = [each, panel.querySelector('header')!]
            .map((element) => element.getBoundingClientRect())
            .some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom);
          if (covered) found.push(`the card of ${each.ariaLabel}`);
        }
        for (const name of panel.querySelectorAll('.cell small'))
          if (parseFloat(getComputedStyle(name).fontSize) < 10) found.push(name.textContent);
        return found;
      });
      expect(faults, `at ${width} px`).toEqual([]);
      await page.keyboard.press('Escape');
    }
  });

  it('puts on a ring from the second row at a double tap', async () => {
    await tap(cell(10), 2);
    await expect.poll(wornOn('leftRing')).toBe('ruby-ring');
  });

  it('destroys nothing at a triple tap on Scrap, nor with a second finger where the answer appears', async () => {
    const before = await belongings();
    await tap(cell(0));
    const scrap = card().getByRole('button', { name: 'Scrap for' });
    const first = await centreOf(card().locator('.destructive'));
    const second = await centreOf(scrap);
    await tap(scrap, 3);
    await button(page, 'Keep it').waitFor();
    expect(await belongings()).toEqual(before);

    await tap(button(page, 'Keep it'));
    await scrap.waitFor();
    pause();
    await touch('touchStart', { ...second, id: 0 }, { ...first, id: 1 });
    await touch('touchEnd', { ...second, id: 0 });
    await touch('touchEnd');
    expect(await belongings()).toEqual(before);
    await page.keyboard.press('Escape');
  });

  it('asks with its answer clear of every button that the card had, so Equip still equips', async () => {
    await resize(page, 390, 664);
    const before = await belongings();
    await tap(cell(1));
    await card().waitFor();
    const boxes = () =>
      card()
        .locator('.card-buttons button')
        .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON() as DOMRect));
    const offered = await boxes();
    await tap(card().getByRole('button', { name: 'Scrap for' }));
    const answer = (await page.getByRole('button', { name: 'Scrap it', disabled: false }).boundingBox())!;
    expect(await boxes()).toEqual(offered);
    for (const { top } of offered) expect(top - answer.y - answer.height).toBeGreaterThanOrEqual(16);

    await tap(card().locator('.primary').first());
    await card().waitFor({ state: 'detached' });
    const owned = ({ bag, worn }: typeof before) => [...bag, ...Object.values(worn)].toSorted();
    expect(owned(await belongings())).toEqual(owned(before));
    await resize(page, 750, 342);
  });

  it('takes no answer in the moment that it asks', async () => {
    const before = await belongings();
    await tap(cell(20));
    await button(page, 'Scrap for 0').evaluate(async (scrap: HTMLElement) => {
      scrap.click();
      await Promise.resolve();
      document.querySelector<HTMLElement>('.destructive')!.click();
    });
    await button(page, 'Keep it').waitFor();
    expect(await belongings()).toEqual(before);
  });

  it('scraps one item at a triple tap on the answer, and leaves alone the one under it', async () => {
    const before = await belongings();
    const answer = page.getByRole('button', { name: 'Scrap it', disabled: false });
    const overAnItem = await answer.evaluate((element) => {
      const { left, right, top, height } = element.getBoundingClientRect();
      const points = [left + 8, right - 8].flatMap((x) =>
        [8, height - 8].map((down) => ({ x, y: top + down })),
      );
      return points.find(({ x, y }) =>
        document.elementsFromPoint(x, y).some((each) => each.matches('.cell[data-rarity]')),
      );
    });
    assert(overAnItem);
    await tap(overAnItem, 3);
    await page.getByText('Scrapped: Sailcloth cloak.').waitFor();
    expect(await belongings()).toEqual({
      worn: before.worn,
      bag: expect.objectContaining({ length: before.bag.length - 1 }),
    });
    expect(await card().count()).toBe(0);
  });
});
