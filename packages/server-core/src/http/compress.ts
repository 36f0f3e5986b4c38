import { extname } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import compression from 'compression';
import type { Request, RequestHandler, Response } from 'express';

/** Each download is compressed afresh, and one of this size costs about as much as the page's own script. */
const MOST_MODEL_BYTES = 1024 * 1024;

/** At the middleware's default quality of 4, Brotli does no better on scripts than gzip. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };

function isLargeModel(request: Request, response: Response): boolean {
  return (
    /^\/data\/files\//i.test(request.originalUrl) && Number(response.get('Content-Length')) > MOST_MODEL_BYTES
  );
}

export function compress(): RequestHandler {
  return compression({
    filter: (request, response) => compression.filter(request, response) && !isLargeModel(request, response),
    brotli: BROTLI,
  });
}

/** Brotli's default is its best, which takes a second for this much. */
const MOST_BYTES_AT_BEST = 500_000;
const ENCODERS = { br: promisify(brotliCompress), gzip: promisify(gzip) };
const compressed = new WeakMap<Uint8Array, Partial<Record<keyof typeof ENCODERS, Promise<Buffer>>>>();

/** For bytes that never change and that every player downloads. */
export async function sendCompressedOnce(
  request: Request,
  response: Response,
  bytes: Uint8Array,
): Promise<void> {
  const encoding = request.acceptsEncodings('br') || request.acceptsEncodings('gzip');
  response.vary('Accept-Encoding');
  if (encoding !== 'br' && encoding !== 'gzip') return void response.send(Buffer.from(bytes));
  const known = compressed.get(bytes) ?? {};
  compressed.set(bytes, known);
  response
    .set('Content-Encoding', encoding)
    .send(
      await (known[encoding] ??= ENCODERS[encoding](bytes, bytes.length > MOST_BYTES_AT_BEST ? BROTLI : {})),
    );
}

const PRECOMPRESSED_TYPES = new Map([
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
]);

/** Sends the `.br` twin of a script or a style sheet where the build has made one, and otherwise leaves the request to what follows. */
export function precompressed(
  folder: string,
  caching: { immutable: boolean; maxAge: string },
): RequestHandler {
  return (request, response, next) => {
    const type = PRECOMPRESSED_TYPES.get(extname(request.path));
    if (!type || !request.acceptsEncodings('br')) return next();
    const headers = {
      'Content-Encoding': 'br',
      'Content-Type': `${type}; charset=utf-8`,
      Vary: 'Accept-Encoding',
    };
    response.sendFile(`${request.path}.br`, { ...caching, root: folder, headers }, (error?: Error) => {
      if (error && !response.headersSent) next();
    });
  };
}
