import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { createHero, openBrowser, openPage, startServer, type TestServer } from '../../src/index.ts';
import { button, command, inGame, PAD, pressPad, BARE_WORLD } from '../../src/interface.ts';

const D_PAD_LEFT = 14;

let server: TestServer;
let browser: Browser;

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

const reminder = (page: Page) => button(page, 'Keep hero code');
const heroId = (page: Page) => page.evaluate(() => window.tidewake!.connection.hero.id);
const isHeld = (page: Page) => page.evaluate(() => window.tidewake!.controls.held.value);

it('asks for the code to be kept after a find, and the file brings the hero to a new address', async () => {
  const { page, errors } = await openPage(browser, { hasTouch: true });
  await page.goto(`http://tidewake.test:${server.port}`);
  await createHero(page, 'Søren 海');
  await inGame(page);
  const id = await heroId(page);
  expect(await reminder(page).count()).toBe(0);
  await command(page, 'give pearl-ring');
  await reminder(page).waitFor();
  expect(await isHeld(page)).toBe(false);

  await reminder(page).tap();
  await button(page, 'Do not ask again').tap();
  await page.touchscreen.tap(2, 2);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.reload();
  await reminder(page).tap();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as a file').tap()]);
  await reminder(page).waitFor({ state: 'detached' });
  await page.reload();
  await inGame(page);
  await command(page, 'give ruby-ring');
  expect(await reminder(page).count()).toBe(0);
  expect(errors).toEqual([]);

  await page.goto(server.url);
  await button(page, 'Use a hero code').tap();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open a file').tap()]);
  await chooser.setFiles(await download.path());
  await inGame(page);
  expect(await heroId(page)).toBe(id);
});

it('makes no hero of a code that the server does not know until asked to, and a pad saves a code', async () => {
  const { page } = await openPage(browser);
  await page.goto(server.url);
  await button(page, 'Use a hero code').click();
  const field = page.getByRole('textbox', { name: 'Hero code' });
  await field.fill(
    'tidewake-eyJuYW1lIjoiWm_DqyDmtbciLCJrZXkiOiJKeDN2LVFtOV9rVDJ3THA4UnpZYzVOYkgwYVVlRDdzRyIsImJvZHkiOnsiYmFzZSI6ImZpbmZvbGstYnJvYWQiLCJza2luIjoiIzZmYjdhOCIsImhhaXIiOiIjMmIyMTE4IiwiZXllcyI6IiMzYTZlYTUifX0 is my hero',
  );
  await field.press('Enter');
  await page.getByRole('alert').getByText('This server does not know Zoë 海.').waitFor();
  expect(server.output).not.toContain('Zoë');
  const name = page.getByRole('dialog').getByRole('textbox', { name: 'New hero’s name' });
  expect(await name.inputValue()).toBe('Zoë 海');
  await name.fill('Admin');
  await button(page, 'Make a new hero').click();
  await page.getByRole('alert').getByText('Choose another').waitFor();
  await name.fill('Zoë 2');
  await name.press('Enter');
  await inGame(page);
  expect(await page.evaluate(() => window.tidewake!.connection.hero.name)).toBe('Zoë 2');

  await pressPad(page, PAD.start);
  await button(page, 'Hero code').focus();
  await pressPad(page, PAD.a);
  await button(page, 'Save as a file').waitFor();
  for (let row = 0; row < 2; row++) await pressPad(page, PAD.down);
  await pressPad(page, D_PAD_LEFT);
  await Promise.all([page.waitForEvent('download'), pressPad(page, PAD.a)]);
  await pressPad(page, PAD.b);
  await expect.poll(() => isHeld(page)).toBe(false);
});
