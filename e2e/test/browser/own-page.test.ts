import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import {
  PAD,
  button,
  command,
  createHero,
  openBrowser,
  openPage,
  pressPad,
  runAdmin,
  startServer,
  type TestServer,
} from '../../src/index.ts';

let server: TestServer;
let browser: Browser;
let script: string;
let styles: string;

beforeAll(async () => {
  browser = await openBrowser();
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('../../src/own-page.tsx', import.meta.url))],
    conditions: ['@tidewake/source'],
    define: { 'import.meta.env': '{}' },
    format: 'esm',
    bundle: true,
    outdir: 'unused',
    write: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'leave-out-gltf-loaders',
        setup: (bundler) =>
          bundler.onResolve({ filter: /./ }, ({ kind, importer }) =>
            kind === 'dynamic-import' && /models/.test(importer) ? { external: true } : null,
          ),
      },
    ],
  });
  [script, styles] = ['.js', '.css'].map((end) => outputFiles.find(({ path }) => path.endsWith(end)).text);
});
afterAll(() => browser.close());
// A downed hero outlasts their page, and would be a prompt in the next test.
beforeEach(async () => {
  server = await startServer({
    features: [],
    args: ['--dev'],
    world: { vitals: { downedSeconds: 3000 }, privateRooms: true },
  });
});
afterEach(() => server.stop());

/** The browser logs the refusal of an invite with a wrong code as an error. */
const faults = (errors: string[]) => errors.filter((error) => !error.includes('/matchmake/'));

/** Opens the server's own page, with the script and styles of `own-page.tsx`, and a theme that comes before them. */
async function open(name, options?) {
  const opened = await openPage(browser, options);
  const { page } = opened;
  const theme = ':root { --color-primary: rgb(1, 2, 3) } button { border-radius: 7px }';
  await page.route('**/assets/*.css', (route) =>
    route.fulfill({ contentType: 'text/css', body: theme + styles }),
  );
  await page.route('**/assets/*.js', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: /\/(index|page)-/.test(route.request().url()) ? script : '',
    }),
  );
  await page.goto(`${server.url}/?page=${name}`);
  expect(
    await button(page, 'Play').evaluate((play) => [
      getComputedStyle(play).backgroundColor,
      getComputedStyle(play).borderRadius,
    ]),
  ).toEqual(['rgb(1, 2, 3)', '7px']);
  return opened;
}

it("shows a game's own pieces, and the engine's in place of one that throws", async () => {
  const { page, errors, close } = await open('own', { hasTouch: true, isMobile: true });
  await createHero(page, 'own');
  await page.getByText('Own no-room: Try again').waitFor();
  await button(page, 'Quick play').tap();
  await button(page, 'Menu').tap();
  await button(page, 'Own private room').tap();
  await page.getByText('Own toast: You are in a private room').waitFor();
  await command(page, 'hurt 30');
  await page.getByText('Own health 70/100').waitFor();
  await page.getByText('Own tag own 70').waitFor();
  await button(page, 'Own Jump').waitFor();
  expect(await page.evaluate(() => window.tidewake.camera.rig.lens.fovY)).toBe(1.25);

  await button(page, 'Menu').tap();
  const code = await page.evaluate(() => window.tidewake.connection.roomCode);
  await expect.poll(() => page.getByLabel('Invite link').inputValue()).toBe(`https://portal.example/${code}`);
  await button(page, 'Jump 1: Space').tap();
  await page.keyboard.press('KeyJ');
  await button(page, 'Jump 1: J').waitFor();
  await button(page, 'Resume').tap();
  await expect.poll(() => page.evaluate(() => window.tidewake.controls.held.value)).toBe(false);

  await command(page, 'hurt 100');
  await page.getByText('Own downed').waitFor();
  expect(faults(errors)).toEqual(Array(2).fill(expect.stringContaining('own hud.MenuButton threw')));

  await page.route('**/*', (route) =>
    route.request().resourceType() === 'fetch' ? route.abort() : route.fallback(),
  );
  await page.reload();
  await page.getByText('Own no-server: Try again').waitFor();
  await close();
});

it('leaves no button, key or hint of the pieces that a game leaves out', async () => {
  const { page, errors, close } = await open('bare');
  await button(page, 'Play with friends').click();
  await button(page, 'New private room').click();
  await createHero(page, 'bare');
  await page.getByRole('list', { name: 'Controls' }).waitFor();
  // A toast would say so.
  expect(await page.evaluate(() => window.tidewake.connection.isPrivateRoom)).toBe(true);
  await page.keyboard.press('Escape');
  await page.keyboard.press('KeyP');
  expect(await page.evaluate(() => window.tidewake.controls.held.value)).toBe(false);
  expect((await page.locator('body').innerText()).replaceAll(/\s+/g, ' ').trim()).toBe(
    'WASD move Mouse aim Shift dash Space jump C camera',
  );
  expect(await page.getByRole('button').count()).toBe(0);
  expect(faults(errors)).toEqual([]);
  await close();
});

it("lets a game's own first screen take a code by pad, and open a private room", async () => {
  const { page, errors, close } = await open('first');
  await pressPad(page, PAD.down);
  await button(page, 'Play with friends').click();
  for (const key of ['B', 'C', 'D', 'F', 'G', 'H', 'Join']) {
    await button(page, key).focus();
    await pressPad(page, PAD.a);
  }
  await page.getByText('Own room BCDFGH').waitFor();
  await button(page, 'Own private room').click();
  await page.getByText('You are in a private room').waitFor();
  expect(errors).toEqual([]);
  await close();
});

it("lets a guest whose key was replaced start again from a game's own first screen", async () => {
  await server.stop();
  server = await startServer({ features: [], args: ['--dev'], world: { entry: 'guest' } });
  const { page, close } = await open('first');
  await button(page, 'Play').click();
  await page.waitForFunction(() => window.tidewake);
  const id = await page.evaluate(() => window.tidewake.connection.hero.id);
  await page.evaluate(() => window.tidewake.leave());
  await button(page, 'Play').waitFor();
  await runAdmin(server.database, ['code', id]);

  const reloaded = page.waitForResponse(/matchmake/).then(() => page.waitForResponse(/game\.json/));
  await button(page, 'Play').click();
  await reloaded;
  await button(page, 'Play').click();
  await page.waitForFunction(() => window.tidewake);
  expect(await page.evaluate(() => window.tidewake.connection.hero.id)).not.toBe(id);
  await close();
});
