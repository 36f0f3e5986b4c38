import { symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { connect } from '@tidewake/netcode';
import { visit } from '@tidewake/tools/testing';
import { runSql } from '@tidewake/tools/internal/testing';
import Sqlite from 'libsql';
import { describe, expect, it, onTestFinished } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import {
  PLAY_LINK,
  Program,
  WITH_CHANNEL,
  buildGame,
  cleanEnvironment,
  runServer,
  scratchFolder,
  startServer,
  until,
  type ServerSetup,
} from '../../src/index.ts';

/** A server with no features starts sooner. */
const BARE = { features: [] };

async function start(setup?: ServerSetup) {
  const server = await startServer(setup);
  onTestFinished(async () => void (await server.stop()));
  return server;
}

async function expectOneLine(setup: ServerSetup, message: RegExp): Promise<void> {
  const { code, output } = await runServer({ ...BARE, ...setup });
  expect(output.trimEnd().split('\n')).toEqual([expect.stringMatching(message)]);
  expect(code).toBe(1);
}

describe('a server that cannot start says why in one line, and exits with 1', () => {
  it.each<[string, ServerSetup, RegExp]>([
    ['a bad flag', { args: ['--latency', 'lots'] }, /^--latency must be .*"lots"/],
    ['a bad variable', { env: { TIDEWAKE_DEV: 'perhaps' } }, /^TIDEWAKE_DEV must be/],
    ['a bad data file', { files: { 'world.json': '{\n  "tide": ,\n}' } }, /world\.json:2:11: syntax error/],
    [
      'a database that is not one',
      { files: { 'a.db': 'a shopping list' }, args: ['--database=data/a.db'] },
      /a\.db/,
    ],
  ])('for %s', (_case, setup, message) => expectOneLine(setup, message));

  it('for a taken port', async () => {
    const { port } = await start(BARE);
    await expectOneLine({ args: [`--port=${port}`] }, new RegExp(`^Port ${port} is already in use.* --port`));
    await expectOneLine({ args: [`--metrics-port=${port}`] }, /already in use.* --metrics-port/);
  });

  it('for a SQLite file that a running server has, by any name, which can still be backed up', async () => {
    const first = await start(BARE);
    await visit(first.url);
    const [link, backup] = [join(scratchFolder(), 'link'), `${first.database}.backup`];
    // Of all links, Windows lets every user make only a junction.
    symlinkSync(dirname(first.database), link, 'junction');
    await expectOneLine(
      { env: { DATABASE_URL: join(link, basename(first.database)) } },
      /^Cannot open .*another server is using it.* --database/,
    );

    runSql(first.database, 'vacuum into ?', backup);
    expect(runSql(backup, 'select id from heroes')).toHaveLength(1);

    await first.kill();
    await start({ ...BARE, env: { DATABASE_URL: first.database } });
  });
});

describe('the server process', () => {
  it('prints its version, and help that names the variables', async () => {
    expect(await runServer({ args: ['--version'] })).toEqual({ code: 0, output: `${manifest.version}\n` });
    expect(await runServer({ args: ['--help'] })).toEqual({
      code: 0,
      output: expect.stringContaining('REDIS_URL'),
    });
  });

  it('logs an unsafe camera setting as JSON, and starts', async () => {
    const server = await start({ ...BARE, camera: { followSmoothTime: 2 } });
    const line = await until(() => /^{.*followSmoothTime.*$/m.exec(server.output));
    expect(JSON.parse(line[0])).toMatchObject({ level: 'warn' });
    expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  });

  it("keeps an idle connection for longer than a balancer's 60 s, but not through a shutdown", async () => {
    const server = await start(BARE);
    const response = await fetch(`${server.url}/healthz`);
    await response.text();
    expect(response.headers.get('keep-alive')).toBe('timeout=75');
    expect(await server.stop()).toBe(0);
  });

  it('reports players, ticks, bytes and snaps, on the metrics port only', async () => {
    const server = await start({
      args: ['--dev', '--metrics-port=0'],
      world: { vitals: { downedSeconds: 0.1, deadSeconds: 0.1 } },
    });
    const [metricsUrl] = await until(() => /http:[^"]+\/metrics/.exec(server.output));
    const metric = async (name: string) => {
      const lines = (await (await fetch(metricsUrl)).text()).split('\n');
      return Number(lines.find((line) => line.startsWith(`tidewake_${name} `))?.split(' ')[1]);
    };

    const player = await connect({ url: server.url, name: 'Al', key: 'al'.repeat(8) });
    await player.command('hurt 1000');
    await expect.poll(() => metric('snaps_total{reason="DeathRespawn"}')).toBe(1);
    expect([await metric('players'), await metric('islands')]).toEqual([1, 1]);
    for (const name of ['tick_seconds_count', 'sent_bytes_total', 'received_bytes_total']) {
      expect(await metric(name), name).toBeGreaterThan(0);
    }
    expect((await fetch(`${server.url}/metrics`)).status).toBe(404);

    await player.leave();
    await expect.poll(() => metric('players')).toBe(0);
  });

  it('outlives the terminal that its log goes to, and still shuts down cleanly', async () => {
    const args = [await buildGame({ client: false }), '--port=0', '--database=:memory:'];
    const server = new Program(process.execPath, args, { ...WITH_CHANNEL, env: cleanEnvironment() });
    onTestFinished(async () => void (await server.stop('SIGKILL')));
    const [, port] = await server.waitFor(PLAY_LINK);
    server.child.stderr?.destroy();

    const player = await connect({ url: `http://127.0.0.1:${port}`, name: 'Al', key: 'al'.repeat(8) });
    onTestFinished(() => player.leave());
    await player.unequip('weapon');
    expect(await server.stop()).toBe(0);
  });

  it('gives up, with 1, on a shutdown whose saves wait behind a locked file', async () => {
    const server = await start();
    await visit(server.url);
    const locker = new Sqlite(server.database, { timeout: 10_000 });
    onTestFinished(() => void locker.close());
    locker.exec('begin immediate');
    expect(await server.stop()).toBe(1);
    expect(server.output).not.toContain('panicked');
  });

  it('saves a player who is still on the island when it is told to stop, and never logs their key', async () => {
    const server = await start({
      args: ['--dev', '--log-level=debug'],
      world: { vitals: { campHealPerSecond: 0 } },
    });
    const hero = { url: server.url, name: 'Al', key: 'a-key-to-keep-out-of-logs' };
    const before = await connect(hero);
    await before.command('hurt 37');
    expect(await server.stop()).toBe(0);
    await before.leave();

    await server.restart();
    const after = await connect(hero);
    after.update();
    expect(after.hero.health).toBe(100 - 37);
    await after.leave();
    expect(server.output).not.toContain(hero.key);
  });
});
