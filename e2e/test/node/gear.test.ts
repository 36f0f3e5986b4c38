import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { BAG_SIZE } from '@tidewake/schema';
import { DEFAULT_BODY } from '@tidewake/schema/internal';
import { newIdentity, uidOf, visit } from '@tidewake/tools/testing';
import { failWrites, runSql } from '@tidewake/tools/internal/testing';
import Sqlite from 'libsql';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { startLink, startServer, until } from '../../src/index.ts';
import { belongings } from '../../src/belongings.ts';

const server = await startServer({ args: ['--dev', '--log-level', 'debug'] });
afterAll(() => server.stop());

const STARTER_WORN = { weapon: 'stick', shirt: 'linen-shirt', pants: 'canvas-pants' };
const STARTER_BAG = ['straw-hat', 'sailcloth-cloak', 'breastplate'];

const storedItems = (heroId: string) =>
  runSql<{ item: string }>(server.database, 'select item from items where hero_id = ?', heroId)
    .map(({ item }) => item)
    .toSorted();

/** A way to the server that keeps every byte which the server sends back. */
async function startTap() {
  const tap = { url: '', received: '' };
  const proxy = createServer((client) => {
    const upstream = connect(server.port, '127.0.0.1');
    upstream.on('data', (bytes) => (tap.received += bytes.toString('latin1')));
    for (const socket of [client, upstream]) socket.on('error', () => {});
    client.pipe(upstream).pipe(client);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => void proxy.close());
  return Object.assign(tap, { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` });
}

it('starts a hero in shirt and pants with a stick, and a hat, a cloak and a breastplate in the bag', async () => {
  const { bag, worn } = belongings(await visit(server.url));
  expect(worn).toEqual(STARTER_WORN);
  expect(bag.map(({ item }) => item)).toEqual(STARTER_BAG);
});

it('shows an observer, a late joiner and two reconnecting players the same appearance', async () => {
  const link = await startLink({ url: server.url });
  onTestFinished(() => link.stop());
  const body = { ...DEFAULT_BODY, base: 'finfolk-broad', hair: '#123456' };
  const wearer = await visit(server.url, { ...newIdentity(), body });
  const [observer, away] = await Promise.all([visit(server.url), visit(link.url)]);
  const { id } = wearer.hero;
  await until(() => observer.heroes.has(id) && away.heroes.has(id));
  let redresses = 0;
  observer.onAppearance((heroId) => heroId === id && redresses++);

  await wearer.command('give gaff');
  const replug = link.unplug();
  await until(() => away.status === 'reconnecting');
  await wearer.equip(uidOf(wearer, 'gaff'));
  await until(() => observer.heroes.get(id)?.worn.shield);
  expect(redresses).toBe(1);
  await wearer.unequip('shirt');
  replug();

  const { room } = wearer;
  room.connection.close();
  await until(() => wearer.room !== room);
  const late = await visit(server.url);

  const worn = { weapon: 'gaff', shield: 'gaff', pants: 'canvas-pants' };
  for (const viewer of [wearer, observer, away, late]) {
    await expect.poll(() => viewer.heroes.get(id)?.worn).toEqual(worn);
    expect(viewer.heroes.get(id)?.body).toEqual(body);
  }
});

it('takes racing clicks in order, and makes no copy', async () => {
  const player = await visit(server.url);
  await player.command('give hauberk');
  const [plate, hauberk] = [uidOf(player, 'breastplate'), uidOf(player, 'hauberk')];

  const round = () => [
    player.equip(plate),
    player.equip(plate),
    player.equip(hauberk),
    player.unequip('chest'),
    player.unequip('chest'),
  ];
  const answers = await Promise.allSettled([
    ...Array.from({ length: 10 }, round).flat(),
    player.equip(plate),
  ]);

  // The second unequip of each round finds the slot empty.
  expect(answers.filter(({ status }) => status === 'rejected')).toHaveLength(10);
  expect(belongings(player).worn).toEqual({ ...STARTER_WORN, chest: 'breastplate' });
  expect(player.bag.map(({ item }) => item).toSorted()).toEqual(['hauberk', 'sailcloth-cloak', 'straw-hat']);
  expect(storedItems(player.hero.id)).toEqual(
    [...Object.values(STARTER_WORN), ...STARTER_BAG, 'hauberk'].toSorted(),
  );
});

it("refuses to equip another player's item, or one that does not exist", async () => {
  const [owner, other] = await Promise.all([visit(server.url), visit(server.url)]);
  const before = [owner, other].map(belongings);
  await expect(other.equip(uidOf(owner, 'breastplate'))).rejects.toThrow('You do not have that item.');
  await expect(other.equip('breastplate')).rejects.toThrow('You do not have that item.');
  await expect(other.command('give moon')).rejects.toThrow('There is no item "moon"');
  expect([owner, other].map(belongings)).toEqual(before);
});

it('fills a bag to 24 and no further, and then says why nothing can come off', async () => {
  const player = await visit(server.url);
  await Promise.allSettled(Array.from({ length: 30 }, () => player.command('give sash')));
  expect(player.bag).toHaveLength(BAG_SIZE);
  await expect(player.unequip('weapon')).rejects.toThrow('Your bag is full.');
  expect(belongings(player).worn).toEqual(STARTER_WORN);
});

it('changes nothing and tells the player when a write fails halfway', async () => {
  const player = await visit(server.url);
  const before = belongings(player);
  // Saving items deletes the old rows before it inserts the new.
  const mend = await failWrites(server.database, 'insert on items');
  await expect(player.equip(uidOf(player, 'breastplate'))).rejects.toThrow(
    'could not save that, so nothing changed',
  );
  expect(belongings(player)).toEqual(before);
  expect(storedItems(player.hero.id)).toHaveLength(6);

  await mend();
  await player.equip(uidOf(player, 'breastplate'));
  expect(belongings(player).worn.chest).toBe('breastplate');
});

it('keeps ticking while the database is locked', async () => {
  const player = await visit(server.url);
  const locker = new Sqlite(server.database);
  onTestFinished(() => void locker.close());
  locker.exec('pragma busy_timeout = 10000; begin immediate');

  // A hero who stands still is sent next to nothing.
  player.setIntent({ move: { x: 0, z: 1 } });
  let patches = 0;
  player.room.onStateChange(() => patches++);
  await expect(player.unequip('weapon').finally(() => locker.exec('rollback'))).rejects.toThrow(
    'could not save',
  );
  // The write waits 4 s, which is 60 patches. A server that waited with it would send one or two.
  expect(patches).toBeGreaterThan(10);
});

it("sends nobody another player's bag or key, and logs no key", async () => {
  const [ownTap, otherTap] = await Promise.all([startTap(), startTap()]);
  const identity = newIdentity();
  const early = await visit(otherTap.url);
  const owner = await visit(ownTap.url, identity);
  await owner.command('give parrot');
  const uids = owner.bag.map(({ uid }) => uid);
  await owner.equip(uidOf(owner, 'straw-hat'));
  const late = await visit(otherTap.url);
  await until(() => [early, late].every(({ heroes }) => heroes.get(owner.hero.id)?.worn.head));

  expect(otherTap.received).toContain(identity.name);
  for (const uid of uids) {
    expect(ownTap.received).toContain(uid);
    expect(otherTap.received).not.toContain(uid);
  }
  const keyHash = createHash('sha256').update(identity.key).digest('hex');
  for (const text of [ownTap.received, otherTap.received, server.output]) {
    expect(text).not.toContain(identity.key);
    expect(text).not.toContain(keyHash);
  }
});
