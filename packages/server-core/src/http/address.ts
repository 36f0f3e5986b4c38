import type { IncomingMessage } from 'node:http';
import proxyAddr from 'proxy-addr';
import type { ServerOptions } from '../cli/index.ts';

/** The player's IP address. `X-Forwarded-For` counts only as far as `--trust-proxy` says. */
export function requestAddress(
  request: IncomingMessage,
  { trustProxy }: Pick<ServerOptions, 'trustProxy'>,
): string {
  return proxyAddr(
    request,
    typeof trustProxy === 'number' ? (_address, hop) => hop < trustProxy : trustProxy,
  );
}
