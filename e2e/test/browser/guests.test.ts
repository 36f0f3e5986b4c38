import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { BARE_WORLD, openBrowser, openPage, startServer, type TestServer } from '../../src/index.ts';

let server: TestServer;
let browser: Browser;

beforeAll(async () => {
  const world = { ...BARE_WORLD, entry: 'guest' };
  [server, browser] = await Promise.all([startServer({ args: ['--dev'], world }), openBrowser()]);
});

afterAll(async () => {
  await browser.close();
  await server.stop();
});

/** Also stops the drawing, which is slow in software and is not what is tested. */
async function heroOf(page: Page) {
  await page.waitForFunction(() => window.tidewake);
  return page.evaluate(() => {
    const { stage, connection } = window.tidewake!;
    stage.render = () => {};
    return { id: connection.hero.id, name: connection.hero.name };
  });
}

it('plays a guest with no click, renames them, and keeps them apart from a duplicated tab', async () => {
  const { page, errors, close } = await openPage(browser, { viewport: { width: 360, height: 640 } });
  await page.goto(server.url);
  const guest = await heroOf(page);
  expect(guest.name).toMatch(/^Guest \d{4}$/);

  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Change name' }).waitFor();
  expect(await page.getByText(/hero code|switch hero/i).count()).toBe(0);
  await page.getByRole('button', { name: 'Change name' }).click();
  const field = page.getByRole('textbox', { name: 'Name' });
  await field.fill('Admin');
  await field.press('Enter');
  await page.getByText('That name is kept').waitFor();
  await field.fill('Ann');
  await field.press('Enter');
  await field.waitFor({ state: 'detached' });
  await page.reload();
  expect(await heroOf(page)).toEqual({ id: guest.id, name: 'Ann' });

  // A window that a page opens gets a copy of its sessionStorage, as a duplicated tab does.
  const [copy] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate(() => void open(location.href)),
  ]);
  expect((await heroOf(copy)).id).not.toBe(guest.id);
  expect(await page.evaluate(() => window.tidewake?.connection.status)).toBe('online');

  await page.close();
  await copy.close();
  const tomorrow = await page.context().newPage();
  await tomorrow.goto(server.url);
  expect((await heroOf(tomorrow)).id).toBe(guest.id);
  expect(errors).toEqual([]);
  await close();
});
