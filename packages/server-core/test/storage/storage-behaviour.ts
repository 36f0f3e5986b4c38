import { randomUUID } from 'node:crypto';
import { Refusal } from '@tidewake/schema';
import { DEFAULT_BODY } from '@tidewake/schema/internal';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import {
  NotSaved,
  Superseded,
  openStorage,
  readItems,
  runOnce,
  writeItems,
  type Storage,
  type StoredHero,
  type Transaction,
} from '../../src/storage/index.ts';
import { PLACE, isNew, newClaim, silentLog } from './test-claims.ts';

const itemsOf = (hero: StoredHero) => hero.write((transaction) => readItems(transaction, hero.id));

type Tally = { counter: { progress: number } };

/** A feature with a table of its own. */
const MIGRATIONS = {
  tally: {
    async '0001-counter'(db) {
      await sql`create table counter (progress integer not null)`.execute(db);
      await sql`insert into counter values (0)`.execute(db);
    },
  },
};

const raiseCounter = (transaction: Transaction) =>
  transaction
    .withTables<Tally>()
    .updateTable('counter')
    .set((column) => ({ progress: column('progress', '+', 1) }))
    .returning('progress')
    .executeTakeFirstOrThrow();

/** What must hold on every kind of database. `newLocation` gives an empty one each time. */
export function describeStorage(kind: string, newLocation: () => Promise<string>): void {
  describe(`storage on ${kind}`, () => {
    // Two connections to one database, as two processes have.
    let storage: Storage;
    let other: Storage;
    const counterProgress = async () =>
      (
        await other.transaction((transaction) =>
          transaction.withTables<Tally>().selectFrom('counter').selectAll().execute(),
        )
      )[0]!.progress;

    beforeAll(async () => {
      const location = await newLocation();
      storage = await openStorage(location, silentLog, MIGRATIONS);
      other = await openStorage(location, silentLog, MIGRATIONS);
    });
    afterAll(() => Promise.all([storage.close(), other.close()]));

    it('makes a hero for a new key, and resumes them as they were for a known one', async () => {
      const claim = newClaim('Robert"); --');
      expect(await isNew(storage, claim)).toBe(true);
      const made = await storage.claimHero(claim);
      expect(made).toMatchObject({ epoch: 1, place: undefined, items: claim.starterItems });
      expect(await isNew(storage, claim)).toBe(false);

      await storage.savePlaces([{ hero: made, place: PLACE }]);
      const resumed = await other.claimHero({
        ...newClaim(),
        keyHash: claim.keyHash,
        body: { ...DEFAULT_BODY, hair: '#010203' },
      });
      expect(resumed).toMatchObject({
        id: made.id,
        epoch: 2,
        name: claim.name,
        body: DEFAULT_BODY,
        place: PLACE,
        items: claim.starterItems,
      });
    });

    it('saves the play state with its place', async () => {
      const claim = newClaim();
      const playState = {
        epoch: 1,
        ended: true,
        motion: { snaps: 2 },
        vitals: {},
        hero: {},
        own: {},
        kept: { luck: { left: 3 } },
      };
      await storage.savePlaces([{ hero: await storage.claimHero(claim), place: PLACE, playState }]);
      expect((await other.claimHero(claim)).playState).toEqual(playState);
    });

    it('runs the work of one id once, under any claim, and gives each its result', async () => {
      const claim = newClaim();
      const raiseOnce = (hero: StoredHero) =>
        hero.write((transaction) => runOnce(transaction, hero, 'fine', () => raiseCounter(transaction)));
      const progress = (await counterProgress()) + 1;
      expect(await raiseOnce(await storage.claimHero(claim))).toEqual({ progress });
      expect(await raiseOnce(await other.claimHero(claim))).toEqual({ progress });
      expect(await counterProgress()).toBe(progress);
    });

    it('keeps no copy of a key', async () => {
      const key = randomUUID();
      const claim = newClaim(undefined, key);
      await storage.claimHero(claim);
      const rows = await storage.transaction((transaction) =>
        transaction.selectFrom('heroes').selectAll().execute(),
      );
      expect(JSON.stringify(rows)).toContain(claim.name);
      expect(JSON.stringify(rows)).not.toContain(key);
    });

    it.each([
      ['Ada', 'aDA'],
      ['Юлия', 'ЮЛИЯ'],
      ['Οδυσσευς', 'ΟΔΥΣΣΕΥΣ'],
      ['Straße', 'STRASSE'],
      ['İpek', 'ipek'],
      ['Zoë', 'zoe\u0308'],
      ['Ken', 'Ｋｅｎ'],
      ['Mo', 'M\u200do'],
      ['Alice', 'AIice'],
    ])('refuses a second %s spelt %s, and stores nothing for that key', async (first, second) => {
      await storage.claimHero(newClaim(first));
      const claim = newClaim(second);
      await expect(storage.claimHero(claim)).rejects.toThrow(`The name ${second} is taken`);
      expect(await isNew(storage, claim)).toBe(true);
    });

    it('gives a name to one of six lookalikes that ask at once', async () => {
      const names = ['Bill', 'BiII', 'Bi1l', 'Bil1', 'Bi11', '\u0412ill'];
      const claims = await Promise.allSettled(
        names.map((name, index) => [storage, other][index % 2]!.claimHero(newClaim(name))),
      );
      const outcomes = claims.map((claim) =>
        claim.status === 'fulfilled' ? 'made' : /is taken/.exec(claim.reason.message)?.[0],
      );
      expect(outcomes.filter((outcome) => outcome !== 'is taken')).toEqual(['made']);
    });

    it("stores only an address that is the player's own, and forgets it after 30 days away", async () => {
      const addressHash = await storage.hashAddress('203.0.113.1');
      expect(await other.hashAddress('203.0.113.1')).toBe(addressHash);
      const holders = () =>
        storage.transaction((db) =>
          db.selectFrom('heroes').select('id').where('address_hash', '=', addressHash).execute(),
        );
      await storage.claimHero({ ...newClaim(), addressHash });
      const { id } = await storage.claimHero({ ...newClaim(), addressHash, ownsAddress: true });

      const startMs = Date.now();
      onTestFinished(() => void vi.useRealTimers());
      for (const [days, expected] of [
        [29, [{ id }]],
        [31, []],
      ] as const) {
        vi.setSystemTime(startMs + days * 86_400_000);
        await storage.forgetExpired();
        expect(await holders()).toEqual(expected);
      }
    });

    it('tells names with different accents apart', async () => {
      await storage.claimHero(newClaim('Rene'));
      expect((await storage.claimHero(newClaim('René'))).name).toBe('René');
    });

    it('makes one hero, with one set of items and one live claim, of a new key claimed six times at once', async () => {
      const { keyHash, name } = newClaim();
      const claims = await Promise.all(
        [storage, other, storage, other, storage, other].map((each) =>
          each.claimHero({ ...newClaim(name), keyHash }),
        ),
      );
      expect(new Set(claims.map(({ id }) => id)).size).toBe(1);
      expect(new Set(claims.map(({ epoch }) => epoch))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
      const reads = await Promise.allSettled(claims.map(itemsOf));
      expect(reads.flatMap((read) => (read.status === 'fulfilled' ? read.value : []))).toHaveLength(2);
    });

    it('gives a name that two keys race for to one', async () => {
      const claims = await Promise.allSettled(
        [storage, other].map((each) => each.claimHero(newClaim('Racer'))),
      );
      expect(claims.map(({ status }) => status).toSorted()).toEqual(['fulfilled', 'rejected']);
    });

    it('refuses the writes and saves of an older epoch, and saves the rest of the batch', async () => {
      const [claim, bystanderClaim] = [newClaim(), newClaim()];
      const old = await storage.claimHero(claim);
      const bystander = await storage.claimHero(bystanderClaim);
      await other.claimHero(claim);

      await expect(old.write((transaction) => writeItems(transaction, old.id, []))).rejects.toThrow(
        Superseded,
      );
      const refused = await storage.savePlaces([old, bystander].map((hero) => ({ hero, place: PLACE })));
      expect(refused.map(({ hero }) => hero)).toEqual([old]);
      expect(await other.claimHero(claim)).toMatchObject({ place: undefined, items: claim.starterItems });
      expect((await other.claimHero(bystanderClaim)).place).toEqual(PLACE);
    });

    it('lets a client resume its own claim, but not take back one that another has made since', async () => {
      const claim = newClaim();
      await storage.claimHero(claim);
      expect((await storage.claimHero({ ...claim, resuming: true })).epoch).toBe(2);

      const secondTab = await other.claimHero({ ...claim, ticket: randomUUID() });
      await expect(storage.claimHero({ ...claim, resuming: true })).rejects.toThrow(Superseded);
      expect(await itemsOf(secondTab)).toEqual(claim.starterItems);
    });

    it('lets the last writes and save of a visit land before the claim that follows it', async () => {
      const claim = newClaim();
      const hero = await storage.claimHero(claim);
      const writes = [claim.starterItems.slice(1), []].map((items) =>
        hero.write((transaction) => writeItems(transaction, hero.id, items)),
      );
      const saves = [1, 2].map((x) => storage.savePlaces([{ hero, place: { ...PLACE, x } }]));
      expect(await storage.claimHero(claim)).toMatchObject({ items: [], place: { x: 2 } });
      await Promise.all([...writes, ...saves]);
    });

    it("runs one hero's writes in the order asked", async () => {
      const hero = await storage.claimHero({ ...newClaim(), starterItems: [] });
      const ids = Array.from({ length: 20 }, (_, index) => `item-${index}`);
      await Promise.all(
        ids.map((item) =>
          hero.write(async (transaction) => {
            const items = await readItems(transaction, hero.id);
            await writeItems(transaction, hero.id, [...items, { uid: randomUUID(), item, slot: null }]);
          }),
        ),
      );
      expect((await itemsOf(hero)).map(({ item }) => item)).toEqual(ids);
    });

    it.each([
      ['is refused', () => Promise.reject(new Refusal('No.')), 'No.'],
      [
        'fails',
        (transaction: Transaction) => sql`select * from nowhere`.execute(transaction),
        new NotSaved().message,
      ],
    ])(
      "undoes a hero's items and a feature's rows together when a write %s",
      async (_, lastStep, message) => {
        const claim = newClaim();
        const hero = await storage.claimHero(claim);
        const before = await counterProgress();
        const write = hero.write(async (transaction) => {
          await writeItems(transaction, hero.id, []);
          await raiseCounter(transaction);
          await lastStep(transaction);
        });
        await expect(write).rejects.toThrow(message);
        expect(await itemsOf(hero)).toEqual(claim.starterItems);
        expect(await counterProgress()).toBe(before);
      },
    );

    it('gives an item that two heroes reach for to one, and lets the other write on', async () => {
      const found = { uid: randomUUID(), item: 'pearl', slot: null };
      const heroes = await Promise.all(
        [storage, other].map((each) => each.claimHero({ ...newClaim(), starterItems: [] })),
      );
      await Promise.allSettled(
        heroes.map((hero) => hero.write((transaction) => writeItems(transaction, hero.id, [found]))),
      );
      expect((await Promise.all(heroes.map(itemsOf))).flat()).toEqual([found]);
    });

    it('counts each of 20 increments of a shared row from two processes once', async () => {
      const heroes = await Promise.all(
        [storage, other, storage, other].map((each) => each.claimHero(newClaim())),
      );
      const before = await counterProgress();
      const seen = await Promise.all(
        heroes.flatMap((hero) => Array.from({ length: 5 }, () => hero.write(raiseCounter))),
      );
      expect(new Set(seen.map(({ progress }) => progress)).size).toBe(20);
      expect(await counterProgress()).toBe(before + 20);
    });

    it("starts with a game's own migration before and after the engine's and other features' gain one", async () => {
      const location = await newLocation();
      const ran: string[] = [];
      const step = (name: string) => ({ [name]: async () => void ran.push(name) });
      const start = async (migrations) => (await openStorage(location, silentLog, migrations)).close();

      await start({ ours: step('0001-ours'), boats: step('0001-boats') });
      await start({ ours: { ...step('0001-ours'), ...step('0002-ours') }, boats: step('0001-boats') });
      expect(ran).toEqual(['0001-ours', '0001-boats', '0002-ours']);

      await start({ boats: step('0001-boats') });
      await expect(start({ ours: step('0001-ours') })).rejects.toThrow(/newer version of the feature "ours"/);
      expect(ran).toHaveLength(3);
    });

    it('opens a database with a migration that a game added to the numbers of the first release', async () => {
      const location = await newLocation();
      const first = await openStorage(location, silentLog);
      await first.transaction((transaction) =>
        sql`insert into kysely_migration values ('0002-boats', '2027-01-01T00:00:00.000Z')`.execute(
          transaction,
        ),
      );
      await first.close();
      const second = await openStorage(location, silentLog);
      onTestFinished(() => second.close());
      expect(await second.claimHero(newClaim())).toMatchObject({ epoch: 1 });
    });

    it('migrates an empty database once when three processes open it together', async () => {
      const location = await newLocation();
      const opened = await Promise.all([1, 2, 3].map(() => openStorage(location, silentLog, MIGRATIONS)));
      for (const each of opened) onTestFinished(() => each.close());
      expect(
        await opened[0]!.transaction((transaction) =>
          transaction.withTables<Tally>().selectFrom('counter').selectAll().execute(),
        ),
      ).toEqual([{ progress: 0 }]);
    });

    it('refuses a database from a newer version', async () => {
      const location = await newLocation();
      const newer = await openStorage(location, silentLog, MIGRATIONS);
      await newer.transaction((transaction) =>
        sql`insert into kysely_migration values ('Engine/9999-boats', '2099-01-01T00:00:00.000Z')`.execute(
          transaction,
        ),
      );
      await newer.close();
      await expect(openStorage(location, silentLog, MIGRATIONS)).rejects.toThrow(
        /newer version of Tidewake \(migration Engine\/9999-boats\)/,
      );
    });
  });
}
