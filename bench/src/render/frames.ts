import type { CameraMode } from '@tidewake/camera-core';
import { joinPage, startServer } from '@tidewake/e2e';
import { createRandom } from '@tidewake/sim';
import type { Browser, CDPSession, Page } from 'playwright-core';
import { SHIPPED_DATA } from '../shipped-data.ts';
import { Troupe } from './troupe.ts';

const CROWDS = [1, 10, 100];
const MODES: readonly CameraMode[] = ['follow', 'chase'];
const JOINING_AT_ONCE = 30;
const WARM_UP_FRAMES = 15;
const FRAMES = 40;
/** The follow view shows the same ground here as at 1920 by 1080, in as many art pixels. */
const VIEWPORT = { width: 960, height: 540 };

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
    const devTools = await page.context().newCDPSession(page);
    // The page's own CPU time, which leaves out waiting for software WebGL in its other process.
    await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
    await page.evaluate(() => window.tidewake!.camera.rig.zoom(14));
    const rows = [];
    for (const crowd of CROWDS) {
      while (troupe.actors.length < crowd - 1) {
        const present = troupe.actors.length;
        const length = Math.min(JOINING_AT_ONCE, crowd - 1 - present);
        await Promise.all(Array.from({ length }, (_, index) => troupe.add(`Extra ${present + index}`)));
      }
      for (const mode of MODES)
        rows.push({ camera: mode, heroes: crowd, ...(await measure(page, devTools, mode)) });
    }
    console.log(
      'A frame. With 100 heroes it should need 150 draw calls or fewer, and script time should scale linearly or better.',
    );
    console.table(rows.toSorted((a, b) => MODES.indexOf(a.camera) - MODES.indexOf(b.camera)));
  } finally {
    clearInterval(milling);
    await close();
    await troupe.leave();
    await server.stop();
  }
}

async function measure(page: Page, devTools: CDPSession, mode: CameraMode) {
  const scriptMs = async () => {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ScriptDuration')!.value;
  };
  await page.evaluate((chosen) => window.tidewake!.camera.choose(chosen), mode);
  await page.evaluate(watchFrames, WARM_UP_FRAMES);
  const before = await scriptMs();
  const counts = await page.evaluate(watchFrames, FRAMES);
  return { ...counts, 'script ms': Number((((await scriptMs()) - before) / FRAMES).toFixed(2)) };
}

/** Runs in the page. The counts are those of the busiest frame. */
async function watchFrames(frames: number) {
  const { stage, camera, connection } = window.tidewake!;
  const most = { 'in view': 0, 'draw calls': 0, triangles: 0 };
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    most['draw calls'] = Math.max(most['draw calls'], stage.renderer.info.render.calls);
    most.triangles = Math.max(most.triangles, stage.renderer.info.render.triangles);
  }
  for (const hero of connection.heroes.values()) {
    const { x, y } = camera.rig.worldToScreen(hero.position);
    if (x > 0 && y > 0 && x < stage.viewport.width && y < stage.viewport.height) most['in view']++;
  }
  return most;
}
