import { join } from 'node:path';
import { newIdentity, visit } from '@tidewake/tools/testing';
import { failWrites } from '@tidewake/tools/internal/testing';
import { expect, it, onTestFinished } from 'vitest';
import { PLAY_LINK, Program, WITH_CHANNEL, cleanEnvironment, scratchFolder } from '../../src/index.ts';

it('names a feature that throws outside its hooks, plays on, and exits with 1 if its last save fails', async () => {
  const database = join(scratchFolder(), 'game.db');
  const entry = join(import.meta.dirname, 'careless-server.ts');
  const server = new Program(process.execPath, ['--import=tsx', '--conditions=@tidewake/source', entry], {
    env: { ...cleanEnvironment(), PORT: '0', DATABASE_URL: database },
    ...WITH_CHANNEL,
  });
  onTestFinished(async () => void (await server.stop()));
  const url = `http://127.0.0.1:${(await server.waitFor(PLAY_LINK))[1]}`;

  await visit(url, { ...newIdentity(), features: [] });
  const named = () => server.output.match(/(?<=The feature \\?")\w+(?=\\?" threw)/g)?.toSorted();
  await expect.poll(named).toEqual(['loaded', 'promise', 'timer']);
  await visit(url, { ...newIdentity(), features: [] });

  await failWrites(database, 'update on heroes');
  expect(await server.stop()).toBe(1);
  expect(server.output).toContain('did not take the last saves');
  expect(named()).toHaveLength(3);
});
