import type { IncomingMessage } from 'node:http';
import type { ServerOptions } from '../cli/index.ts';

/** Whether the page behind a request may use this server. A program that is not a page sends no origin. */
export function isAllowedOrigin(
  { headers }: Pick<IncomingMessage, 'headers'>,
  { allowOrigin }: Pick<ServerOptions, 'allowOrigin'>,
): boolean {
  if (headers.origin === undefined || allowOrigin.includes(headers.origin)) return true;
  const page = URL.parse(headers.origin);
  if (!page) return false;

  // A tunnel that rewrites Host reports the first one. A foreign page cannot forge that header: a socket
  // takes none, and a fetch with one needs a preflight, which does not carry it.
  const forwardedHost = headers['x-forwarded-host']?.toString().split(',')[0];
  // The scheme is the page's, since TLS may have ended at a proxy.
  return [headers.host, forwardedHost].some(
    (host) => host !== undefined && URL.parse(`${page.protocol}//${host.trim()}`)?.host === page.host,
  );
}
