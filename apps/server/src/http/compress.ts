import { constants } from 'node:zlib';
import compression from 'compression';
import type { Request, RequestHandler, Response } from 'express';

/** Each download is compressed afresh, and one of this size costs about as much as the page's own script. */
const MOST_MODEL_BYTES = 1024 * 1024;

function isLargeModel(request: Request, response: Response): boolean {
  return (
    /^\/data\/files\//i.test(request.originalUrl) && Number(response.get('Content-Length')) > MOST_MODEL_BYTES
  );
}

export function compress(): RequestHandler {
  return compression({
    filter: (request, response) => compression.filter(request, response) && !isLargeModel(request, response),
    // At its default quality of 4, Brotli does no better on scripts than gzip.
    brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } },
  });
}
