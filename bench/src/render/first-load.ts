import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import {
  PLAY_LINK,
  Program,
  ROOT,
  WITH_CHANNEL,
  cleanEnvironment,
  createHero,
  openPage,
  scratchFolder,
  startServer,
} from '@tidewake/e2e';
import type { Browser, Page } from 'playwright-core';
import { SHIPPED_DATA } from '../shipped-data.ts';

interface Server {
  url: string;
  stop(): Promise<unknown>;
}

/** Builds the party starter where it lies, and serves it. */
async function startParty(): Promise<Server> {
  await promisify(execFile)(process.execPath, [join(ROOT, 'scripts/party.js'), 'build'], {
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const party = join(ROOT, 'starters/party');
  const program = new Program(process.execPath, [join(party, 'apps/server/dist/main.js')], {
    cwd: party,
    env: { ...cleanEnvironment(), PORT: '0', DATABASE_URL: join(scratchFolder(), 'tidewake.db') },
    ...WITH_CHANNEL,
  });
  const [, port] = await program.waitFor(PLAY_LINK);
  return { url: `http://127.0.0.1:${port}`, stop: () => program.stop() };
}

/** Visits a server as a new player, and then stops it. */
async function measure(browser: Browser, server: Server, enter: (page: Page) => Promise<void>) {
  const { page, close } = await openPage(browser);
  try {
    const urls: string[] = [];
    const downloads: Promise<{ isScript: boolean; bytes: number }>[] = [];
    page.on('websocket', (socket) => urls.push(socket.url()));
    page.on('request', (request) => urls.push(request.url()));
    page.on('requestfinished', (request) => {
      downloads.push(
        request.sizes().then((size) => ({
          isScript: request.resourceType() === 'script',
          bytes: size.responseHeadersSize + size.responseBodySize,
        })),
      );
    });
    await page.goto(server.url);
    await enter(page);
    await page.waitForLoadState('networkidle');

    const all = await Promise.all(downloads);
    const kB = (some: typeof all) => Math.round(some.reduce((sum, { bytes }) => sum + bytes, 0) / 1000);
    const elsewhere = urls.filter(
      (url) => /^(http|ws)/.test(url) && new URL(url).host !== new URL(server.url).host,
    );
    return {
      kB: kB(all),
      'kB of script': kB(all.filter(({ isScript }) => isScript)),
      requests: urls.length,
      'to other hosts': elsewhere.length,
    };
  } finally {
    await close();
    await server.stop();
  }
}

/** Everything that a new player fetches, from opening the link to standing on the first map. */
export async function measureFirstLoad(browser: Browser): Promise<void> {
  const demo = await measure(browser, await startServer({ args: SHIPPED_DATA }), (page) =>
    createHero(page, 'Newcomer'),
  );
  const party = await measure(browser, await startParty(), async (page) => {
    await page.getByRole('button', { name: 'Quick play', exact: true }).click();
    await page.getByRole('button', { name: 'Menu', exact: true }).waitFor();
  });
  console.log('The first load, compressed, with headers.');
  console.table({ demo, party });
}
