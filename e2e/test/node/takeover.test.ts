import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { openStorage } from '@tidewake/server-core/internal';
import { newIdentity, uidOf, visit, walkAway, type Visitor } from '@tidewake/tools/testing';
import { joinOptionsFor, runSql, serverSpot } from '@tidewake/tools/internal/testing';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { newClaim, silentLog } from '../../../packages/server-core/test/storage/test-claims.ts';
import { CALM_WORLD } from '../../src/calm-world.ts';
import { startLink, startServer, until } from '../../src/index.ts';
import { belongings } from '../../src/belongings.ts';
import { fillRoom, reserveSeat } from '../../src/seats.ts';

const server = await startServer({ args: ['--dev'], world: CALM_WORLD });
afterAll(() => server.stop());

const copiesSeen = ({ roster }: Visitor, name: string) =>
  [...roster.values()].filter((each) => each === name).length;
const storedItemCount = (name: string) =>
  runSql(server.database, 'select uid from items join heroes on heroes.id = hero_id where name = ?', name)
    .length;

it('gives a hero to their second login as they stand, and tells the first', async () => {
  const identity = newIdentity();
  const [observer, first] = await Promise.all([visit(server.url), visit(server.url, identity)]);
  await first.equip(uidOf(first, 'breastplate'));
  const spot = await walkAway(first, 3);
  await first.command('hurt 30');
  const had = belongings(first);

  const second = await visit(server.url, identity);
  expect(await until(() => first.endedBy)).toBe('takeover');
  expect(second.hero).toMatchObject({ id: first.hero.id, health: 70 });
  expect(serverSpot(second)).toEqual(spot);
  expect(belongings(second)).toEqual(had);

  await second.equip(uidOf(second, 'straw-hat'));
  await until(() => observer.heroes.get(second.hero.id)?.worn.head);
  expect(copiesSeen(observer, identity.name)).toBe(1);
});

it('ends eight logins at once with a new key as one hero, who can play', async () => {
  const identity = newIdentity();
  const joins = await Promise.allSettled(Array.from({ length: 8 }, () => visit(server.url, identity)));
  const tabs = joins.flatMap((join) => (join.status === 'fulfilled' ? [join.value] : []));
  const live = () => tabs.filter(({ status }) => status !== 'ended');
  await expect.poll(live).toHaveLength(1);

  const winner = live()[0]!;
  await winner.equip(uidOf(winner, 'breastplate'));
  expect(copiesSeen(winner, identity.name)).toBe(1);
  expect(storedItemCount(identity.name)).toBe(6);
});

it('keeps every gift that was confirmed, and none that was refused, when a login lands among them', async () => {
  const identity = newIdentity();
  const first = await visit(server.url, identity);
  const outcomes = { confirmed: 0, refused: 0, sent: 0 };
  const giving = (async () => {
    for (; outcomes.sent < 20 && first.status === 'online'; outcomes.sent++) {
      first.command('give sash').then(
        () => outcomes.confirmed++,
        (error: Error) => error.message.includes('somewhere else') && outcomes.refused++,
      );
      await sleep(20);
    }
  })();
  await until(() => outcomes.confirmed > 0);
  const second = await visit(server.url, identity);
  await giving;

  const sashes = second.bag.filter(({ item }) => item === 'sash').length;
  expect(sashes).toBeGreaterThanOrEqual(outcomes.confirmed);
  expect(sashes).toBeLessThanOrEqual(outcomes.sent - outcomes.refused);
  expect(storedItemCount(identity.name)).toBe(6 + sashes);
});

it('holds the hero of a dropped connection, and gives them back with no new claim', async () => {
  const link = await startLink({ url: server.url });
  onTestFinished(() => link.stop());
  const [observer, player] = await Promise.all([visit(server.url), visit(link.url)]);
  await until(() => observer.roster.has(player.hero.id));
  const replug = link.unplug();
  await until(() => player.status === 'reconnecting');
  await observer.command('tide low');
  expect(observer.roster.has(player.hero.id)).toBe(true);

  replug();
  await until(() => player.status === 'online');
  await player.equip(uidOf(player, 'breastplate'));
  expect(runSql(server.database, 'select epoch from heroes where id = ?', player.hero.id)).toEqual([
    { epoch: 1 },
  ]);
});

it('does not let a tab that was offline take its hero back', async () => {
  const link = await startLink({ url: server.url });
  onTestFinished(() => link.stop());
  const identity = newIdentity();
  const laptop = await visit(link.url, identity);
  const replug = link.unplug();
  await until(() => laptop.status === 'reconnecting');

  const phone = await visit(server.url, identity);
  replug();
  expect(await until(() => laptop.endedBy)).toBe('takeover');
  await phone.equip(uidOf(phone, 'breastplate'));
  expect(copiesSeen(phone, identity.name)).toBe(1);
});

it('leaves no ghost and no lock-out when someone goes halfway through joining', async () => {
  const observer = await visit(server.url);
  const identity = newIdentity();

  // From before the claim, through the wait for a patch, to after the server's greeting.
  for (const stayMs of [0, 0, 2, 10, 40, 80, 130, 250]) {
    const reply = await reserveSeat(server.url, joinOptionsFor(observer, identity), observer.roomCode);
    const seat = (await reply.json()) as { processId: string; roomId: string; sessionId: string };
    const socket = new WebSocket(
      `ws://127.0.0.1:${server.port}/play/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`,
    );
    await once(socket, 'open');
    await sleep(stayMs);
    socket.terminate();
    // Each is answered after a patch, so these outlast the join.
    for (let patch = 0; patch < 4; patch++) await observer.command('tide low');
    // Well under the 30 s for which a dropped player is held.
    await until(() => copiesSeen(observer, identity.name) === 0, { timeoutMs: 10_000 });
  }

  const player = await visit(server.url, identity);
  await player.equip(uidOf(player, 'breastplate'));
  expect(copiesSeen(player, identity.name)).toBe(1);
  expect(storedItemCount(identity.name)).toBe(6);
});

it('refuses a name that is taken, in any case', async () => {
  await visit(server.url, { ...newIdentity(), name: 'Юлия' });
  await expect(visit(server.url, { ...newIdentity(), name: ' юЛИЯ ' })).rejects.toThrow(
    'The name юЛИЯ is taken',
  );
});

it('lets go of a hero whom another process claims, with no Redis to say so', async () => {
  const other = await openStorage(server.database, silentLog);
  onTestFinished(() => other.close());
  const identity = newIdentity();
  const first = await visit(server.url, identity);
  await first.equip(uidOf(first, 'breastplate'));

  const { items } = await other.claimHero(newClaim('Any', identity.key));
  expect(await until(() => first.endedBy)).toBe('takeover');
  expect(items).toContainEqual(expect.objectContaining({ item: 'breastplate', slot: 'chest' }));
});

it('hands a hero from one island to another as they stand', async () => {
  const identity = newIdentity();
  const [observer, first] = await Promise.all([visit(server.url), visit(server.url, identity)]);
  const spot = await walkAway(first, 3);
  await fillRoom(server.url, first, identity);
  await first.command('hurt 30');

  const second = await visit(server.url, identity);
  expect(second.roomCode).not.toBe(first.roomCode);
  expect(second.hero.health).toBe(70);
  expect(serverSpot(second)).toEqual(spot);
  expect(await until(() => first.endedBy)).toBe('takeover');
  await until(() => copiesSeen(observer, identity.name) === 0);
});
