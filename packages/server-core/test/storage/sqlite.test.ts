import { randomUUID } from 'node:crypto';
import { copyFile, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { StartupError } from '../../src/startup-error.ts';
import { NotSaved, openStorage, readItems, writeItems } from '../../src/storage/index.ts';
import { FLEET, describeMistakes, migrationOf } from './mistakes-behaviour.ts';
import { describeStorage } from './storage-behaviour.ts';
import { PLACE, isNew, newClaim, silentLog } from './test-claims.ts';

const folder = await mkdtemp(join(tmpdir(), 'tidewake-storage-'));
afterAll(() => rm(folder, { recursive: true, force: true }));

const newFile = () => join(folder, `${randomUUID()}.db`);

async function openForTest(file: string) {
  const storage = await openStorage(file, silentLog);
  onTestFinished(() => storage.close());
  return storage;
}

async function closedDatabase(): Promise<string> {
  const file = newFile();
  const storage = await openStorage(file, silentLog);
  await storage.claimHero(newClaim());
  await storage.close();
  return file;
}

describeStorage('SQLite', () => Promise.resolve(newFile()));
describeMistakes('SQLite', () => Promise.resolve(newFile()));

describe('a SQLite file', () => {
  it('is made, with its folders, at a path with spaces and accents', async () => {
    const file = join(folder, 'mes données', '#1 100%', 'île.db');
    await (await openForTest(file)).claimHero(newClaim());
    expect(await readFile(file, 'latin1')).toMatch(/^SQLite format 3/);
  });

  it("has each commit flushed through the drive's cache, which macOS does only if asked", async () => {
    const storage = await openForTest(newFile());
    const read = (name: string) =>
      storage.transaction(async (db) => (await sql.raw(`pragma ${name}`).execute(db)).rows);
    expect([await read('synchronous'), await read('fullfsync')]).toEqual([
      [{ synchronous: 2 }],
      [{ fullfsync: 1 }],
    ]);
  });

  it('holds everything by itself once closed', async () => {
    const [file, copy, claim] = [newFile(), newFile(), newClaim()];
    const storage = await openStorage(file, silentLog);
    await storage.claimHero(claim);
    await storage.close();
    await copyFile(file, copy);
    expect(await isNew(await openForTest(copy), claim)).toBe(false);
  });

  it('that is new waits for another process that is setting it up', async () => {
    const file = newFile();
    const other = new Sqlite(file);
    onTestFinished(() => void other.close());
    other.exec('begin immediate');
    const [storage] = await Promise.all([openForTest(file), sleep(500).then(() => other.exec('rollback'))]);
    expect(await isNew(storage, newClaim())).toBe(true);
  });

  it('waits for a lock without holding up the event loop', async () => {
    const file = newFile();
    const hero = await (await openForTest(file)).claimHero(newClaim());
    const locker = new Sqlite(file);
    onTestFinished(() => void locker.close());

    locker.exec('begin immediate');
    const write = hero.write((transaction) => writeItems(transaction, hero.id, []));
    // The lock is let go from this very event loop, so a write that blocked it would time out.
    for (let turn = 0; turn < 1000; turn++) await nextTurn();
    locker.exec('rollback');
    await write;
    expect(await hero.write((transaction) => readItems(transaction, hero.id))).toEqual([]);
  });

  it('is sent nothing but the transaction itself when nobody is queueing', async () => {
    const storage = await openForTest(newFile());
    const sent = vi.spyOn(Worker.prototype, 'postMessage');
    onTestFinished(() => sent.mockRestore());
    await storage.transaction((transaction) => sql`select 1`.execute(transaction));
    expect(sent.mock.calls.map(([query]) => (query as { sql: string }).sql)).toEqual([
      'begin immediate',
      'select 1',
      'commit',
    ]);
  });

  it('refuses every waiting write while it stays locked, and works again afterwards', async () => {
    const [file, claim] = [newFile(), newClaim()];
    const hero = await (await openForTest(file)).claimHero(claim);
    const locker = new Sqlite(file);
    onTestFinished(() => void locker.close());

    locker.exec('begin immediate');
    const writes = Array.from({ length: 50 }, () =>
      hero.write((transaction) => writeItems(transaction, hero.id, [])),
    );
    await Promise.all(writes.map((write) => expect(write).rejects.toThrow(NotSaved)));
    locker.exec('rollback');
    expect(await hero.write((transaction) => readItems(transaction, hero.id))).toEqual(claim.starterItems);
  });

  it('refuses a write when the disk is full, and keeps what it had', async () => {
    const claim = newClaim();
    const storage = await openForTest(newFile());
    const hero = await storage.claimHero(claim);
    await storage.transaction((transaction) => sql`pragma max_page_count = 1`.execute(transaction));
    const huge = { uid: 'huge', item: 'x'.repeat(100_000), slot: null };
    await expect(hero.write((transaction) => writeItems(transaction, hero.id, [huge]))).rejects.toThrow(
      NotSaved,
    );
    expect(await hero.write((transaction) => readItems(transaction, hero.id))).toEqual(claim.starterItems);
  });

  it.each([
    ['is no database', () => Buffer.from('my shopping list\n'.repeat(99)), /not a database/],
    ['is cut off', (whole: Buffer) => whole.subarray(0, whole.length / 2), /damaged|malformed/],
    ['has a page overwritten', (whole: Buffer) => whole.fill(0xa5, whole.length - 4096), /damaged|malformed/],
  ])('that %s is refused by name and left untouched', async (_, spoil, reason) => {
    const file = newFile();
    const bytes = spoil(await readFile(await closedDatabase()));
    await writeFile(file, bytes);
    const opening = openStorage(file, silentLog);
    await expect(opening).rejects.toThrow(StartupError);
    await expect(opening).rejects.toThrow(file);
    await expect(opening).rejects.toThrow(reason);
    expect((await readFile(file)).equals(bytes)).toBe(true);
  });

  it('from a newer version is left untouched', async () => {
    const file = newFile();
    const newer = new Sqlite(file);
    newer.exec(
      `create table kysely_migration (name, timestamp); insert into kysely_migration values ('Engine/9999-boats', '')`,
    );
    newer.close();
    const bytes = await readFile(file);
    await expect(openStorage(file, silentLog)).rejects.toThrow('newer version');
    expect((await readFile(file)).equals(bytes)).toBe(true);
  });

  it('keeps nothing of a migration that fails halfway', async () => {
    const file = newFile();
    const foreign = new Sqlite(file);
    onTestFinished(() => void foreign.close());
    foreign.exec('create table receipts (colour)');
    await expect(openStorage(file, silentLog)).rejects.toThrow('already exists');
    expect(foreign.prepare(`select name from sqlite_master where name = 'heroes'`).all()).toEqual([]);
  });

  it('keeps the children of a table that a migration rebuilds, and its foreign keys afterwards', async () => {
    const rebuild = migrationOf(
      'pragma foreign_keys = off',
      'create table new_boats (id integer primary key, name text)',
      'insert into new_boats (id) select id from boats',
      'drop table boats',
      'alter table new_boats rename to boats',
      'pragma foreign_keys = on',
    );
    const storage = await openStorage(newFile(), silentLog, { boats: { FLEET, rebuild } });
    onTestFinished(() => storage.close());
    const run = (text: string) => storage.transaction(async (db) => (await sql.raw(text).execute(db)).rows);
    expect(await run('select id from oars')).toEqual([{ id: 1 }, { id: 2 }]);
    await run('delete from boats where id = 1');
    expect(await run('select id from oars')).toEqual([{ id: 2 }]);
  });

  it('refuses NaN, which it would store as null', async () => {
    const storage = await openForTest(newFile());
    await expect(storage.transaction((db) => sql`select ${NaN}`.execute(db))).rejects.toThrow('NaN');
  });

  it('says that it has lost a save which the disk would not take by closing', async () => {
    const outcomes: boolean[] = [];
    for (const lost of ['nothing', 'place', 'insisted write']) {
      const storage = await openStorage(':memory:', silentLog);
      const hero = await storage.claimHero(newClaim());
      const column = { place: 'place', 'insisted write': 'last_write' }[lost] ?? 'body';
      const trigger = `create trigger bad before update of ${column} on heroes begin select raise(abort, 'disk'); end`;
      await storage.transaction((db) => sql.raw(trigger).execute(db));
      hero.insist(async () => {}).catch(() => {});
      await storage.savePlaces([{ hero, place: PLACE }]);
      await storage.close();
      outcomes.push(storage.hasUnsaved);
    }
    expect(outcomes).toEqual([false, true, true]);
  });

  it('that cannot be written is refused with the cause', async () => {
    await expect(openStorage(folder, silentLog)).rejects.toThrow(/Cannot open the database .*(EISDIR|EPERM)/);
  });
});
