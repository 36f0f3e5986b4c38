import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startLink, until, type LinkConditions } from '../../src/index.ts';

/** A link to a server that sends back what it gets, and hangs up after "bye". */
async function echoLink(conditions: Partial<LinkConditions> = {}) {
  const server = createServer({ noDelay: true }, (socket) => {
    socket.on('error', () => {});
    socket.on('data', (chunk) => (chunk.includes('bye') ? socket.end(chunk) : socket.write(chunk)));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const link = await startLink({ url, ...conditions });
  onTestFinished(() => link.stop().then(() => void server.close()));

  function dial() {
    const call = { socket: connect({ port: link.port, host: '127.0.0.1', noDelay: true }), heard: '' };
    call.socket.on('data', (chunk) => (call.heard += chunk.toString())).on('error', () => {});
    return call;
  }
  return { link, dial };
}

describe('the link conditioner', () => {
  it('never answers sooner than the round trip less the jitter', async () => {
    const { socket } = (await echoLink({ roundTripMs: 200, jitterMs: 50 })).dial();
    const sentMs = performance.now();
    socket.write('hello');
    await once(socket, 'data');
    expect(performance.now() - sentMs).toBeGreaterThanOrEqual(150);
  });

  it('keeps bytes in order under jitter, and delivers them all before the close', async () => {
    const { link, dial } = await echoLink({ roundTripMs: 60, jitterMs: 60 });
    const call = dial();
    const words = [...Array.from({ length: 200 }, (_, count) => `${count} `), 'bye'];
    for (const word of words) {
      call.socket.write(word);
      await setImmediate();
    }
    await until(() => call.socket.closed);
    expect(call.heard).toBe(words.join(''));
    expect(link.bytes).toEqual({ toServer: call.heard.length, toClient: call.heard.length });
  });

  it('holds everything through a stall, and loses nothing', async () => {
    const { link, dial } = await echoLink();
    const call = dial();
    const stalledMs = performance.now();
    void link.stall(300);
    call.socket.write('hello');
    await once(call.socket, 'data');
    expect(performance.now() - stalledMs).toBeGreaterThanOrEqual(300);
    expect(call.heard).toBe('hello');
  });

  it('drops old and new connections while unplugged, and carries new ones after', async () => {
    const { link, dial } = await echoLink();
    const old = dial();
    old.socket.write('hello');
    await once(old.socket, 'data');

    const plugIn = link.unplug();
    const during = dial();
    during.socket.write('hello');
    await until(() => old.socket.closed && during.socket.closed);
    plugIn();

    const after = dial();
    after.socket.write('again');
    await once(after.socket, 'data');
    expect([during.heard, after.heard]).toEqual(['', 'again']);
  });
});
