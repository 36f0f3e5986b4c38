import { expect, it, vi } from 'vitest';
import { lockDatabase, openStorage } from '../../src/storage/index.ts';
import { libsqlAdvice } from '../../src/storage/sqlite/load-libsql.ts';
import { folderWith } from '../data/folder.ts';
import { silentLog } from './test-claims.ts';

vi.mock('libsql', () => ({
  get default() {
    throw new Error('The specified module could not be found.\r\nindex.node');
  },
}));

it('names libsql, in one line, when it is what does not load', async () => {
  const message =
    /^Cannot open .* libsql.* \(The specified module could not be found\.\).*postgres:\/\/ URL\.$/;
  await expect(lockDatabase(`${folderWith({})}/a.db`)).rejects.toThrow(message);
  await expect(openStorage(':memory:', silentLog)).rejects.toThrow(message);
});

it('says what Windows lacks', () => {
  expect(libsqlAdvice({ platform: 'win32', arch: 'x64' })).toContain('Visual C++ Redistributable');
  expect(libsqlAdvice({ platform: 'win32', arch: 'arm64' })).toContain('x64 build of Node');
});
