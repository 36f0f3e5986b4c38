import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { asFeature } from '../../src/faults/index.ts';
import { createLog } from '../../src/observe/index.ts';
import {
  NotSaved,
  openStorage,
  readItems,
  writeItems,
  type Storage,
  type StoredHero,
} from '../../src/storage/index.ts';
import { PLACE, newClaim, silentLog } from './test-claims.ts';

export const migrationOf =
  (...statements: string[]) =>
  async (db) => {
    for (const statement of statements) await sql.raw(statement).execute(db);
  };

export const FLEET = migrationOf(
  'create table boats (id integer primary key)',
  'create table oars (id integer primary key, boat integer references boats on delete cascade)',
  'create table rowers (id integer primary key, oar integer references oars on delete set null)',
  'insert into boats values (1), (2)',
  'insert into oars values (1, 1), (2, 2)',
  'insert into rowers values (1, 1), (2, 2)',
);

const CARGO = migrationOf(
  'create table cargo (afloat boolean, label text, amount integer, weight double precision, ' +
    'serial bigint, loaded timestamptz, manifest jsonb, seal bytea)',
);

const circular: Record<string, unknown> = {};
circular.self = circular;
const nothing = async () => {};

/** How every kind of database takes a feature's values and mistakes. `newLocation` gives an empty one each time. */
export function describeMistakes(kind: string, newLocation: () => Promise<string>): void {
  describe(`a feature on ${kind}`, () => {
    let storage: Storage;
    const logged: string[] = [];
    const log = createLog(
      { logLevel: 'error', logFormat: 'json' },
      { write: (line) => logged.push(JSON.parse(line).msg) },
    );
    beforeAll(async () => {
      storage = await openStorage(await newLocation(), log, { cargo: { CARGO } });
    });
    afterAll(() => storage.close());

    let features = 0;
    /** A hero, and a feature that has not been named yet. */
    async function start() {
      logged.length = 0;
      const [claim, name] = [newClaim(), `clumsy${features++}`];
      const hero = await storage.claimHero(claim);
      return {
        claim,
        hero,
        asClumsy: (work: () => Promise<unknown>) => asFeature(name, work),
        named: [`The feature "${name}" threw, and the game carries on`],
        emptyBag: (transaction) => writeItems(transaction, hero.id, []),
        itemCount: async () => (await hero.write((transaction) => readItems(transaction, hero.id))).length,
      };
    }

    const when = new Date('2027-03-04T05:06:07.089Z');
    it.each([
      ['afloat', true, true],
      ['afloat', false, false],
      ['label', 7, '7'],
      ['label', { a: 1 }, '{"a":1}'],
      ['label', undefined, null],
      ['amount', 7n, 7],
      ['weight', 0.1, 0.1],
      ['weight', -Infinity, -Infinity],
      ['weight', 1e300, 1e300],
      ['serial', 2n ** 62n + 1n, '4611686018427387905'],
      ['loaded', when, when],
      ['manifest', { crates: [1, 'two'] }, { crates: [1, 'two'] }],
      ['seal', Buffer.from([0, 255]), Buffer.from([0, 255])],
      ['seal', new Uint8Array([1, 2, 3]).subarray(1), Buffer.from([2, 3])],
    ])('stores in %s the value %o, and reads %o', async (column, value, expected) => {
      const insert = sql`insert into cargo (${sql.id(column)}) values (${value}) returning ${sql.id(column)}`;
      expect((await storage.transaction((db) => insert.execute(db))).rows).toEqual([{ [column]: expected }]);
    });

    it('divides whole numbers as whole numbers', async () => {
      const { rows } = await storage.transaction((db) => sql`select 7 / ${2} as half`.execute(db));
      expect(rows).toEqual([{ half: 3 }]);
    });

    const inserting = (value) => (db) => sql`insert into cargo (amount) values (${value})`.execute(db);
    it.each([
      ['throws', () => Promise.reject(new RangeError('on purpose'))],
      ['has wrong SQL', (db) => sql`select * from nowhere`.execute(db)],
      ['breaks a constraint', (db) => sql`insert into items (uid) values (null)`.execute(db)],
      ['has a circular value', inserting(circular)],
      ['has NaN', inserting(NaN)],
      ['has a NUL', inserting('a\0b')],
    ])('is named once for a write that %s, which fails alone and is not insisted on', async (_, work) => {
      const { hero, claim, asClumsy, named, emptyBag } = await start();
      const writes = [
        asClumsy(() => hero.write(work)),
        asClumsy(() => hero.insist(work)),
        hero.write(emptyBag),
      ];
      const outcomes = await Promise.all(writes.map((write) => write.catch((error: unknown) => error)));
      expect(outcomes).toEqual([expect.any(NotSaved), expect.any(NotSaved), undefined]);
      expect(logged).toEqual(named);
      expect((await storage.claimHero(claim)).items).toEqual([]);
    });

    it.each<[string, (hero: StoredHero, other: StoredHero) => Promise<void>]>([
      ['a write of the same hero', (hero) => hero.write(nothing)],
      ['a write of another', (_hero, other) => other.write(nothing)],
      ['an insisted write', (hero) => hero.insist(nothing)],
      ['a transaction', () => storage.transaction(nothing)],
      ["the hero's earlier writes", (hero) => hero.settled()],
    ])('fails at once if its work waits for %s', async (_, nested) => {
      const { hero, asClumsy, named, emptyBag, itemCount } = await start();
      const other = await storage.claimHero(newClaim());
      const reported = vi.spyOn(log, 'error');
      onTestFinished(() => reported.mockRestore());
      const work = async (transaction) => {
        await emptyBag(transaction);
        await nested(hero, other);
      };
      await expect(asClumsy(() => hero.write(work))).rejects.toThrow(NotSaved);
      await expect(asClumsy(() => storage.transaction(work))).rejects.toThrow(/could not save|cannot wait/);
      expect(String(reported.mock.calls[0][0].err)).toContain('cannot wait for another write');
      expect([logged, await itemCount()]).toEqual([named, 2]);
    });

    it('may start a write from inside another, if it does not wait for it', async () => {
      const { hero, asClumsy, emptyBag, itemCount } = await start();
      let later: Promise<void> | undefined;
      await asClumsy(() =>
        hero.write(async (transaction) => {
          later = hero.write(emptyBag);
          await readItems(transaction, hero.id);
        }),
      );
      await later;
      expect([logged, await itemCount()]).toEqual([[], 0]);
    });

    it('holds up others for 3 s, and only once, with work that never ends', async () => {
      const { hero, claim, asClumsy, named, emptyBag } = await start();
      vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
      onTestFinished(() => void vi.useRealTimers());
      /** Resolves once the work hangs, with what its write will reject with. */
      const hang = () =>
        new Promise<{ refused: Promise<unknown> }>((resolve) => {
          const write = asClumsy(() =>
            hero.write(async (transaction) => {
              await emptyBag(transaction);
              await new Promise(() => resolve({ refused: write.catch((error: unknown) => error) }));
            }),
          );
        });

      for (const [x, waitMs] of [3000, 1].entries()) {
        const { refused } = await hang();
        const others = [hero.write(nothing), storage.savePlaces([{ hero, place: { ...PLACE, x } }])];
        vi.advanceTimersByTime(waitMs);
        expect(await refused).toBeInstanceOf(NotSaved);
        await Promise.all(others);
      }
      expect(await storage.claimHero(claim)).toMatchObject({ items: claim.starterItems, place: { x: 1 } });
      expect(logged).toEqual(named);
    });

    it('has foreign keys act on what its migration deletes', async () => {
      const sink = migrationOf('delete from boats where id = 1');
      const opened = await openStorage(await newLocation(), silentLog, { boats: { FLEET, sink } });
      onTestFinished(() => opened.close());
      const { rows } = await opened.transaction((db) => sql`select oar from rowers order by id`.execute(db));
      expect(rows).toEqual([{ oar: null }, { oar: 2 }]);
    });

    it('is named for a migration that leaves a row without its parent', async () => {
      const stray = migrationOf('insert into oars values (3, 99)');
      await expect(openStorage(await newLocation(), silentLog, { boats: { FLEET, stray } })).rejects.toThrow(
        /"oars".*\(migration boats\/stray\)/,
      );
    });
  });
}
