import { createHero, openPage, startServer } from '@tidewake/e2e';
import type { Browser } from 'playwright-core';
import { SHIPPED_DATA } from '../shipped-data.ts';

/** Everything that a new player fetches, from opening the link to standing on the first map. */
export async function measureFirstLoad(browser: Browser): Promise<void> {
  const server = await startServer({ args: SHIPPED_DATA });
  const { page, close } = await openPage(browser);
  try {
    const urls: string[] = [];
    const sizes: Promise<number>[] = [];
    page.on('websocket', (socket) => urls.push(socket.url()));
    page.on('request', (request) => urls.push(request.url()));
    page.on('requestfinished', (request) => {
      sizes.push(request.sizes().then((size) => size.responseHeadersSize + size.responseBodySize));
    });
    await page.goto(server.url);
    await createHero(page, 'Newcomer');
    await page.waitForLoadState('networkidle');

    const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
    const elsewhere = urls.filter(
      (url) => /^(http|ws)/.test(url) && new URL(url).host !== new URL(server.url).host,
    );
    console.log('The first load, compressed, with headers.');
    console.table([
      { kB: Math.round(bytes / 1000), requests: urls.length, 'to other hosts': elsewhere.length },
    ]);
  } finally {
    await close();
    await server.stop();
  }
}
