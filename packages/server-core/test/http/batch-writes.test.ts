import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { batchWrites } from '../../src/http/index.ts';

async function connect() {
  const http = createServer().on('upgrade', (_request, socket) => batchWrites(socket));
  const sockets = new WebSocketServer({ server: http });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${(http.address() as AddressInfo).port}`);
  onTestFinished(() => {
    client.terminate();
    http.close();
  });
  const heard: string[] = [];
  client.on('message', (data: Buffer) => heard.push(data.toString()));
  const [[server, { socket }]] = await Promise.all([once(sockets, 'connection'), once(client, 'open')]);
  return { server: server as WebSocket, client, heard, writes: vi.spyOn(socket, '_writev') };
}

it('writes the messages of one turn of the event loop together, in order, as that turn ends', async () => {
  const { server, heard, writes } = await connect();
  for (const round of [1, 2]) {
    for (const word of ['shot', 'hit', 'patch']) server.send(word);
    expect(writes).toHaveBeenCalledTimes(round - 1);
    await new Promise(setImmediate);
    expect(writes).toHaveBeenCalledTimes(round);
  }
  await vi.waitFor(() => expect(heard).toEqual(['shot', 'hit', 'patch', 'shot', 'hit', 'patch']));
});

it('delivers the last message and the reason of a socket that is closed at once', async () => {
  const { server, client, heard } = await connect();
  server.send('goodbye');
  server.close(4000, 'kicked');
  const [code, reason] = await once(client, 'close');
  expect([heard, code, String(reason)]).toEqual([['goodbye'], 4000, 'kicked']);
});
