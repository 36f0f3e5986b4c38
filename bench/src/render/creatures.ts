import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { ROOT, command, joinPage, startServer } from '@tidewake/e2e';
import type { Browser } from 'playwright-core';
import { VIEWPORT, watchPage } from './watch-page.ts';

const COUNT = 50;
const MODELS = [
  { path: 'assets/data/models/spitter.glb', clips: {} },
  { path: 'examples/own-art/models/robot.glb', clips: { idle: 'Standby', run: 'Run Cycle' } },
];

/** A hero stands in camp, first alone and then among creatures of one kind, which do no harm. */
export async function measureCreatures(browser: Browser): Promise<void> {
  const rows = [];
  for (const { path, clips } of MODELS) {
    const server = await startServer({
      args: ['--dev'],
      files: { 'model.glb': await readFile(join(ROOT, path)) },
      world: {
        crabs: { perTide: 0 },
        creatures: { extra: { model: { file: 'model.glb', clips }, attack: { damage: 0 } } },
      },
    });
    const { page, close } = await joinPage(browser, server.url, 'Watcher', { viewport: VIEWPORT });
    try {
      const measure = await watchPage(page);
      const alone = await measure('follow');
      await Promise.all(Array.from({ length: COUNT }, () => command(page, 'summon extra')));
      await page.waitForFunction(
        (count) => window.tidewake!.stage.scene.getObjectsByProperty('name', 'model.glb').length === count,
        COUNT,
      );
      const among = await measure('follow');
      rows.push({
        model: basename(path),
        'more draw calls': among['draw calls'] - alone['draw calls'],
        'more triangles': among.triangles - alone.triangles,
        'script ms': `${among['script ms']} / ${alone['script ms']}`,
      });
    } finally {
      await close();
      await server.stop();
    }
  }
  console.log(`${COUNT} glTF creatures of one kind, against none.`);
  console.table(rows);
}
