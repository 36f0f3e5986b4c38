import type { IncomingMessage } from 'node:http';
import type { ServerOptions } from '../cli/index.ts';
import type { Advise } from '../observe/index.ts';
import { isAllowedOrigin } from './origin.ts';

const MOST_ORIGIN_CHARACTERS = 300;

/** A browser keeps from a page why it was turned away, and enforces the rule on frames by itself. Only the log can say. */
export function adviseOnOrigin(
  { headers }: Pick<IncomingMessage, 'headers'>,
  options: Pick<ServerOptions, 'allowOrigin'>,
  advise: Advise,
): void {
  const isFrame =
    /^i?frame$/.test(headers['sec-fetch-dest'] ?? '') && headers['sec-fetch-site'] !== 'same-origin';
  const page = isFrame ? (headers.referer ?? 'null') : headers.origin;
  if (page === undefined) return;
  const origin = (URL.parse(page)?.origin ?? 'null').slice(0, MOST_ORIGIN_CHARACTERS);
  if (isAllowedOrigin({ headers: { ...headers, origin } }, options)) return;

  if (origin !== 'null') {
    const what = isFrame ? 'put the game in a frame' : 'use this server';
    advise(`A page from ${origin} tried to ${what}. To let it, add --allow-origin ${origin}`);
  } else if (!isFrame) {
    advise(
      'A page with no origin tried to use this server. Serve it over HTTP, or give its frame allow-same-origin',
    );
  } else if (options.allowOrigin.length === 0) {
    advise(
      'A page that hides its origin tried to put the game in a frame. To let it, add --allow-origin with that origin',
    );
  }
}
