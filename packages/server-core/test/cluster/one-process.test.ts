import { expect, it, vi } from 'vitest';
import { parseOptions } from '../../src/cli/index.ts';
import { launch } from '../../src/launch.ts';
import { openStorage } from '../../src/storage/index.ts';
import { PROJECT } from '../data/folder.ts';

const loaded = vi.hoisted((): string[] => []);
vi.mock('pg', () => (loaded.push('pg'), {}));
vi.mock('ioredis', () => (loaded.push('ioredis'), {}));

it('loads the Postgres and Redis clients only when they are asked for', async () => {
  const server = await launch(
    PROJECT,
    parseOptions(['--port', '0', '--database', ':memory:', '--log-level', 'silent'], {}),
  );
  await server.stop();
  expect(loaded).toEqual([]);

  // The stand-ins export nothing, so neither gets as far as connecting.
  await expect(openStorage('postgres://unused', server.log)).rejects.toThrow('Cannot open');
  const options = parseOptions(['--port', '0', '--database', ':memory:', '--log-level', 'silent'], {});
  await expect(launch(PROJECT, { ...options, redis: 'redis://unused' })).rejects.toThrow('Cannot reach');
  expect(loaded).toEqual(['pg', 'ioredis']);
});
