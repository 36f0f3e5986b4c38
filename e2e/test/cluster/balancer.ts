import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';
import type { TestServer } from '../../src/index.ts';

/** One address for several processes: each connection goes to the next that is running. Resolves with its URL. */
export async function startBalancer(servers: readonly TestServer[]): Promise<string> {
  let turn = 0;
  const balancer = createServer((client) => {
    const running = servers.filter((server) => server.running);
    const upstream = connect(running[turn++ % running.length]!.port, '127.0.0.1');
    upstream.on('error', () => client.destroy());
    client.on('error', () => upstream.destroy());
    client.pipe(upstream).pipe(client);
  }).listen(0, '127.0.0.1');
  await once(balancer, 'listening');
  onTestFinished(() => void balancer.close());
  return `http://127.0.0.1:${(balancer.address() as AddressInfo).port}`;
}
