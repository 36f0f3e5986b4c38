// npm run pictures:party: retakes the README's picture of the party starter, in a race against its bots.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PLAY_LINK, Program, ROOT, WITH_CHANNEL, openBrowser, openPage, scratchFolder } from '@tidewake/e2e';
import type {} from '../../../packages/client-core/src/game/game.ts';

const PICTURE = { width: 1440, height: 810 };
/** Software WebGL is slow, so the page waits in a small window. */
const BACKSTAGE = { width: 400, height: 300 };
const BOTS = 6;
/** The hero waits behind the second gate, until the first bot is this near. */
const NEAR_UNITS = 4;
/** The mouse travel that swings the camera round to the hero's face. */
const ORBIT_PIXELS = 690;

const run = (...args: string[]) => new Program(process.execPath, args, { cwd: ROOT, ...WITH_CHANNEL });
const database = join(scratchFolder(), 'party.db');
const server = run('starters/party/apps/server/dist/main.js', '--dev', '--port=0', `--database=${database}`);
const url = `http://127.0.0.1:${(await server.waitFor(PLAY_LINK))[1]}`;
const bots = run('scripts/party.js', 'bots', `${BOTS}`, '--url', url);
const browser = await openBrowser();
try {
  await bots.waitFor(/bots are playing/);
  const { page } = await openPage(browser, { viewport: BACKSTAGE });
  await page.addInitScript(() =>
    localStorage.setItem('tidewake.settings', '{ "shadows": "high", "showHints": false }'),
  );
  await page.goto(url);
  await page.getByRole('button', { name: 'Quick play' }).click();
  await page.getByRole('button', { name: /^Ready/ }).click();
  await page.locator('.race-status').waitFor();
  await page.evaluate(() => window.tidewake!.connection.command('map course after-2'));
  await page.waitForFunction(() => window.tidewake!.connection.hero.position.z < -70);
  await page.addStyleTag({ content: '.prompt, .toasts, .capture-hint { display: none !important }' });
  await page.evaluate(async (nearUnits) => {
    const { connection } = window.tidewake!;
    const own = connection.hero;
    const line = own.position.z + nearUnits;
    while (![...connection.heroes.values()].some(({ id, position }) => id !== own.id && position.z < line)) {
      await new Promise(requestAnimationFrame);
    }
    // The bots would run by while the picture is taken.
    connection.update = () => {};
  }, NEAR_UNITS);
  await page.setViewportSize(PICTURE);
  await page.evaluate(async (pixels) => {
    for (let frame = 0; frame < 5; frame++) {
      window.tidewake!.camera.rig.orbit(frame === 0 ? pixels : 0, 0);
      await new Promise(requestAnimationFrame);
    }
    window.requestAnimationFrame = () => 0;
  }, ORBIT_PIXELS);
  const devTools = await page.context().newCDPSession(page);
  const { data } = await devTools.send('Page.captureScreenshot', { format: 'webp', quality: 82 });
  await writeFile(join(ROOT, 'docs/images/party.webp'), data, 'base64');
  console.log('docs/images/party.webp');
} finally {
  await browser.close();
  await bots.stop();
  await server.stop();
}
