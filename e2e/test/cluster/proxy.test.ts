import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '@tidewake/netcode';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { CALM_WORLD } from '../../src/calm-world.ts';
import {
  ROOT,
  buildGame,
  createHero,
  freePort,
  openBrowser,
  openPage,
  scratchFolder,
  startServer,
} from '../../src/index.ts';
import { startPostgres, startRedis } from '../../src/services.ts';
import { startNginx } from './nginx.ts';

let browser: Browser;
beforeAll(async () => {
  await buildGame();
  browser = await openBrowser();
});
afterAll(() => browser.close());

function untilTestEnds<Running extends { stop(): Promise<unknown> }>(running: Running): Running {
  onTestFinished(async () => void (await running.stop()));
  return running;
}

/** Joins at `url`, and sees the server act on a command. Gives every URL that the page used. */
async function play(url: string, name: string): Promise<{ page: Page; used: string[] }> {
  const { page, errors, close } = await openPage(browser, { ignoreHTTPSErrors: true });
  onTestFinished(close);
  const used: string[] = [];
  page.on('request', (request) => used.push(request.url()));
  page.on('websocket', (socket) => used.push(socket.url()));
  await page.goto(url);
  await createHero(page, name);
  await page.waitForFunction(() => window.tidewake !== undefined);
  await page.evaluate(() => window.tidewake?.connection.command('hurt 60'));
  await page.waitForFunction(() => window.tidewake && window.tidewake.connection.hero.health < 100);
  expect(errors).toEqual([]);
  return { page, used: used.filter((address) => !/^(blob|data):/.test(address)) };
}

describe('behind nginx', () => {
  it("plays over https under a path prefix, with the manual's config", async () => {
    const server = untilTestEnds(await startServer({ args: ['--dev', '--trust-proxy'], world: CALM_WORLD }));
    const keys = scratchFolder();
    const selfSigned = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout site.key -out site.crt';
    execFileSync('openssl', selfSigned.split(' '), { cwd: keys, stdio: 'pipe' });

    const [, site = ''] =
      /```nginx\n([^`]+)```/.exec(readFileSync(join(ROOT, 'docs/deploy.md'), 'utf8')) ?? [];
    const port = await freePort();
    const changes = {
      'listen 443': `listen 127.0.0.1:${port}`,
      '/etc/ssl/example.com': join(keys, 'site'),
      ':2567/': `:${server.port}/`,
      '/var/log/nginx': keys,
    };
    untilTestEnds(await startNginx(site, changes, port));

    // People leave off the last slash.
    const address = `127.0.0.1:${port}/tidewake`;
    const { used } = await play(`https://${address}`, 'Al');
    expect(used.filter((url) => !url.includes(`s://${address}`))).toEqual([]);
    expect(used).toContainEqual(expect.stringContaining(`wss://${address}/play/`));
  });

  it("brings players to one island through either of two processes, with the compose file's config", async () => {
    const [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
    onTestFinished(async () => void (await Promise.all([redis.remove(), postgres.remove()])));
    const env = { REDIS_URL: redis.url, DATABASE_URL: await postgres.newDatabase() };
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;

    const logs = scratchFolder();
    const changes: Record<string, string> = {
      'listen 80': `listen 127.0.0.1:${port}`,
      '/var/log/nginx': logs,
    };
    for (const name of ['one', 'two']) {
      const args = ['--dev', '--trust-proxy', `--public-address=127.0.0.1:${port}/${name}`];
      changes[`${name}:2567`] =
        `127.0.0.1:${untilTestEnds(await startServer({ args, env, world: CALM_WORLD })).port}`;
    }
    untilTestEnds(
      await startNginx(readFileSync(join(ROOT, 'deploy/cluster.nginx.conf'), 'utf8'), changes, port),
    );

    const { page } = await play(url, 'Al');
    for (const name of ['one', 'two']) {
      const friend = await connect({ url: `${url}/${name}`, name, key: name.repeat(6) });
      onTestFinished(() => friend.leave());
    }
    await expect
      .poll(() => page.evaluate(() => [...(window.tidewake?.connection.roster.values() ?? [])].toSorted()))
      .toEqual(['Al', 'one', 'two']);

    const code = await page.evaluate(() => window.tidewake!.connection.roomCode);
    const invite = `${url}/?room=${code}`;
    const invited = await fetch(invite);
    expect(invited.headers.get('referrer-policy')).toBe('strict-origin');
    await fetch(`${url}/healthz`, { headers: { referer: invite } });
    const accessLog = () => readFileSync(join(logs, 'access.log'), 'utf8');
    await expect.poll(accessLog).toContain('/healthz');
    expect(accessLog()).not.toContain(code);
  });
});
