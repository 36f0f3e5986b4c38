import { randomUUID } from 'node:crypto';
import Sqlite from 'libsql';
import { describe, expect, it, onTestFinished } from 'vitest';
import { launchGame, newIdentity, until, visit } from '../src/testing/index.ts';
import { failWrites, runSql } from '../src/testing/sqlite-file.ts';
import { joinOptionsFor } from '../src/testing/visitor.ts';
import { engineSide } from '../src/testing/local-server.ts';

const { url, database } = await launchGame({ features: [], args: ['--trust-proxy', '--log-level=silent'] });

/** Asks for seats in one burst, and gives the island of each, or the status with which it was refused. */
function ask(resident, addresses: (string | undefined)[], identityOf = () => newIdentity(), room?: string) {
  return Promise.all(
    addresses.map(async (address) => {
      const response = await fetch(`${url}/matchmake/joinOrCreate/island`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...(address && { 'x-forwarded-for': address }) },
        body: JSON.stringify({ ...joinOptionsFor(resident, identityOf()), room }),
      });
      return response.ok ? (await response.json()).roomCode : response.status;
    }),
  );
}
const times = (count: number, value) => Array.from({ length: count }, () => value);
const countOf = (list: unknown[], value: unknown) => list.filter((each) => each === value).length;
const afterSeatsLapse = (resident) => {
  const { realm } = engineSide(resident);
  const from = realm.nowMs;
  return until(() => realm.nowMs > from + 16_000, { everyMs: 500 });
};

it.each([
  ['Admin', 'kept for those who run the game'],
  [`Z${'\u0316'.repeat(319)}`, 'so many marks'],
])('refuses a new hero a name such as %.6s, but not a hero who comes back under it', async (name, reason) => {
  await expect(visit(url, { name, key: randomUUID() })).rejects.toThrow(reason);
  const { key } = newIdentity();
  const { hero } = await visit(url, { name: key.slice(0, 18), key });
  expect((await visit(url, { name, key })).hero.id).toBe(hero.id);
});

it('opens no private room in a game that has not asked for them', async () => {
  await expect(visit(url, { ...newIdentity(), room: 'new' })).rejects.toThrow('has no private rooms');
});

describe('/readyz', () => {
  const statusOf = async (path: string) => (await fetch(`${url}/${path}`)).status;
  const becomes = (status: number) =>
    until(async () => (await statusOf('readyz')) === status, { everyMs: 300 });

  it('fails while the database is full, as /healthz does not, and leaves no hero behind', async () => {
    const heroes = runSql(database, 'select id from heroes');
    await becomes(200);
    const mend = await failWrites(database, 'insert on heroes');
    await becomes(503);
    expect(await statusOf('healthz')).toBe(200);
    await mend();
    await becomes(200);
    expect(runSql(database, 'select id from heroes')).toEqual(heroes);
  });

  it('fails while another program has it locked', async () => {
    const locker = new Sqlite(database, { timeout: 0 });
    onTestFinished(() => void locker.close());
    await until(() =>
      Promise.resolve()
        .then(() => locker.exec('begin immediate') ?? true)
        .catch(() => false),
    );
    await becomes(503);
    expect(await statusOf('healthz')).toBe(200);
    locker.exec('rollback');
    await becomes(200);
  });
});

// Last, since each held seat leaves timers behind, which slow the steady clock.
describe('one address', () => {
  it('holds sixty seats of an island, is seated elsewhere beyond those, and gets them back as they lapse', async () => {
    const identity = newIdentity();
    const resident = await visit(url, identity);
    const here = resident.roomCode;
    const answers = await ask(resident, times(100, '203.0.113.1'), () => identity);
    expect(countOf(answers, resident.roomCode)).toBe(60);
    expect(new Set(answers).size).toBe(2);
    expect(await ask(resident, ['203.0.113.1'], () => identity, here)).toEqual([471]);
    expect(await ask(resident, ['203.0.113.2'], () => identity, here)).toEqual([resident.roomCode]);

    await afterSeatsLapse(resident);
    expect(await ask(resident, ['203.0.113.1'], () => identity, here)).toEqual([resident.roomCode]);
  });

  it('is a whole IPv6 /64, and makes sixty new heroes', async () => {
    const resident = await visit(url);
    const answers = await ask(
      resident,
      Array.from({ length: 80 }, (_, host) => `2001:db8:1:2::${host + 1}`),
    );
    expect(countOf(answers, 429)).toBe(20);
    expect(await ask(resident, ['2001:db8:1:3::1'])).toEqual([resident.roomCode]);
  });

  it("has no limit if it is the server's own machine", async () => {
    const resident = await visit(url);
    expect(await ask(resident, times(199, undefined))).toEqual(times(199, resident.roomCode));
  });
});
