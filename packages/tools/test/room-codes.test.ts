import { matchMaker } from '@colyseus/core';
import { Refusal, defineFeature, text } from '@tidewake/schema';
import { defineServer, type System } from '@tidewake/server-core';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import {
  launchGame,
  newIdentity,
  noticesOf,
  serverSide,
  startLink,
  until,
  visit,
  waitTicks,
  type Visitor,
} from '../src/testing/index.ts';
import { closeEmptyRooms, displace, engineSide } from '../src/testing/local-server.ts';
import { runSql } from '../src/testing/sqlite-file.ts';
import { joinOptionsFor } from '../src/testing/visitor.ts';

const CAPACITY = 10;
let refuse: System['refuseJoin'];
const bouncer = defineFeature({ name: 'bouncer' });
const part = defineServer(bouncer, { setup: () => ({ refuseJoin: (request) => refuse?.(request) }) });

const { url, database } = await launchGame({
  features: [bouncer],
  parts: [part],
  world: { privateRooms: true, capacity: CAPACITY },
  args: ['--trust-proxy', '--max-rooms', '8', '--max-new-rooms', '2', '--max-wrong-codes', '3'],
});
beforeEach(() => void (refuse = undefined));

const join = (room?: string, identity = newIdentity()) => visit(url, { ...identity, room });
const post = (path: string, body: object, address?: string) =>
  fetch(`${url}/matchmake/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(address && { 'x-forwarded-for': address }) },
    body: JSON.stringify(body),
  });

/** Asks for a seat and does not take it. Gives the room's code, or the status of the refusal. */
async function ask(resident, room?: string, address?: string, identity: object = newIdentity()) {
  const response = await post(
    'joinOrCreate/island',
    { ...joinOptionsFor(resident, identity), room },
    address,
  );
  return response.ok ? (await response.json()).roomCode : response.status;
}
const many = <Result>(count: number, each: () => Promise<Result>) =>
  Promise.all(Array.from({ length: count }, each));
const [NO_ROOM, FULL, LIMITED] = [470, 471, 429];
const WRONG = 'KKKKKK';

/** As if the link had been down for longer than a seat is held. */
async function loseSeat(connection: Visitor) {
  const { room } = engineSide(connection);
  await room.roster.leave(room.clients.get(connection.room.sessionId));
  const before = connection.room;
  before.connection.close();
  return () => until(() => connection.endedBy ?? (connection.room !== before && connection.status));
}

describe('a code', () => {
  it('leads to its room, however it is typed', async () => {
    const host = await join('new');
    expect(host.roomCode).toMatch(/^[A-Z]{6}$/);
    const typed = ` ${host.roomCode.slice(0, 3).toLowerCase()} – ${host.roomCode.slice(3)}\n`;
    for (const room of [typed, `https://example.com/?a=1&room=${host.roomCode}#b`]) {
      const friend = await join(room);
      expect([friend.room.roomId, friend.isPrivateRoom]).toEqual([host.room.roomId, true]);
    }
    expect(serverSide(host).realm.room).toMatchObject({ code: host.roomCode, isPrivate: true });
    expect(host.room.connection.url).not.toContain(host.roomCode);
  });

  it.each([WRONG, '', 'NEW', '../..', 'B'.repeat(5000)])('such as "%.8s" ends with no-room', async (room) => {
    await expect(join(room)).rejects.toMatchObject({ reason: 'no-room' });
  });

  it.each([
    ['private', 'new'],
    ['public', undefined],
  ])('reopens its %s room once, as it was, for a burst of friends', async (_access, room) => {
    const host = await join(room);
    await host.leave();
    await closeEmptyRooms();
    const friends = await many(5, () => join(host.roomCode));
    expect(new Set(friends.map((friend) => friend.room.roomId)).size).toBe(1);
    expect((await join()).roomCode === host.roomCode).toBe(room === undefined);
  });

  it('is kept for a week after its room has closed', async () => {
    const host = await join('new');
    const { storage } = engineSide(host).realm.services;
    await host.leave();
    await closeEmptyRooms();
    const isKeptAfter = async (days: number) => {
      await storage.transaction((db) =>
        db
          .updateTable('tidewake_rooms')
          .set({ seen_ms: Date.now() - days * 86_400_000 })
          .where('room_key', '=', host.roomCode)
          .execute(),
      );
      await storage.forgetExpired();
      return runSql(database, 'select 1 from tidewake_rooms where room_key = ?', host.roomCode).length === 1;
    };
    expect([await isKeptAfter(7), await isKeptAfter(7.1)]).toEqual([true, false]);
    await expect(join(host.roomCode)).rejects.toMatchObject({ reason: 'no-room' });
  });
});

describe('a private room', () => {
  it('gets nobody from a burst of quick play that fills every public room', async () => {
    const host = await join('new');
    const answers = await many(25, () => ask(host));
    expect(answers).not.toContain(host.roomCode);
    expect(new Set(answers).size).toBe(3);
  });

  it("is not reached by its id, or by a seat's id without its token", async () => {
    const host = await join('new');
    const { roomId, sessionId } = host.room;
    expect((await post(`joinById/${roomId}`, joinOptionsFor(host, newIdentity()))).ok).toBe(false);
    expect((await post(`reconnect/${roomId}`, { reconnectionToken: sessionId })).ok).toBe(false);
    expect(await ask(host, roomId)).toBe(NO_ROOM);
  });

  it('refuses quick play itself, though its listing is wrong', async () => {
    const host = await join('new');
    await engineSide(host).room.setPrivate(false);
    expect((await join()).roomCode).not.toBe(host.roomCode);
  });

  it('can be filled by one household, and is then full to all but a hero who reloads', async () => {
    const identity = newIdentity();
    const host = await join('new', identity);
    await host.leave();
    const answers = await many(CAPACITY + 1, () => ask(host, host.roomCode, '203.0.113.1'));
    expect(answers.filter((answer) => answer === FULL)).toHaveLength(1);
    await expect(join(host.roomCode)).rejects.toMatchObject({ reason: 'full' });

    const other = await join('new', identity);
    await many(CAPACITY - 1, () => ask(other, other.roomCode));
    expect((await join(other.roomCode, identity)).room.roomId).toBe(other.room.roomId);
    expect(await ask(other, other.roomCode)).toBe(FULL);
  });
});

describe('the limits', () => {
  it("answer a right code as a wrong one after too many wrong ones, but for a hero's own room", async () => {
    const identity = newIdentity();
    const [host, other] = [await join('new', identity), await join('new')];
    const home = '203.0.113.2';
    expect(await many(5, () => ask(host, other.roomCode, home))).not.toContain(LIMITED);
    const guesses = await many(5, () => ask(host, WRONG, home));
    expect(guesses.toSorted((a, b) => a - b)).toEqual([LIMITED, LIMITED, NO_ROOM, NO_ROOM, NO_ROOM]);

    expect(await ask(host, other.roomCode, home, identity)).toBe(LIMITED);
    expect(await ask(host, host.roomCode, home)).toBe(LIMITED);
    expect(await ask(host, host.roomCode, home, identity)).toBe(host.roomCode);
    expect(await ask(host, undefined, home)).toMatch(/^[A-Z]{6}$/);
    expect(await ask(host, host.roomCode, '203.0.113.3')).toBe(host.roomCode);
  });

  it('tell nothing about a code to one who is not admitted', async () => {
    const host = await join('new');
    const unknown = { ...newIdentity(), create: false };
    expect(await ask(host, host.roomCode, undefined, unknown)).toBe(
      await ask(host, WRONG, undefined, unknown),
    );
  });

  it('let an address open only so many rooms', async () => {
    const resident = await join();
    const answers = await many(3, () => ask(resident, 'new', '203.0.113.4'));
    expect(answers.filter((answer) => answer === LIMITED)).toHaveLength(1);
  });

  it('leave half of the rooms to quick play', async () => {
    const host = await join('new');
    const answers = await many(5, () => ask(host, 'new'));
    expect(answers.filter((answer) => answer === 503)).toHaveLength(2);
    await expect(join('new')).rejects.toThrow('cannot open another room');
    const seats = await many(4 * CAPACITY + 1, () => ask(host));
    expect(seats.filter((answer) => answer === 503)).toHaveLength(1);
  });
});

describe('a feature', () => {
  it('keeps quick play out while it has the room locked, but not a friend with the code', async () => {
    const player = await join();
    const { room } = serverSide(player).realm;
    room.lock();
    const stranger = await join();
    expect(stranger.roomCode).not.toBe(player.roomCode);
    expect((await join(player.roomCode)).room.roomId).toBe(player.room.roomId);
    room.unlock();
    serverSide(stranger).realm.room.lock();
    await waitTicks(player, 2);
    expect((await join()).roomCode).toBe(player.roomCode);
  });

  it.each([
    ['returns', () => text('Wait {n} rounds.', { n: 2 })],
    [
      'throws',
      () => {
        throw new Refusal('Wait 2 rounds.');
      },
    ],
  ])('refuses with the reason that it %s, and the hero plays on where they were', async (_how, hook) => {
    const identity = newIdentity();
    const [host, tab] = [await join('new'), await join(undefined, identity)];
    const requests = [];
    refuse = (request) => (requests.push(request), hook());
    await expect(join(host.roomCode, identity)).rejects.toMatchObject({
      reason: 'denied',
      message: 'Wait 2 rounds.',
    });
    expect(requests).toEqual([{ heroId: tab.hero.id, name: identity.name, by: 'code' }]);
    await serverSide(tab).player.stored.write(async () => {});
    expect(tab.endedBy).toBeUndefined();
  });

  it('refuses one who got their seat just before it changed its mind', async () => {
    const host = await join('new');
    const beforeEntering = async () => void (refuse = () => 'Too late.');
    await expect(visit(url, { ...newIdentity(), room: host.roomCode, beforeEntering })).rejects.toMatchObject(
      { reason: 'denied', message: 'Too late.' },
    );
  });

  it('that refuses everyone does not make quick play open room after room', async () => {
    await join();
    refuse = () => 'Closed for the night.';
    for (let tries = 0; tries < 3; tries++) await expect(join()).rejects.toThrow('Closed for the night.');
    expect(await matchMaker.query()).toHaveLength(2);
  });

  it('is not asked about a player who comes back from a drop', async () => {
    const player = await join('new');
    const { roomId } = player.room;
    refuse = () => 'A match is on.';
    expect(await (await loseSeat(player))()).toBe('online');
    expect(player.room.roomId).toBe(roomId);
  });

  it('closes its room: the players are told why, saved and logged out', async () => {
    const identity = newIdentity();
    const player = await join('new', identity);
    const ended = new Promise((resolve) => player.onEnd(resolve));
    const reason = `The match is over. ${'Well played! '.repeat(20)}`;
    displace(player, { x: 5, z: 6 });
    serverSide(player).player.setBonus(bouncer, { speedFactor: 0 });
    serverSide(player).realm.room.close(reason);
    expect(await ended).toMatchObject({ reason: 'closed', message: reason });
    const back = await join(player.roomCode, identity);
    expect(back.room.roomId).not.toBe(player.room.roomId);
    expect(back.motion).toMatchObject({ x: 5, z: 6, runFactor: 1 });
  });

  it('closes its room while a link is down: that player is told once it is back', async () => {
    const link = await startLink({ url });
    onTestFinished(() => link.stop());
    const identity = newIdentity();
    const player = await visit(link.url, { ...identity, room: 'new' });
    const ended = new Promise((resolve) => player.onEnd(resolve));
    const { realm, player: hero } = engineSide(player);
    const plugIn = link.unplug();
    await until(() => !hero.client);
    realm.room.close('The match is over.');
    await until(() => realm.players.size === 0);
    plugIn();
    expect(await ended).toMatchObject({ reason: 'closed', message: 'The match is over.' });
    expect((await join(player.roomCode, identity)).status).toBe('online');
  });
});

describe('a dropped player whose room has filled', () => {
  it.each([
    ['plays on in another if they came by quick play', () => ({}), 'online'],
    ['does so after a reload too', (room) => ({ room, isQuickPlay: true }), 'online'],
    ['is told so if they came by its code', (room) => ({ room }), 'full'],
  ])('%s', async (_what, wayInto, outcome) => {
    const resident = await join();
    const player = await visit(url, { ...newIdentity(), ...wayInto(resident.roomCode) });
    const byCode = outcome === 'full';
    const { room } = engineSide(resident);
    const notices = noticesOf(player);
    room.maxClients = 1;
    onTestFinished(() => void (room.maxClients = CAPACITY));
    expect(await (await loseSeat(player))()).toBe(outcome);
    expect(player.roomCode === resident.roomCode).toBe(byCode);
    if (!byCode) expect(await until(() => notices[0])).toBe('You could not go back into that room.');
  });
});
