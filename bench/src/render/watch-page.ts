import type { CameraMode } from '@tidewake/camera-core';
import type { Page } from 'playwright-core';

const FRAMES = { warmUp: 15, measured: 40 };
/** The follow view shows the same ground here as at 1920 by 1080, in as many art pixels. */
export const VIEWPORT = { width: 960, height: 540 };

/** Gives the function that measures some frames of a page, through one camera. */
export async function watchPage(page: Page, { warmUp, measured } = FRAMES) {
  const devTools = await page.context().newCDPSession(page);
  // The page's own CPU time, which leaves out waiting for software WebGL in its other process.
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const scriptMs = async () => {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ScriptDuration')!.value;
  };

  return async (mode: CameraMode) => {
    await page.evaluate((chosen) => window.tidewake!.camera.choose(chosen), mode);
    await page.evaluate(watchFrames, warmUp);
    const before = await scriptMs();
    const counts = await page.evaluate(watchFrames, measured);
    return { ...counts, 'script ms': Number((((await scriptMs()) - before) / measured).toFixed(2)) };
  };
}

/** Runs in the page. The counts are those of the busiest frame, and the time in `stage.render` is the median. */
async function watchFrames(frames: number) {
  const { stage, camera, connection } = window.tidewake!;
  const most = { 'in view': 0, 'draw calls': 0, triangles: 0 };
  const { render } = { ...stage };
  const renderMs: number[] = [];
  stage.render = (rig) => {
    const startMs = performance.now();
    render(rig);
    renderMs.push(performance.now() - startMs);
  };
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    most['draw calls'] = Math.max(most['draw calls'], stage.renderer.info.render.calls);
    most.triangles = Math.max(most.triangles, stage.renderer.info.render.triangles);
  }
  stage.render = render;
  for (const hero of connection.heroes.values()) {
    const { x, y } = camera.rig.worldToScreen(hero.position);
    if (x > 0 && y > 0 && x < stage.viewport.width && y < stage.viewport.height) most['in view']++;
  }
  const median = renderMs.toSorted((a, b) => a - b)[Math.floor(frames / 2)]!;
  return { ...most, 'render ms': Number(median.toFixed(1)) };
}
