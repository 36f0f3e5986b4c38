import { expect, it } from 'vitest';
import { reasonOf, withoutSecrets } from '../../src/observe/describe.ts';
import { openStorage } from '../../src/storage/index.ts';
import { silentLog } from '../storage/test-claims.ts';

it.each([
  'postgres://me:hunter2@db:5432/game',
  'postgres://me:hun/ter#2@db:5432/game',
  'postgres://me:hun@ter?2@db:5432/game',
  'postgres://db:5432/game?user=me&password=hunter2',
  'postgres://me:hunter2@db:5432/game?sslmode=require',
])('shows %s without its password', (url) => {
  expect(withoutSecrets(url)).toBe('postgres://db:5432/game');
});

it.each(['postgres://me:hunter?x=2@db/game', 'postgres://db/game?password=a@hunter'])(
  'shows no part of the password in the ambiguous %s',
  (url) => {
    expect(withoutSecrets(url)).not.toContain('hunter');
  },
);

it('refuses a URL of another kind of database, without its password', async () => {
  await expect(openStorage('mysql://me:hunter2@db/game', silentLog)).rejects.toThrow(
    'Cannot open the database mysql://db/game: give a file path or a postgres:// URL.',
  );
});

it('finds the reason in a connection that failed at each of several addresses', () => {
  expect(reasonOf(new AggregateError([new Error('connect ECONNREFUSED')]))).toBe('connect ECONNREFUSED');
});
