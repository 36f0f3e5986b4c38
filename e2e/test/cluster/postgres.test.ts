import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { Superseded } from '@tidewake/server-core';
import { NotSaved, openStorage } from '@tidewake/server-core/internal';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { readItems, writeItems } from '../../../packages/server-core/src/storage/index.ts';
import { describeMistakes } from '../../../packages/server-core/test/storage/mistakes-behaviour.ts';
import { describeStacks } from '../../../packages/server-core/test/storage/stacks-behaviour.ts';
import { describeStorage } from '../../../packages/server-core/test/storage/storage-behaviour.ts';
import { newClaim, silentLog } from '../../../packages/server-core/test/storage/test-claims.ts';
import { freePort, until } from '../../src/index.ts';
import { PASSWORD, query, startPostgres } from '../../src/services.ts';

const postgres = await startPostgres();
afterAll(() => postgres.remove());

describeStorage('Postgres', postgres.newDatabase);
describeMistakes('Postgres', postgres.newDatabase);
describeStacks('Postgres', postgres.newDatabase);

/** The next COMMIT is lost on its way, or its answer is, or the next connection in use goes silent for good. */
type Mishap = 'commit' | 'answer' | 'everything';

/** A way to Postgres that can break. While it is `down`, it takes no new connection. */
async function startFragileLink() {
  const link = { port: 0, loseNext: undefined as Mishap | undefined, down: false, turnedAway: 0 };
  const server = createServer((game) => {
    if (link.down) {
      link.turnedAway++;
      game.destroy();
      return;
    }
    const database = connect(postgres.port, '127.0.0.1');
    for (const socket of [game, database]) socket.on('error', () => {});
    game.on('close', () => database.destroy());
    game.on('data', (bytes) => {
      if (link.loseNext === 'everything') {
        link.loseNext = undefined;
        game.removeAllListeners('data').resume();
      } else if (link.loseNext === 'commit' && bytes.includes('commit')) cut();
      else database.write(bytes);
    });
    database.on('data', (bytes) => {
      if (link.loseNext === 'answer' && bytes.includes('COMMIT')) cut();
      else game.write(bytes);
    });
    function cut() {
      link.loseNext = undefined;
      game.destroy();
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return Object.assign(link, { port: (server.address() as AddressInfo).port });
}

describe('a write on a connection that breaks', () => {
  async function claimOverFragileLink() {
    const link = await startFragileLink();
    const url = await postgres.newDatabase();
    const storage = await openStorage(url.replace(`:${postgres.port}/`, `:${link.port}/`), silentLog);
    onTestFinished(() => storage.close());
    const claim = newClaim();
    return { link, url, claim, storage, hero: await storage.claimHero(claim) };
  }

  async function emptyTheBag(lose: Mishap) {
    const { link, hero } = await claimOverFragileLink();
    link.loseNext = lose;
    const failure = await hero
      .write((transaction) => writeItems(transaction, hero.id, []))
      .catch((error: unknown) => error);
    expect(link.loseNext).toBeUndefined();
    return { failure, items: await hero.write((transaction) => readItems(transaction, hero.id)) };
  }

  it('is confirmed if the commit landed', async () => {
    expect(await emptyTheBag('answer')).toEqual({ failure: undefined, items: [] });
  });

  it.each(['commit', 'everything'] as const)(
    'is refused if it lost %s, and the next one works',
    async (lose) => {
      const { failure, items } = await emptyTheBag(lose);
      expect(failure).toBeInstanceOf(NotSaved);
      expect(items).toHaveLength(2);
    },
  );

  /** The commit or its answer is lost, and Postgres cannot be asked about it. */
  async function writeInDoubt(loseNext: Mishap = 'answer') {
    const claimed = await claimOverFragileLink();
    const { link, hero } = claimed;
    Object.assign(link, { loseNext, down: true });
    const write = hero.write((transaction) => writeItems(transaction, hero.id, []));
    await until(() => link.turnedAway > 0);
    return { ...claimed, write };
  }

  // A pick-up whose write is refused stays on the ground, so a wrong refusal gives it to a second hero too.
  it.each([
    ['answer', undefined, 0],
    ['commit', expect.any(Superseded), 2],
  ] as const)(
    'is judged rightly if it lost the %s, though another process has claimed the hero and written since',
    async (lose, failure, itemCount) => {
      const { link, url, claim, write } = await writeInDoubt(lose);
      const other = await openStorage(url, silentLog);
      onTestFinished(() => other.close());
      for (let claims = 0; claims < 2; claims++) {
        const hero = await other.claimHero(claim);
        expect(await hero.write((transaction) => readItems(transaction, hero.id))).toHaveLength(itemCount);
      }
      link.down = false;
      expect(await write.catch((error: unknown) => error)).toEqual(failure);
    },
  );

  it("is confirmed after however long an outage, and holds up none of the hero's other answers", async () => {
    const { link, hero, write } = await writeInDoubt();
    const read = () => hero.write((transaction) => readItems(transaction, hero.id));
    await expect(read()).rejects.toThrow(NotSaved);

    const anHourOn = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 3_600_000);
    onTestFinished(() => anHourOn.mockRestore());
    const { turnedAway } = link;
    await expect.poll(() => link.turnedAway).toBeGreaterThan(turnedAway + 1);
    link.down = false;
    await write;
    expect(await read()).toEqual([]);
  });

  it('does not keep the server from stopping', async () => {
    const { storage, write } = await writeInDoubt();
    await Promise.all([storage.close(), expect(write).rejects.toThrow(NotSaved)]);
  });
});

describe('opening Postgres', () => {
  it('names a server that is not there, without the password', async () => {
    const address = `127.0.0.1:${await freePort()}`;
    await expect(openStorage(`postgres://me:${PASSWORD}@${address}/game`, silentLog)).rejects.toThrow(
      `Cannot open the database postgres://${address}/game: connect ECONNREFUSED ${address}.`,
    );
  });

  it('refuses a read-only database', async () => {
    const url = await postgres.newDatabase();
    await (await openStorage(url, silentLog)).close();
    await query(url, `alter database "${url.split('/').at(-1)}" set default_transaction_read_only = on`);
    await expect(openStorage(url, silentLog)).rejects.toThrow('read-only');
  });
});
