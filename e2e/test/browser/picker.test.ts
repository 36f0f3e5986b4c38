import { engineVersion } from '@tidewake/schema/internal';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { createHero, openBrowser, openPage, startServer, type TestServer } from '../../src/index.ts';
import {
  BARE_WORLD,
  PAD,
  button,
  closePanel,
  inGame,
  openInventory,
  pressPad,
  readPicture,
} from '../../src/interface.ts';

let server: TestServer;
let browser: Browser;

const heroOf = (page: Page) =>
  page.evaluate(() => {
    const { name, body, worn } = window.tidewake!.connection.hero;
    return { name, body, worn };
  });
const roster = (page: Page) => page.evaluate(() => [...window.tidewake!.connection.roster.values()]);
const nameField = (page: Page) => page.getByRole('textbox', { name: 'Name' });

async function visit(url = server.url): Promise<Page> {
  const { page } = await openPage(browser);
  await page.goto(url);
  return page;
}

async function secondTab(first: Page): Promise<Page> {
  const page = await first.context().newPage();
  await page.goto(server.url);
  return page;
}

beforeAll(async () => {
  // A name other than localhost gets the page no secure context, as on a LAN. It still leads to this server.
  const lanName = '--host-resolver-rules=MAP tidewake.test 127.0.0.1';
  [server, browser] = await Promise.all([
    startServer({ args: ['--dev'], world: BARE_WORLD }),
    openBrowser([lanName]),
  ]);
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser.close(), server.stop()]));

describe('the picker', () => {
  it('makes the hero that the doll shows, by keyboard, and a reload goes straight back to them', async () => {
    const page = await visit();
    await nameField(page).fill('  Maren ');
    await page.getByRole('radio', { name: 'Broad finfolk' }).press('Space');
    await page.getByRole('radio', { name: 'Skin 7' }).press('Space');
    await expect
      .poll(async () => (await readPicture(page.locator('.doll canvas'))).solid)
      .toBeGreaterThan(1000);
    const skin = await page
      .getByRole('radio', { name: 'Skin 7' })
      .evaluate((swatch) => swatch.style.backgroundColor);
    await nameField(page).press('Enter');
    await inGame(page);

    const hero = await heroOf(page);
    expect(hero).toMatchObject({ name: 'Maren', body: { base: 'finfolk-broad' } });
    expect(`rgb(${Buffer.from(hero.body.skin.slice(1), 'hex').join(', ')})`).toBe(skin);
    await page.reload();
    await inGame(page);
    expect(await heroOf(page)).toEqual(hero);
  });

  it('gives two tabs two heroes, and says in place why a name will not do', async () => {
    const first = await visit();
    await createHero(first, 'Ness');
    const second = await secondTab(first);
    await button(second, 'Continue as Ness').getByText('In another tab').waitFor();

    await button(second, 'Play').click();
    await second.getByRole('alert').getByText('A hero needs a name.').waitFor();
    await nameField(second).fill('NESS');
    await second.getByRole('alert').waitFor({ state: 'hidden' });
    await button(second, 'Play').click();
    await second
      .getByRole('alert')
      .getByText(/is taken.*hero code/)
      .waitFor();

    await createHero(second, 'Orla');
    await expect.poll(() => roster(first)).toEqual(expect.arrayContaining(['Ness', 'Orla']));
    await second.evaluate(() => window.tidewake!.leave());
    await expect.poll(() => second.locator('.continue bdi').allTextContents()).toEqual(['Orla', 'Ness']);
  });

  it('says that the socket closed during Play, and then makes the hero that is asked for next', async () => {
    const { page } = await openPage(browser);
    await page.addInitScript(() => {
      let isFirst = true;
      window.WebSocket = class extends WebSocket {
        constructor(url: string | URL, protocols?: string | string[]) {
          super(url, protocols);
          if (!isFirst) return;
          isFirst = false;
          // The server's greeting comes after it has made the hero.
          this.addEventListener('message', (greeting) => {
            greeting.stopImmediatePropagation();
            this.close();
          });
        }
      };
    });
    await page.goto(server.url);
    await nameField(page).fill('First');
    await page.getByRole('radio', { name: 'Slim human' }).check();
    await button(page, 'Play').click();
    await page.getByRole('alert').getByText('broke while joining').waitFor();

    await page.getByRole('radio', { name: 'Broad finfolk' }).check();
    await createHero(page, 'Second');
    expect(await heroOf(page)).toMatchObject({ name: 'Second', body: { base: 'finfolk-broad' } });
    await page.evaluate(() => window.tidewake!.leave());
    await expect.poll(() => page.locator('.continue bdi').allTextContents()).toEqual(['Second']);
    await createHero(page, 'First');
    expect((await heroOf(page)).name).toBe('First');
  });

  it('says that an invite leads nowhere, and quick play then makes the hero that was asked for', async () => {
    const page = await visit(`${server.url}/?room=BBBBBB`);
    await page.getByText('You are joining a friend’s room.').waitFor();
    await createHero(page, 'Latecomer');
    await page.getByRole('heading', { name: 'There is no room with this code' }).waitFor();
    expect(await page.getByRole('button').allTextContents()).toEqual(['Try again', 'Quick play']);
    await button(page, 'Quick play').click();
    await inGame(page);
    expect((await heroOf(page)).name).toBe('Latecomer');
    const code = await page.evaluate(() => window.tidewake!.connection.roomCode);

    const [asked] = await Promise.all([page.waitForRequest('**/matchmake/**'), page.reload()]);
    expect(asked.postData()).toContain(code);
    await inGame(page);
  });

  it('lets a second tab take a hero over, and the first is told and stays out until asked', async () => {
    const first = await visit();
    await createHero(first, 'Twin');
    const second = await secondTab(first);
    await button(second, 'Continue as Twin').click();
    await inGame(second);
    await first.getByRole('heading', { name: 'Your hero is playing somewhere else' }).waitFor();
    expect((await roster(second)).filter((name) => name === 'Twin')).toHaveLength(1);

    await button(first, 'Play here instead').click();
    await inGame(first);
    await second.getByRole('heading', { name: 'Your hero is playing somewhere else' }).waitFor();
  });

  it('copies a hero code on a plain-http address, and the code brings the hero to another browser', async () => {
    const home = await visit(`http://tidewake.test:${server.port}`);
    expect(await home.evaluate(() => isSecureContext)).toBe(false);
    await createHero(home, 'Søren 海');
    await openInventory(home);
    await button(home, 'Sailcloth cloak').click();
    await button(home, 'Cloak: Sailcloth cloak').waitFor();
    const hero = await heroOf(home);
    await home.evaluate(() => window.tidewake!.leave());
    await button(home, 'Code of Søren 海').click();
    await button(home, 'Copy').click();
    await home.getByText('Copied.').waitFor();
    await closePanel(home);

    const away = await visit();
    await button(away, 'Use a hero code').click();
    const field = away.getByRole('textbox', { name: 'Hero code' });
    await field.fill('tidewake-eyJuYW1l');
    await field.press('Enter');
    await away.getByRole('alert').getByText('That is not a whole hero code.').waitFor();
    await field.clear();
    await field.press('ControlOrMeta+v');
    await field.press('Enter');
    await inGame(away);
    expect(await heroOf(away)).toEqual(hero);
  });

  it('makes a hero by pad, with a name from the die', async () => {
    const page = await visit();
    await nameField(page).focus();
    await pressPad(page, PAD.right);
    await pressPad(page, PAD.a);
    const name = await nameField(page).inputValue();
    await button(page, 'Play').focus();
    await pressPad(page, PAD.a);
    await inGame(page);
    expect((await heroOf(page)).name).toBe(name);
  });

  it('forgets no hero at two taps or a held Enter, and can undo forgetting one', async () => {
    const page = await visit();
    await createHero(page, 'Fleeting');
    await page.evaluate(() => window.tidewake!.leave());
    await button(page, 'Code of Fleeting').click();
    const forget = button(page, 'Forget on this device');
    const box = await forget.boundingBox();
    for (let tap = 0; tap < 2; tap++) await forget.click();
    expect(await forget.boundingBox()).toEqual(box);
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    expect(await page.locator('.continue').count()).toBe(1);

    await button(page, 'Forget anyway').focus();
    await page.keyboard.down('Enter');
    await page.locator('button:focus', { hasText: 'Undo' }).waitFor();
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    expect(await page.locator('.continue').count()).toBe(0);
    await button(page, 'Undo').click();
    await button(page, 'Code of Fleeting').click();
    await forget.click();
    await button(page, 'Forget anyway').click();
    await page.reload();
    await nameField(page).waitFor();
    expect(await page.locator('.continue').count()).toBe(0);
  });

  it('keeps a hero through a reload when storage is full, and says that they are not saved', async () => {
    const page = await visit();
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`${size}`, 'x'.repeat(size));
        } catch {
          // Half as much may still fit.
        }
      }
    });
    await createHero(page, 'Stowaway');
    await page.evaluate(() => window.tidewake!.leave());
    await page.reload();
    await button(page, 'Continue as Stowaway').getByText('Not saved').click();
    await inGame(page);
    expect((await heroOf(page)).name).toBe('Stowaway');
  });

  it('mends a damaged entry from the server, and one that is cleared during play', async () => {
    const page = await visit();
    await createHero(page, 'Patch');
    await page.evaluate(() => (localStorage.clear(), window.tidewake!.leave()));
    await button(page, 'Continue as Patch').waitFor();

    await page.evaluate(() => localStorage.setItem(localStorage.key(0)!, '{"na'));
    await page.reload();
    await button(page, 'Continue as Unknown hero').click();
    await inGame(page);
    await page.evaluate(() => window.tidewake!.leave());
    await expect.poll(() => page.locator('.continue bdi').allTextContents()).toEqual(['Patch']);
  });

  it('shows the name <b>Al</b> as typed, everywhere', async () => {
    const name = '<b>Al</b>';
    const page = await visit();
    await createHero(page, name);
    expect(await page.locator('.health bdi').textContent()).toBe(name);
    await openInventory(page);
    await page.getByRole('heading', { name, exact: true }).waitFor();
    await closePanel(page);
    await page.getByTitle('Who is here').click();
    await page.getByRole('list', { name: 'Who is here' }).getByText(name, { exact: true }).waitFor();
    await page.evaluate(() => window.tidewake!.leave());
    expect(await page.locator('.continue bdi').textContent()).toBe(name);
  });
});

describe('a page that cannot play', () => {
  it('says that the server is not answering, and plays once it does', async () => {
    const { page } = await openPage(browser);
    await page.route('**/data/game.json*', (route) => route.abort());
    await page.goto(server.url);
    await page.getByRole('heading', { name: 'The server is not answering' }).waitFor();
    await page.getByText('npm start').first().waitFor();
    await page.unrouteAll();
    await button(page, 'Try again').click();
    await expect.poll(() => nameField(page).isVisible()).toBe(true);
  });

  it('asks for a reload when the server speaks another version', async () => {
    const { page } = await openPage(browser);
    await page.route('**/data/game.json*', async (route) => {
      const data = (await (await route.fetch()).json()) as object;
      await route.fulfill({ json: { ...data, protocol: engineVersion() + 1 } });
    });
    await page.goto(server.url);
    expect(await page.getByRole('alert').textContent()).toContain('Reload the page');
  });

  it('says that WebGL is missing, and what to do', async () => {
    const without = await openBrowser(['--disable-3d-apis']);
    const { page } = await openPage(without);
    await page.goto(server.url);
    const said = await page.getByRole('alert').textContent();
    await without.close();
    expect(said).toMatch(/needs WebGL.*graphics acceleration/);
  });

  it('says that JavaScript is off', async () => {
    const { page } = await openPage(browser, { javaScriptEnabled: false });
    await page.goto(server.url);
    expect(await page.locator('noscript h1').boundingBox()).not.toBeNull();
  });
});
