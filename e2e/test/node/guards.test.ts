import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Protocol } from '@colyseus/sdk';
import { defineMessage } from '@tidewake/schema';
import { CLOSE_CODES, ROOM_NAME, engineVersion } from '@tidewake/schema/internal';
import { createRandom } from '@tidewake/sim';
import { Watcher, engineSide, launchHere } from '@tidewake/tools/internal/testing';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { z } from 'zod';
import { tideOf } from '../../../game/features/tide/shared/clock.ts';
import { startServer, until, type TestServer } from '../../src/index.ts';

const FRIEND = 'https://friend.example';
let url: string;
let bystander: Watcher;

async function join(options = {}) {
  const watcher = await Watcher.join(url, options);
  onTestFinished(() => watcher.leave());
  return watcher;
}

/** The bystander is on the same socket as ever, and the server still answers their inputs. */
function watchOverBystander() {
  let room: unknown;
  beforeAll(async () => {
    bystander = await Watcher.join(url);
    room = bystander.connection.room;
  });
  afterEach(async () => {
    const input = bystander.connection.room.input();
    const answered = input.lastProcessed;
    // One who holds nothing sends nothing.
    bystander.connection.setIntent({ jump: true });
    await until(() => input.lastProcessed > answered + 3);
    bystander.connection.setIntent({ jump: false });
    if (bystander.connection.room !== room) throw new Error('The bystander was disconnected.');
  });
  afterAll(() => bystander.leave());
}

function matchmake(changes: object = {}, { method = 'joinOrCreate', headers = {} } = {}) {
  const key = randomUUID();
  const { revision } = bystander.connection.data;
  const options = {
    protocol: engineVersion(),
    revision,
    features: {},
    name: key.slice(0, 9),
    key,
    ticket: key,
    resuming: false,
  };
  return fetch(`${url}/matchmake/${method}/${ROOM_NAME}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ ...options, ...changes }),
  });
}

async function socketFor(seat: Response, origin?: string) {
  const { processId, roomId, sessionId } = (await seat.json()) as Record<string, string>;
  const socket = new WebSocket(`${url}/play/${processId}/${roomId}?sessionId=${sessionId}`, { origin });
  onTestFinished(() => socket.on('error', () => {}).terminate());
  return socket;
}

/** A bare socket that has joined, for frames that the SDK would never send. */
async function joinedSocket() {
  const socket = await socketFor(await matchmake());
  await once(socket, 'message');
  socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
  await once(socket, 'message');
  return socket;
}

describe('a server process', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer({ args: ['--allow-origin', FRIEND, '--trust-proxy', '1'] });
    url = server.url;
  });
  afterAll(() => server.stop());
  watchOverBystander();

  it('ignores an unknown message type of 100 characters', async () => {
    const { connection } = await join();
    connection.room.send('x'.repeat(100), {});
    connection.room.sendBytes('y'.repeat(100), Uint8Array.of(1));
    await expect(connection.unequip('weapon')).resolves.toBeUndefined();
  });

  it.each([[[20, 1, 255]], [[148, 1, 255]], [[19, 255, 9]], [[19, 128, 0]], [[]]])(
    'turns away the sender of the frame %j',
    async (frame) => {
      const socket = await joinedSocket();
      socket.send(Uint8Array.from(frame));
      expect((await once(socket, 'close'))[0]).toBe(CLOSE_CODES.refused);
    },
  );

  it('lives through garbled frames of every kind, and keeps its log in order', async () => {
    const random = createRandom(5);
    const byte = () => Math.floor(random() * 256);
    for (let round = 0; round < 40; round++) {
      const socket = await joinedSocket();
      const code = [13, 17, 19, 21, 147][round % 5]!;
      for (let frame = 0; frame < 20; frame++)
        socket.send(Uint8Array.of(code, ...Array.from({ length: byte() % 12 }, byte)));
      socket.send(Uint8Array.of(Protocol.LEAVE_ROOM));
      await once(socket, 'close');
    }
    expect(server.running).toBe(true);
    expect(server.output.split('\n').filter((line) => /refId|mismatch|^\s+at /.test(line))).toEqual([]);
  });

  it('names the field of a request that does not fit its schema', async () => {
    const { connection } = await join();
    await expect(connection.unequip('tail' as never)).rejects.toThrow(/^slot: /);
  });

  it('refuses dev commands without --dev', async () => {
    await expect(bystander.connection.command('tide high')).rejects.toThrow('--dev');
    expect(tideOf(bystander.connection).held).toBe(false);
  });

  it('lets no client create a room or configure one', async () => {
    expect((await matchmake({}, { method: 'create' })).ok).toBe(false);
    const seat = await matchmake({ maxClients: 1, private: true });
    expect(await seat.json()).toMatchObject({ roomCode: bystander.connection.roomCode });
  });

  it('refuses a join request of more than 4 KB', async () => {
    expect((await matchmake({ padding: 'x'.repeat(5000) })).status).toBe(413);
  });

  it.each([
    { protocol: engineVersion() + 1, name: undefined },
    { revision: 'older' },
    { features: { chat: 1 } },
    { features: { boats: 1 } },
  ])('tells a client with %j to reload', async (changes) => {
    const response = await matchmake(changes);
    expect([response.status, await response.json()]).toEqual([
      426,
      { error: expect.stringContaining('Reload') },
    ]);
  });

  it.each([
    [{ name: 'A\u202eB' }, 'control or direction'],
    [{ name: ' ' }, 'needs a name'],
    [{ key: 'short' }, '16 to 128'],
  ])('says what is wrong with %j', (options, reason) =>
    expect(Watcher.join(url, options)).rejects.toThrow(reason),
  );

  it('takes joins and sockets from its own origin and allowed ones, and from no other', async () => {
    const from = (origin: string) => matchmake({}, { headers: { origin } });
    const stranger = await from('https://stranger.example');
    expect([stranger.status, stranger.headers.get('access-control-allow-origin')]).toEqual([403, null]);
    await expect(
      once(await socketFor(await matchmake(), 'https://stranger.example'), 'open'),
    ).rejects.toThrow('401');

    for (const origin of [url, FRIEND]) {
      const seat = await from(origin);
      expect(seat.headers.get('access-control-allow-origin')).toBe(origin);
      await once(await socketFor(seat, origin), 'message');
    }
  });

  it('drops a client that sends over 500 messages a second, but not the burst after a stall', async () => {
    const socket = await joinedSocket();
    let pongs = 0;
    socket.on('message', (frame: Buffer) => frame[0] === Protocol.PING && pongs++);
    const burst = (count: number) =>
      Array.from({ length: count }, () => socket.send(Uint8Array.of(Protocol.PING)));
    burst(180);
    await until(() => pongs === 180);
    burst(2000);
    await once(socket, 'close');
    expect(pongs).toBeLessThan(1200);
  });

  it('lets sixty new heroes in from one address, then makes that address wait', async () => {
    const from = (address: string) => matchmake({}, { headers: { 'x-forwarded-for': address } });
    const statuses = [];
    for (let hero = 0; hero < 61; hero++) statuses.push((await from('203.0.113.1')).status);
    expect(statuses).toEqual([...Array<number>(60).fill(200), 429]);
    expect((await from('203.0.113.2')).status).toBe(200);
  });
});

describe('a room', () => {
  let server: Awaited<ReturnType<typeof launchHere>>;
  beforeAll(async () => {
    server = await launchHere();
    url = server.url;
  });
  afterAll(() => server.stop());
  watchOverBystander();

  const fail = () => {
    throw new Error('secret detail');
  };

  it('plays on past a system that throws in every hook, and one whose hooks are switched off', async () => {
    const { realm } = engineSide(bystander.connection);
    const { all } = realm.systems;
    realm.systems.use([
      { running: { tick: fail, tickPlayer: fail, publish: fail, join: fail, leave: fail } },
      { running: { tick: false, join: false } },
      ...all,
    ]);
    const newcomer = await join();
    await until(() => bystander.connection.heroes.has(newcomer.id));
    realm.systems.use(all);
  });

  it('answers a handler that throws, without its detail', async () => {
    engineSide(bystander.connection).realm.commands.set('fail', { usage: 'fail', run: fail });
    await expect(bystander.connection.command('fail')).rejects.toThrow('Something went wrong on the server.');
  });

  it('drops a client that has stopped reading', async () => {
    const { connection } = await join();
    const { realm, player } = engineSide(connection);
    const socket = player.client!.ref as WebSocket;
    // Corking the server’s end is a reader that has stopped, without first filling the system’s buffers.
    (socket as unknown as { _socket: { cork(): void } })._socket.cork();
    realm.tell(player, defineMessage('filler', z.string()), 'x'.repeat(1100 * 1024));
    const startedAt = realm.tick;
    await until(() => socket.readyState === WebSocket.CLOSED);
    // Sooner than the six seconds after which silence alone would end it.
    expect(realm.tick - startedAt).toBeLessThan(3 * 30);
  });

  it('counts no forwarded address without --trust-proxy', async () => {
    const statuses = [];
    for (let hero = 0; hero < 61; hero++) {
      statuses.push((await matchmake({}, { headers: { 'x-forwarded-for': `203.0.113.${hero}` } })).status);
    }
    expect(statuses.at(-1)).toBe(429);
  });

  it('listens on loopback alone', () => {
    const { player } = engineSide(bystander.connection);
    const { _socket } = player.client!.ref as unknown as { _socket: { server: { address(): unknown } } };
    expect(_socket.server.address()).toMatchObject({ address: '127.0.0.1' });
  });
});
