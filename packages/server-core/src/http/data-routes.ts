import { realpath } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { findPath } from '@tidewake/schema/internal';
import { Router } from 'express';
import type { ServerOptions } from '../cli/index.ts';
import { bundleFor, type LoadedData } from '../data/index.ts';
import { perObject } from '../per-object.ts';
import { sendCompressedOnce } from './compress.ts';
import { isAllowedOrigin } from './origin.ts';

/** `game.json`, the texts, the maps, and the models, panoramas and audio that the data refers to. Nothing else in the data folder is served. */
export function dataRoutes(options: Pick<ServerOptions, 'allowOrigin'>, current: () => LoadedData): Router {
  const router = Router();

  router.use((request, response, next) => {
    response.vary('Origin').set('Cache-Control', 'no-cache');
    const { origin } = request.headers;
    if (origin && isAllowedOrigin(request, options)) response.set('Access-Control-Allow-Origin', origin);
    next();
  });

  const bodyOf = perObject(({ data }: LoadedData) => Buffer.from(JSON.stringify(data)));
  router.get('/game.json', (request, response) =>
    sendCompressedOnce(request, response.type('json'), bodyOf(current())),
  );

  router.get('/texts.json', ({ query: { languages } }, response) => {
    const { texts, data } = current();
    const bundle = bundleFor(texts, typeof languages === 'string' ? languages.split(',') : []);
    response.json({ ...bundle, devRevision: data.dev ? texts.revision : undefined });
  });

  router.get('/maps/:hash', async (request, response, next) => {
    const { data, mapFiles } = current();
    const bytes = mapFiles[data.maps.indexOf(request.params.hash)];
    if (!bytes) return next();
    response.set('Cache-Control', 'public, max-age=31536000, immutable');
    await sendCompressedOnce(request, response.type('bin'), bytes);
  });

  router.get('/files/*path', async (request, response, next) => {
    const { files } = current();
    const file = findPath([...files.keys()], request.params.path.join('/'));
    const folder = files.get(file ?? '') ?? '';
    const real = file && (await realpath(join(folder, file)).catch(() => undefined));
    if (!real) return next();
    // A file may have become a link since it was checked. sendFile refuses a path that leaves its root.
    const root = await realpath(folder);
    response.sendFile(relative(root, real), { root, dotfiles: 'allow', cacheControl: false });
  });

  return router;
}
