import type { CameraMode } from '@tidewake/camera-core';
import { joinPage, startServer } from '@tidewake/e2e';
import { createRandom } from '@tidewake/sim';
import type { Browser, Page } from 'playwright-core';
import { SHIPPED_DATA } from '../shipped-data.ts';
import { Troupe } from './troupe.ts';
import { VIEWPORT, watchPage } from './watch-page.ts';

const CROWDS = [1, 10, 100];
const MODES: readonly CameraMode[] = ['follow', 'chase'];
const JOINING_AT_ONCE = 30;
/** In software, a frame with a crowd's shadows takes seconds. */
const SHADOW_FRAMES = { warmUp: 4, measured: 12 };

export async function measureFrames(browser: Browser): Promise<void> {
  await watchCamp(browser, async (page, fillTo) => {
    const measure = await watchPage(page);
    const rows = [];
    for (const crowd of CROWDS) {
      await fillTo(crowd);
      for (const mode of MODES) rows.push({ camera: mode, heroes: crowd, ...(await measure(mode)) });
    }
    console.log('A frame. With 100 heroes it should need 40 draw calls or fewer.');
    console.table(rows.toSorted((a, b) => MODES.indexOf(a.camera) - MODES.indexOf(b.camera)));
  });
}

export async function measureShadows(browser: Browser): Promise<void> {
  await watchCamp(browser, async (page, fillTo) => {
    const measure = await watchPage(page, SHADOW_FRAMES);
    await fillTo(100);
    const rows = [];
    for (const shadows of ['off', 'high']) {
      await page.evaluate(storeShadows, shadows);
      for (const mode of MODES) rows.push({ camera: mode, shadows, ...(await measure(mode)) });
    }
    console.log('A frame with 100 heroes, without shadows and with them.');
    console.table(rows);
  });
}

/** One page watches dressed heroes run about in camp. `fillTo` brings on more, until there are that many. */
async function watchCamp(
  browser: Browser,
  watch: (page: Page, fillTo: (crowd: number) => Promise<void>) => Promise<void>,
): Promise<void> {
  const server = await startServer({ args: ['--dev', ...SHIPPED_DATA] });
  const { page, close } = await joinPage(browser, server.url, 'Watcher', { viewport: VIEWPORT });
  const troupe = new Troupe(server.url);
  const random = createRandom(2);
  const milling = setInterval(() => {
    for (const actor of troupe.actors) {
      const { home } = actor.connection.island;
      actor.mark = { x: home.x + (random() - 0.5) * 12, z: home.z + (random() - 0.5) * 6 };
    }
  }, 700);

  async function fillTo(crowd: number): Promise<void> {
    while (troupe.actors.length < crowd - 1) {
      const present = troupe.actors.length;
      const length = Math.min(JOINING_AT_ONCE, crowd - 1 - present);
      await Promise.all(Array.from({ length }, (_, index) => troupe.add(`Extra ${present + index}`)));
    }
  }

  try {
    await page.evaluate(() => window.tidewake!.camera.rig.zoom(14));
    await watch(page, fillTo);
  } finally {
    clearInterval(milling);
    await close();
    await troupe.leave();
    await server.stop();
  }
}

/** Runs in the page, and changes the setting as another tab would. The menu would take many slow frames. */
function storeShadows(shadows: string): void {
  localStorage.setItem('tidewake.settings', JSON.stringify({ shadows }));
  dispatchEvent(new Event('storage'));
}
