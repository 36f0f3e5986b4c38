import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import {
  SMALL,
  BARE_WORLD,
  button,
  joinPage,
  inGame,
  openBrowser,
  openPage,
  runAdmin,
  startServer,
  until,
} from '../../src/index.ts';

/** A game portal on another site, which frames the game as docs/deploy.md has it. */
async function startPortal(): Promise<string> {
  const portal = createServer((_request, response) => {
    const sandbox = 'allow-scripts allow-same-origin allow-forms allow-pointer-lock allow-downloads';
    response.setHeader('Content-Type', 'text/html');
    response.end(`<iframe src="${server.url}" width="460" height="300" sandbox="${sandbox}"></iframe>`);
  }).listen(0, '127.0.0.1');
  afterAll(() => portal.close().closeAllConnections());
  await once(portal, 'listening');
  return `http://localhost:${(portal.address() as AddressInfo).port}`;
}

const [portal, otherPortal] = [await startPortal(), await startPortal()];
const server = await startServer({ args: ['--allow-origin', portal], world: BARE_WORLD });
const browser = await openBrowser();
afterAll(() => Promise.all([browser.close(), server.stop()]));

it('tells a banned player why, as text, at each try for that hero, and lets them back after unban', async () => {
  const { page, close } = await joinPage(browser, server.url, 'Rude', SMALL);
  onTestFinished(close);
  await runAdmin(server.database, ['ban', 'Rude', '--for', '3d', '--reason', '<b>Spam</b>']);
  const told = page.getByText('You are banned from this game for 3 days. Reason: <b>Spam</b>');
  await told.waitFor();
  await Promise.all([page.waitForEvent('load'), button(page, 'Try again').click()]);
  await told.waitFor();
  expect(await page.getByRole('alert').innerText()).toMatch(/removed from the game\s+Hero: Rude/);
  await button(page, 'Pick another hero').click();
  await button(page, 'Continue as Rude').click();
  await told.waitFor();
  expect(await page.getByRole('textbox').count()).toBe(0);

  await runAdmin(server.database, ['unban', 'Rude']);
  await button(page, 'Try again').click();
  await inGame(page);
  expect(await told.count()).toBe(0);
});

it('plays in the frame of a portal that is allowed, and logs the flag for one that is not', async () => {
  const { page, close } = await openPage(browser, SMALL);
  onTestFinished(close);
  await page.goto(otherPortal);
  await until(() => server.output.includes(`in a frame. To let it, add --allow-origin ${otherPortal}`));

  await page.goto(portal);
  const frame = page.frameLocator('iframe').locator('body');
  await frame.getByRole('textbox', { name: 'Name' }).fill('Framed');
  await button(frame, 'Play').click();
  await frame.getByRole('meter', { name: 'Health' }).waitFor();
  expect(server.output).not.toContain(`--allow-origin ${portal}`);
});

it.each([
  ['lacks Intl.Segmenter', (page: Page) => page.addInitScript('delete Intl.Segmenter')],
  [
    "cannot parse the game's script",
    async (page: Page) => {
      await page.addInitScript('CSS.supports = () => false');
      await page.route('**/page-*.js', (route) =>
        route.fulfill({ contentType: 'text/javascript', body: 'class {' }),
      );
    },
  ],
])('tells a browser that %s which ones will do', async (_case, makeOld) => {
  const { page, close } = await openPage(browser);
  onTestFinished(close);
  await makeOld(page);
  await page.goto(server.url);
  expect(await page.getByRole('alert').innerText()).toMatch(/too old.*Firefox 125/);
});
