import type { IncomingMessage } from 'node:http';
import type { DevEvent } from '@tidewake/schema/internal';
import express, { Router, type Response } from 'express';
import pLimit from 'p-limit';
import proxyAddr from 'proxy-addr';
import type { DataOptions } from '../data/index.ts';
import { isAllowedOrigin } from '../http/index.ts';
import { StartupError } from '../startup-error.ts';
import { saveCamera, saveItemModel } from './edit-data.ts';
import type { LiveData } from './live-data.ts';
import { describeMarkers } from './marker-keys.ts';
import { savePlacements } from './save-placements.ts';

const isLoopback = proxyAddr.compile('loopback');

/**
 * A tunnel's requests arrive from loopback too, and so do those of a site whose name was pointed at
 * 127.0.0.1. So every hop must be loopback, and so must the name that the page used.
 */
function isFromThisMachine(request: IncomingMessage): boolean {
  const { host = '', 'x-forwarded-host': forwardedHost = host } = request.headers;
  return (
    proxyAddr.all(request).every((address) => isLoopback(address, 0)) &&
    [host, forwardedHost].every((name) => /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/.test(String(name))) &&
    isAllowedOrigin(request, { allowOrigin: [] })
  );
}

/** Under `--dev`: a stream of changes to the data files, and saving to them. */
export function devRoutes(options: DataOptions, live: LiveData): Router {
  const router = Router();

  router.get('/events', (_request, response) => {
    response.writeHead(200, {
      'Content-Type': 'text/event-stream',
      'Cache-Control': 'no-store',
      'X-Accel-Buffering': 'no',
    });
    const send = (event: DevEvent) => response.write(`data: ${JSON.stringify(event)}\n\n`);
    // The page may have missed changes while it was hidden or the server was down.
    send({ type: 'camera', camera: live.current.data.camera });
    send({ type: 'items', items: live.current.data.items });
    send({ type: 'texts', revision: live.current.texts.revision });
    send({ type: 'problem', message: live.problem ?? null });
    live.on('event', send);
    response.on('close', () => live.off('event', send));
  });

  router.get('/markers', (_request, response) => {
    response.json(describeMarkers(options.project.features, live.current.maps));
  });

  router.use((request, response, next) => {
    if (isFromThisMachine(request)) next();
    else
      response
        .status(403)
        .type('text')
        .send("Only a page on localhost, on the server's own machine, may save.");
  });
  router.use(express.json({ limit: '1mb' }), (request, response, next) => {
    if (request.body) next();
    else response.status(415).type('text').send('Send the new values as application/json.');
  });

  const oneAtATime = pLimit(1);
  async function answer(response: Response, save: () => Promise<void>): Promise<void> {
    try {
      await oneAtATime(save);
      response.sendStatus(204);
    } catch (error) {
      if (!(error instanceof StartupError)) throw error;
      response.status(422).type('text').send(error.message);
    }
  }
  router.put('/camera', ({ body }, response) => answer(response, () => saveCamera(options, body)));
  router.put('/items/:id/model', ({ body, params }, response) =>
    answer(response, () => saveItemModel(options, params.id, body)),
  );

  router.put('/maps/:id', ({ body, params, query }, response) =>
    answer(response, () => savePlacements(options, params.id, body, query.revision)),
  );

  return router;
}
