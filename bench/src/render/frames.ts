import type { CameraMode } from '@tidewake/camera-core';
import { joinPage, startServer } from '@tidewake/e2e';
import { createRandom } from '@tidewake/sim';
import type { Browser } from 'playwright-core';
import { SHIPPED_DATA } from '../shipped-data.ts';
import { Troupe } from './troupe.ts';
import { VIEWPORT, watchPage } from './watch-page.ts';

const CROWDS = [1, 10, 100];
const MODES: readonly CameraMode[] = ['follow', 'chase'];
const JOINING_AT_ONCE = 30;

/** One page watches a growing crowd of dressed heroes run about in camp. */
export async function measureFrames(browser: Browser): Promise<void> {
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

  try {
    const measure = await watchPage(page);
    await page.evaluate(() => window.tidewake!.camera.rig.zoom(14));
    const rows = [];
    for (const crowd of CROWDS) {
      while (troupe.actors.length < crowd - 1) {
        const present = troupe.actors.length;
        const length = Math.min(JOINING_AT_ONCE, crowd - 1 - present);
        await Promise.all(Array.from({ length }, (_, index) => troupe.add(`Extra ${present + index}`)));
      }
      for (const mode of MODES) rows.push({ camera: mode, heroes: crowd, ...(await measure(mode)) });
    }
    console.log('A frame. With 100 heroes it should need 40 draw calls or fewer.');
    console.table(rows.toSorted((a, b) => MODES.indexOf(a.camera) - MODES.indexOf(b.camera)));
  } finally {
    clearInterval(milling);
    await close();
    await troupe.leave();
    await server.stop();
  }
}
