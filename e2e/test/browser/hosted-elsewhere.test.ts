import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { expect, it, onTestFinished } from 'vitest';
import { wav } from '../../../packages/server-core/test/art/wav.ts';
import { listenTo } from '../../src/ear.ts';
import {
  buildClient,
  createHero,
  openBrowser,
  openPage,
  scratchFolder,
  startServer,
} from '../../src/index.ts';

it('plays from a static host that --allow-origin names, and from no other', async () => {
  const folder = scratchFolder();
  async function staticHost(): Promise<string> {
    const host = createServer(express().use('/my-game', express.static(folder))).listen(0, '127.0.0.1');
    onTestFinished(() => host.close().closeAllConnections());
    await once(host, 'listening');
    return `http://127.0.0.1:${(host.address() as AddressInfo).port}`;
  }
  const [named, other] = [await staticHost(), await staticHost()];

  const server = await startServer({
    args: [`--allow-origin=${named}`],
    world: { audio: { music: { calm: 'calm.wav' } }, island: { music: 'calm' } },
    files: { 'calm.wav': wav({ hz: 3000, seconds: 5 }) },
  });
  onTestFinished(async () => void (await server.stop()));
  await buildClient(folder, { VITE_SERVER_URL: server.url });
  const browser = await openBrowser();
  onTestFinished(() => browser.close());

  const player = await openPage(browser);
  const hears = await listenTo(player.page);
  await player.page.goto(`${named}/my-game/`);
  await createHero(player.page, 'Al');
  await expect.poll(() => hears(3000)).toBe(true);
  await player.page.getByRole('meter', { name: 'Health' }).waitFor();
  expect(player.errors).toEqual([]);
  await player.close();

  const stranger = await openPage(browser);
  await stranger.page.goto(`${other}/my-game/`);
  await stranger.page.locator('#app .failure').waitFor();
  await expect.poll(() => stranger.errors).toContainEqual(expect.stringContaining('CORS'));
});
