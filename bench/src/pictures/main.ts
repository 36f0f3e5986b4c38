// npm run pictures: retakes the README's pictures from the running game.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT, createHero, openBrowser, openPage, startServer, until } from '@tidewake/e2e';
import type { Vec2 } from '@tidewake/schema';
import type { Page } from 'playwright-core';
import type {} from '../../../packages/client-core/src/game/game.ts';
import { Troupe } from '../render/troupe.ts';

const FOLDER = join(ROOT, 'docs/images');
const PICTURE = { width: 1920, height: 1080 };
/** Software WebGL is slow, so the hero walks from one scene to the next in a small window. */
const BACKSTAGE = { width: 640, height: 360 };

/** Which body, skin, hair and eyes the hero picks. */
const LOOKS = [0, 2, 2, 2];
const STAR = ['striped-jersey', 'boots', 'sash', 'cutlass', 'tricorn', 'parrot'];
const CAST = {
  Marlin: ['hauberk', 'horned-helm', 'greaves', 'boots', 'anchor'],
  Pip: ['straw-hat', 'beach-shorts', 'oar', 'life-ring'],
  Coral: ['coral-crown', 'carapace', 'kelp-cloak', 'trident', 'turtle-shield'],
  Fathom: ['diving-helm', 'waders', 'gloves', 'gaff', 'lantern'],
};
/** Where the cast stand, from the hero's feet, and which way they face. */
type Blocking = [x: number, z: number, aimX: number, aimZ: number][];
// prettier-ignore
const IN_CAMP: Blocking = [[-3, -2.6, 0.6, 0.8], [2.2, -3, -0.5, 0.9], [4.6, 1, -0.7, 0.7], [-5, 1.8, 0.5, 0.9]];
// prettier-ignore
const ON_THE_BEACH: Blocking = [[-3.2, 4, 0.6, -0.8], [4.6, 2.6, -0.9, -0.4], [5.2, 7, -0.4, -0.9], [-1.2, 9, 0.7, -0.7]];

const server = await startServer({
  args: ['--dev'],
  world: { tide: { lowSeconds: 300 }, crabs: { pinchDamage: 1 } },
});
const browser = await openBrowser();
const troupe = new Troupe(server.url);
try {
  const { page } = await openPage(browser, { viewport: BACKSTAGE });
  // Software WebGL starts without shadows.
  await page.addInitScript(() => localStorage.setItem('tidewake.settings', '{ "shadows": "high" }'));
  await page.goto(server.url);
  for (const [index, choice] of LOOKS.entries()) {
    await page.getByRole('radiogroup').nth(index).getByRole('radio').nth(choice).dispatchEvent('click');
  }
  await createHero(page, 'Wren');
  // A new player's lesson would hide the campfire.
  await page.evaluate(() => document.styleSheets[0]!.insertRule('.lesson { display: none !important }'));
  await mkdir(FOLDER, { recursive: true });
  await page.evaluate(async (outfit) => {
    const { connection } = window.tidewake!;
    for (const id of [...outfit, 'iron-helm', 'trident', 'admirals-cloak', 'ruby-ring', 'pauldrons']) {
      await connection.command(`give ${id}`);
      if (outfit.includes(id)) await connection.equip(connection.bag.find((owned) => owned.item === id)!.uid);
    }
  }, STAR);
  for (const [name, outfit] of Object.entries(CAST)) await troupe.add(name, outfit);

  const { island: map } = troupe.actors[0]!.connection;
  await walk(page, { x: map.home.x, z: map.home.z - 1.5 });
  await gather(map.home, IN_CAMP);
  await shoot(page, 'follow');

  const landing = (map.layouts.island as { trails: Vec2[][] }).trails[0]!.at(-1)!;
  for (const actor of troupe.actors) actor.mark = landing;
  await walk(page, landing);
  await gather(landing, ON_THE_BEACH);
  await page.evaluate(() => {
    const { camera } = window.tidewake!;
    camera.choose('chase');
    camera.rig.zoom(2);
  });
  await troupe.actors[3]!.connection.command('summon crab');
  await shoot(page, 'chase');

  await page.evaluate(() => {
    const { camera, connection } = window.tidewake!;
    camera.choose('follow');
    return connection.command('tide high');
  });
  await page.keyboard.press('KeyI');
  await shoot(page, 'paperdoll');
} finally {
  await browser.close();
  await troupe.leave();
  await server.stop();
}

/** Steers the page's hero to a spot by the keys, and leaves them facing south. */
async function walk(page: Page, to: Vec2): Promise<void> {
  await page.mouse.move(BACKSTAGE.width / 2 + 4, BACKSTAGE.height / 2 + 14);
  for (const [axis, less, more] of [
    ['x', 'KeyA', 'KeyD'],
    ['z', 'KeyW', 'KeyS'],
  ] as const) {
    const way = Math.sign(
      to[axis] - (await page.evaluate(() => window.tidewake!.connection.hero.position))[axis],
    );
    await page.keyboard.down(way < 0 ? less : more);
    await page.waitForFunction(
      (goal) => (goal.at - window.tidewake!.connection.hero.position[goal.axis]) * goal.way < 0.7,
      { axis, way, at: to[axis] },
    );
    await page.keyboard.up(way < 0 ? less : more);
  }
}

async function gather(centre: Vec2, blocking: Blocking): Promise<void> {
  blocking.forEach(([x, z, aimX, aimZ], index) => {
    Object.assign(troupe.actors[index]!, {
      mark: { x: centre.x + x, z: centre.z + z },
      aim: { x: aimX, z: aimZ },
    });
  });
  await until(() =>
    troupe.actors.every(
      ({ connection: { hero }, mark }) =>
        Math.hypot(hero.position.x - mark.x, hero.position.z - mark.z) < 0.5,
    ),
  );
}

async function shoot(page: Page, name: string): Promise<void> {
  await page.setViewportSize(PICTURE);
  await page.mouse.move(PICTURE.width / 2 + 12, PICTURE.height / 2 + 42);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 8; frame++) await new Promise(requestAnimationFrame);
  });
  // Playwright itself writes only PNG and JPEG. WebP keeps pixel art sharp at a fifth of a PNG's size.
  const devTools = await page.context().newCDPSession(page);
  const { data } = await devTools.send('Page.captureScreenshot', { format: 'webp', quality: 82 });
  await writeFile(join(FOLDER, `${name}.webp`), data, 'base64');
  console.log(`docs/images/${name}.webp`);
  await page.setViewportSize(BACKSTAGE);
}
