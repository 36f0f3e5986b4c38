import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { RequestHandler } from 'express';
import { bundleFor, translatePage, type LoadedData } from '../data/index.ts';

/** Sends `index.html` in the browser's language. */
export function pageRoute(clientFolder: string, current: () => LoadedData): RequestHandler {
  return async (request, response, next) => {
    const html = await readFile(join(clientFolder, 'index.html'), 'utf8').catch(() => undefined);
    if (html === undefined) return next();
    response.vary('Accept-Language').set('Cache-Control', 'no-cache').type('html');
    response.send(translatePage(html, bundleFor(current().texts, request.acceptsLanguages())));
  };
}
