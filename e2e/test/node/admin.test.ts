import { existsSync, copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runSql } from '@tidewake/tools/internal/testing';
import { afterAll, expect, it } from 'vitest';
import { runAdmin as runOrder } from '../../../packages/server-core/src/admin/run-admin.ts';
import { parseAdmin } from '../../../packages/server-core/src/cli/index.ts';
import { firstRelease } from '../../src/first-release.ts';
import { CALM_WORLD, runAdmin, scratchFolder, startServer } from '../../src/index.ts';
import { describeAdmin } from '../admin-behaviour.ts';

const server = await startServer({
  args: ['--dev', '--trust-proxy', '--log-level=debug'],
  world: CALM_WORLD,
});
afterAll(() => server.stop());

describeAdmin({
  servers: [server],
  // Starting the program takes longer than most commands. The cluster's tests start it for each.
  carryOut: (...args) => runOrder(parseAdmin(args, {}).order, server.database),
  async dump() {
    const tables = runSql<{ name: string }>(
      server.database,
      "select name from sqlite_master where type = 'table'",
    );
    return JSON.stringify(tables.map(({ name }) => runSql(server.database, `select * from ${name}`)));
  },
});

it('neither makes a database nor migrates one', async () => {
  const file = join(scratchFolder(), 'game.db');
  expect(await runAdmin(file, ['players'])).toEqual({
    code: 1,
    output: expect.stringMatching(/^.*no such file.*\n$/),
  });
  expect(existsSync(file)).toBe(false);

  copyFileSync(firstRelease('db'), file);
  expect((await runAdmin(file, ['players'])).output).toContain('no server of this version has run on it');
  expect(readFileSync(file).equals(readFileSync(firstRelease('db')))).toBe(true);
});
