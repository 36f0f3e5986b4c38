import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openBrowser, startLink, startServer, type TestPage, type TestServer } from '../../src/index.ts';
import {
  button,
  centreOf,
  closePanel,
  command,
  openInventory,
  panelOverflow,
  resize,
  resumePage,
  STILL_WORLD,
} from '../../src/interface.ts';
import { playerIn } from '../../src/player.ts';

const PHONE = { width: 360, height: 640 };
/** The longest name there can be, in the widest letter. */
const NAME = 'W'.repeat(20);

let server: TestServer;
let link: Awaited<ReturnType<typeof startLink>>;
let browser: Browser;
let opened: TestPage;
let page: Page;

/** Every piece of the HUD, of whichever feature, that leaves the screen or lies on another. */
function layoutFaults(): Promise<string[]> {
  return page.evaluate(() => {
    const pieces = [...document.querySelectorAll('.corner > * > *')]
      .map((element) => ({ text: element.textContent, box: element.getBoundingClientRect() }))
      .filter(({ box }) => box.width > 1 && box.height > 1);
    return pieces.flatMap(({ text, box }, index) => [
      ...(box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight
        ? [`"${text}" leaves the screen`]
        : []),
      ...pieces
        .slice(0, index)
        .filter(
          ({ box: b }) =>
            b.left < box.right && box.left < b.right && b.top < box.bottom && box.top < b.bottom,
        )
        .map((other) => `"${text}" lies on "${other.text}"`),
    ]);
  });
}

/** Whether the piece of the open panel's header with this text is on screen, with nothing over it. */
const isReadableInPanel = (text: string) =>
  page
    .locator('.panel > header')
    .getByText(text)
    .evaluate((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const middle = (top + bottom) / 2;
      return [left + 2, right - 2].every((x) => element.contains(document.elementFromPoint(x, middle)));
    });

/** The page itself lets go of the controls, so a slow test cannot overshoot. */
async function walkSouthUntilBelow(groundY: number): Promise<void> {
  const { handle } = await playerIn(page);
  await handle.evaluate(async ({ controls, connection }, height) => {
    const { update } = controls;
    controls.update = () => connection.setIntent({ move: { x: 0, z: 1 } });
    while (connection.hero.position.y > height) await new Promise(requestAnimationFrame);
    controls.update = update;
  }, groundY);
}

beforeAll(async () => {
  // All of a long low water is within the warning, and nobody dies before they are looked at.
  const world = {
    ...STILL_WORLD,
    island: { scenery: false },
    tide: { lowSeconds: 3000, warningSeconds: 3000, sweepAfterSeconds: 5 },
    salvage: { ...STILL_WORLD.salvage, pickUpRadius: 5 },
    vitals: { downedSeconds: 3000, campHealPerSecond: 0 },
    privateRooms: true,
  };
  [server, browser] = await Promise.all([startServer({ args: ['--dev'], world }), openBrowser()]);
  link = await startLink({ url: server.url, roundTripMs: 0 });
  opened = await resumePage(browser, link.url, NAME, {
    viewport: PHONE,
    hasTouch: true,
    isMobile: true,
    reducedMotion: 'reduce',
  });
  ({ page } = opened);
});
afterAll(() => Promise.all([browser.close(), link.stop(), server.stop()]));

describe('the HUD at 360 px', () => {
  it('shows the phase and time left of the tide, and tells a hero in camp neither to flee nor to go out', async () => {
    await page.locator('.lesson').waitFor();
    expect(await page.locator('.tide-clock').textContent()).toMatch(/^Low tideFlood in (50:00|4\d:\d\d)$/);
    expect(await page.getByText(/Head uphill|gold arrow/).count()).toBe(0);
    expect(await layoutFaults()).toEqual([]);
  });

  it('shows health, and with reduced motion nothing in it moves', async () => {
    await command(page, 'hurt 80');
    await expect
      .poll(() => page.getByRole('meter', { name: 'Health' }).getAttribute('aria-valuenow'))
      .toBe('20');
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });

  it('lists who is here with the ping, and gives a link to this room', async () => {
    const opener = page.getByTitle('Who is here');
    await expect.poll(() => opener.textContent()).toMatch(/^1 here\d+ ms$/);
    await opener.tap();
    await expect.poll(() => page.locator('.roster bdi').allTextContents()).toEqual([NAME]);
    const code = await page.evaluate(() => window.tidewake!.connection.roomCode);
    expect(await page.getByLabel('Invite link').inputValue()).toBe(`${link.url}/?room=${code}`);
    await button(page, 'Copy link').tap();
    await page.getByText('Copied.').waitFor();
    await closePanel(page);
  });

  it('points home once the hero has left, and on low ground says only to head uphill', async () => {
    const arrow = page.getByRole('img', { name: 'The way home' });
    expect(await arrow.count()).toBe(0);
    await walkSouthUntilBelow(0.9);
    expect((await centreOf(arrow)).y).toBeLessThan(PHONE.height / 2 - 50);
    await expect.poll(() => page.locator('.prompt').textContent()).toBe('The flood is coming. Head uphill!');
    expect(await layoutFaults()).toEqual([]);
  });

  it('keeps the countdown and the warning readable while the bag is open', async () => {
    await openInventory(page);
    expect([await isReadableInPanel('Flood in'), await isReadableInPanel('Head uphill')]).toEqual([
      true,
      true,
    ]);
    await closePanel(page);
  });

  it('warns of leaving and of deep water, and then says what the tide did and took', async () => {
    await command(page, 'drop chest');
    await page.getByText('8 carried').waitFor();
    await button(page, 'Menu').tap();
    await page.getByText('Leave here, and the tide may take 4').waitFor();
    await button(page, 'Play with friends').tap();
    await page.getByRole('dialog', { name: 'Play with friends' }).getByText('the tide may take 4').waitFor();
    await closePanel(page);
    await command(page, 'tide high');
    await page.getByRole('alert').getByText('Too deep!').waitFor();
    expect(await page.locator('.tide-clock').textContent()).toBe('High tideHeld');
    await Promise.all(
      ['The tide set you ashore.', 'The tide took 4 of your salvage.'].map((text) =>
        page.getByRole('status').getByText(text).waitFor(),
      ),
    );
    expect(await page.getByText(/Too deep|Head uphill/).count()).toBe(0);
  });

  it('says when the hero is down, and for how long', async () => {
    await command(page, 'hurt 100');
    await page.getByRole('alert').getByText('You are down').waitFor();
    expect(await page.locator('.fallen').getByRole('timer').textContent()).toMatch(/^(3,000|2,9\d\d) s$/);
    expect(await layoutFaults()).toEqual([]);
    expect(opened.errors).toEqual([]);
  });

  it('says that the connection is bad while the link stalls', async () => {
    const notice = page.getByRole('alert').getByText('Bad connection');
    void link.stall(60_000);
    await notice.waitFor();
    expect(await layoutFaults()).toEqual([]);
    await link.stall(0);
    link.cut();
    await page
      .getByRole('alert')
      .getByText(/connection/i)
      .waitFor({ state: 'detached' });
  });

  it('says that it is reconnecting for as long as the link is down', async () => {
    const notice = page.getByRole('alert').getByText('Reconnecting');
    const replug = link.unplug();
    await notice.waitFor();
    expect(await layoutFaults()).toEqual([]);
    await openInventory(page);
    expect(await isReadableInPanel('Connection lost')).toBe(true);
    await closePanel(page);
    replug();
    await notice.waitFor({ state: 'detached' });
  });
});

it('fits every page of the menu on a phone on its side', async () => {
  await resize(page, 568, 320);
  await button(page, 'Menu').tap();
  for (const name of ['Options', 'Keys', 'Gamepad']) {
    await button(page, name).tap();
    await page.getByRole('button', { name, pressed: true }).waitFor();
    expect(await panelOverflow(page)).toEqual([0, 0]);
  }
});

it("shows all of the room's code on a phone on its side", async () => {
  await button(page, 'Options').tap();
  await button(page, 'Play with friends').tap();
  expect(await page.getByLabel('Room code').evaluate((field) => field.scrollWidth - field.clientWidth)).toBe(
    0,
  );
});
