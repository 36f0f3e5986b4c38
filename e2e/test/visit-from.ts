import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { visit } from '@tidewake/tools/testing';
import type { Identity } from '@tidewake/tools/internal/testing';
import { onTestFinished } from 'vitest';

/** Joins through a proxy on loopback which says that the player is at `address`. */
export async function visitFrom(address: string, url: string, identity?: Identity) {
  const { hostname, port } = new URL(url);
  const proxy = createServer((asked, answer) => {
    const headers = { ...asked.headers, 'x-forwarded-for': address };
    const passed = request({ hostname, port, path: asked.url, method: asked.method, headers }, (response) =>
      response.pipe(answer.writeHead(response.statusCode!, response.headers)),
    );
    asked.pipe(passed.on('error', () => answer.destroy()));
  });
  proxy.on('upgrade', (asked, socket) => {
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    const server = connect(Number(port), hostname).on('error', () => socket.destroy());
    server.write(`GET ${asked.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
    socket
      .on('error', () => server.destroy())
      .pipe(server)
      .pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  return visit(`http://127.0.0.1:${(proxy.address() as AddressInfo).port}`, identity);
}
