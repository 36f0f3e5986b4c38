import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

const EVERY_INTERFACE = new Set(['0.0.0.0', '::']);

/** The link that works on this machine. */
export function localUrl(host: string, port: number): string {
  if (EVERY_INTERFACE.has(host) || host === '127.0.0.1') return `http://localhost:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** What the terminal shows once players can join. */
export function describeLinks(host: string, port: number, interfaces = networkInterfaces()): string {
  const lines = [`Play:     ${localUrl(host, port)}`];
  if (EVERY_INTERFACE.has(host)) {
    for (const found of Object.values(interfaces).flat()) {
      if (found?.family === 'IPv4' && !found.internal)
        lines.push(`Network:  http://${found.address}:${port}`);
    }
  } else if (host === '127.0.0.1') {
    lines.push(
      'Network:  only this machine can connect. Add --host to let others on your network join.',
      '          On a hosting platform or in a container, set TIDEWAKE_HOST=0.0.0.0',
    );
  }
  return `\n  Tidewake is running. Each tab is a player.\n\n${lines.map((line) => `  ${line}\n`).join('')}`;
}
