import { join } from 'node:path';
import { botIdentity } from '@tidewake/bot-core/internal';
import { newIdentity, visit } from '@tidewake/tools/testing';
import { runSql } from '@tidewake/tools/internal/testing';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import {
  Program,
  ROOT,
  WITH_CHANNEL,
  cleanEnvironment,
  freePort,
  startServer,
  until,
} from '../../src/index.ts';

const server = await startServer();
afterAll(() => server.stop());

function runBots(...args: string[]): Program {
  const main = join(ROOT, 'apps/bots/src/main.ts');
  const program = new Program(
    process.execPath,
    ['--import=tsx', '--conditions=@tidewake/source', main, ...args],
    {
      ...WITH_CHANNEL,
      cwd: ROOT,
      env: cleanEnvironment(),
    },
  );
  onTestFinished(async () => void (await program.stop()));
  return program;
}

it('fills the island with bots in varied gear, leaves on Ctrl+C or when its parent goes, and comes back as the same heroes', async () => {
  const player = await visit(server.url, { ...newIdentity(), name: botIdentity(2, undefined, '').name });
  const outfits = () =>
    new Set([...player.state.profiles.values()].map(({ appearance }) => /"worn":.*/.exec(appearance)?.[0]));

  for (let run = 0; run < 2; run++) {
    const bots = runBots('8', '--url', server.url);
    await bots.waitFor(/8 bots are playing/);
    await until(() => player.roster.size === 9 && outfits().size >= 4);
    expect(await (run === 0 ? bots.stop('SIGINT') : bots.hangUp())).toBe(0);
    await until(() => player.roster.size === 1, { timeoutMs: 10_000 });
  }
  expect(runSql(server.database, 'select count(*) as heroes from heroes')).toEqual([{ heroes: 9 }]);
});

it('says what to do when no server answers', async () => {
  const url = `http://127.0.0.1:${await freePort()}/`;
  const bots = runBots('--url', url);
  expect(await bots.exited).toBe(1);
  expect(bots.output).toBe(
    `No Tidewake server answers at ${url}\nStart the game with "npm start", or give its address with --url.\n`,
  );
});
